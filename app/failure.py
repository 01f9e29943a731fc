class Failure(Exception):
    """Something that stops a command. The message is one line for whoever ran it."""

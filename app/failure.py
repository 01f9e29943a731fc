"""The error that a command prints as one line, with no traceback."""


class Failure(Exception):
    """Something that stops a command. The message is one line for whoever ran it."""

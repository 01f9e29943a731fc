"""A player's whole record as a file: exporting it, importing it, and deleting it from the server."""

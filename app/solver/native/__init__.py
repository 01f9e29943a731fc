"""The border with the C library: loading it, and putting games, positions and moves into and out of its form."""

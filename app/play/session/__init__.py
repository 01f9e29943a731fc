"""One player's table of one deal: its attempts, the actions that change them, and loading and saving them."""

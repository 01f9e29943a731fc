"""One player's game of one deal: its state, the actions that change it, and loading and saving it."""

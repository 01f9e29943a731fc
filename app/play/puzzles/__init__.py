"""Puzzles: finding and labelling them, choosing one for a player, and ruling on their moves."""

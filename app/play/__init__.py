"""A player's session: load, act, save."""

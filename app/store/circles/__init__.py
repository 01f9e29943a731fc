"""Circles of players who compare their results."""

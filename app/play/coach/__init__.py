"""Answering a player's questions: verdicts, hints, and where a game was lost."""

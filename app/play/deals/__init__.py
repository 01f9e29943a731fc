"""Choosing deals: new ones, the daily one, and their grades."""

"""Kabal: solitaire in the browser."""

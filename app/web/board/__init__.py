"""The board: its view model, its layouts, and the responses that show it."""

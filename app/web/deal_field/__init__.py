"""Reading what was typed or pasted in the deal field. Start with `reader.py`.

The text comes from anyone and may be long, so every pattern here must take time in proportion to its length.
"""

"""Words: the languages, and cards, moves, refusals and advice put into them."""

"""Circles: a few players who see how each other do. `docs/circles.md` has the rules."""

"""Routes, view models and words."""

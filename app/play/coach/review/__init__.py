"""The story of an attempt: the few moves that mattered, and why."""

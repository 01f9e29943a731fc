"""The percentage of each game's deals that the solver won and proved lost. `docs/solver.md` has the measurement."""

WON_AND_LOST: dict[str, tuple[float, float]] = {}

"""A request that cannot be served, and why."""


class Problem(Exception):
    """Becomes an error page. `message` is marked with `N_`, and is translated and filled with `values` there."""

    def __init__(self, status: int, message: str, **values: object) -> None:
        super().__init__(message)
        self.status, self.message, self.values = status, message, values


def excerpt(text: str, limit: int = 40) -> str:
    """A visitor's text, made short and printable enough to quote back."""
    shown = "".join(character if character.isprintable() else " " for character in text[:limit])
    return shown + "…" if len(text) > limit else shown

"""Quoting a visitor's own text back to them."""


def excerpt(text: str, limit: int = 40) -> str:
    """The text made short and printable."""
    shown = "".join(character if character.isprintable() else " " for character in text[:limit])
    return shown + "…" if len(text) > limit else shown

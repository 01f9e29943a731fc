"""Bring the catalogues in line with the source: uv run -m scripts.update_translations"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from app.web.text.language import CATALOGUES

ROOT = Path(__file__).parent.parent
SOURCES = [("app/**.py", "python"), ("templates/**.html", "jinja2")]
OPTIONS = {"templates/**.html": {"trimmed": "true", "silent": "false"}}


def messages_in_source() -> Catalog:
    found = Catalog()
    for _, _, message, *_ in extract_from_dir(ROOT, SOURCES, OPTIONS, DEFAULT_KEYWORDS, directory_filter=_is_source):
        found.add(message)
    return found


def _is_source(folder: str) -> bool:
    return Path(folder).relative_to(ROOT).parts[0] in ("app", "templates")


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        # It is sorted by message, so that moving code does not reorder the file.
        write_po(file, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True)


if __name__ == "__main__":
    for path in CATALOGUES.glob("*.po"):
        catalogue = read_catalogue(path)
        catalogue.update(messages_in_source(), no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(path, catalogue)

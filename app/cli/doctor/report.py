"""Running the checks, and printing a line for each."""

from collections.abc import Callable, Iterable, Iterator

from ...findings import Finding, Level
from ...store.checkup import check_database
from .proxy import check_proxy
from .settings import check_settings, usable_settings

Check = Callable[[], Iterable[Finding]]

_LONGEST_LINE = 500


def run_doctor(public_address: str) -> bool:
    """Returns whether no problem was found."""
    settings = usable_settings()
    sections: list[tuple[str, Check]] = [
        ("Settings", lambda: check_settings(settings)),
        ("Database", lambda: check_database(settings.database_url)),
        ("Proxy", lambda: check_proxy(settings, public_address)),
    ]
    levels = set()
    for title, check in sections:
        print(title)
        for finding in _findings_of(check):
            print(f"  {finding.level:8}{_one_line(finding.text)}", flush=True)
            levels.add(finding.level)
    return Level.PROBLEM not in levels


def _findings_of(check: Check) -> Iterator[Finding]:
    try:
        yield from check()
    except Exception as error:
        # An unforeseen error's own text might hold a password.
        yield Finding(Level.PROBLEM, f"The check stopped on an unexpected {type(error).__name__}.")


def _one_line(text: str) -> str:
    """Some of a text comes from the environment or the network, and must not steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_LINE])

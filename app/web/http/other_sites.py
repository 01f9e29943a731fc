"""The guard against cross-site request forgery."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from ..text.language import N_
from .errors import RequestError


def refuse_other_sites(headers: Mapping[str, str]) -> None:
    """A script, which sends neither of the headers that are looked at, passes."""
    if "sec-fetch-site" in headers:
        is_ours = headers["sec-fetch-site"] in ("same-origin", "none")
    elif "origin" in headers:
        is_ours = _host_of(headers["origin"]) == headers.get("host", "").lower()
    else:
        is_ours = True
    if not is_ours:
        raise RequestError(403, N_("This request came from another site, so it was blocked."))


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None

"""Checking that the proxy lets Kabal's longest links and large uploads through."""

from collections.abc import Iterator

from ...findings import Finding, Level
from ...web.http.arrival import LARGEST_TRIAL_UPLOAD, LONGEST_PADDING
from .public_site import NoAnswer, PublicSite, TooSlow

# A table may send this much at once after playing without a connection.
_WAITING_MOVES = 1_000_000
_RAISE_UPLOAD_LIMIT = "Raise the proxy's limit (nginx: client_max_body_size 65m)."


def check_limits(site: PublicSite) -> Iterator[Finding]:
    yield _long_link(site)
    yield _uploads(site)


def _long_link(site: PublicSite) -> Finding:
    try:
        status = site.ask(f"?padding={'x' * LONGEST_PADDING}").status
    except NoAnswer:
        status = None
    if status == 200:
        return Finding(Level.OK, "The link to a very long replay passes.")
    if status in (500, 502):
        cure = "nginx: proxy_buffer_size 32k and proxy_buffers 8 32k; Apache: responsefieldsize=32768"
        return Finding(Level.WARNING, f"A redirect to a very long replay gets {status}. Raise the limit ({cure}).")
    cure = "nginx: large_client_header_buffers 4 32k; Apache: LimitRequestLine 32768"
    outcome = f"gets {status}" if status else "is cut off"
    return Finding(Level.WARNING, f"The link to a very long replay {outcome}. Raise the limit ({cure}).")


def _uploads(site: PublicSite) -> Finding:
    megabytes = LARGEST_TRIAL_UPLOAD // 1_000_000
    try:
        if _passes(site, LARGEST_TRIAL_UPLOAD):
            return Finding(Level.OK, f"An upload of {megabytes} MB passes.")
        if _passes(site, _WAITING_MOVES):
            harm = f"An upload of {megabytes} MB is refused, so a large export cannot be imported."
            return Finding(Level.WARNING, f"{harm} {_RAISE_UPLOAD_LIMIT}")
    except TooSlow as cause:
        return Finding(Level.WARNING, f"Uploads were not checked, because {cause}. Try from a faster connection.")
    harm = "An upload of 1 MB is refused, so imports and the waiting moves of a long game may not arrive."
    return Finding(Level.PROBLEM, f"{harm} {_RAISE_UPLOAD_LIMIT}")


def _passes(site: PublicSite, size: int) -> bool:
    headers = {"Content-Type": "application/octet-stream"}
    try:
        return site.ask(headers=headers, body=b"x" * size).status == 200
    except TooSlow:
        raise
    except NoAnswer:
        return False

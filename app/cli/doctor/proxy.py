"""Finding Kabal at the public address, and then running the checks of the proxy in front of it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urljoin

from pydantic import ValidationError

from ...config import Settings
from ...findings import Finding, Level
from ...origins import split_address
from ...web.http.arrival import Arrival
from ...web.http.proxies import TrustedProxies
from .proxy_headers import check_headers
from .proxy_limits import check_limits
from .public_site import Answer, NoAnswer, PublicSite, read_public_site

_NOT_AN_ADDRESS = (
    "The public address must begin with http:// or https://, as in https://example.org/kabal. If the proxy asks for a "
    "password, write https://user:password@example.org/kabal, with any / ? or # in it percent-encoded."
)
_OWN_PAGE = re.compile(rb'<html lang="[\w-]+" data-root="([\w./~-]*)"')


def check_proxy(settings: Settings, public_address: str) -> Iterator[Finding]:
    if not public_address and not settings.public_url:
        yield Finding(Level.OK, "Not checked. To check one, add the address that players open.")
        return
    site = read_public_site(public_address or settings.public_url + settings.root_path)
    if site is None:
        yield Finding(Level.PROBLEM, _NOT_AN_ADDRESS)
        return
    try:
        yield from _check_site(settings, site)
    except NoAnswer as cause:
        cure = "Check the address, and that the proxy is running."
        yield Finding(Level.PROBLEM, f"{site} cannot be reached: {cause}. {cure}")


def _check_site(settings: Settings, site: PublicSite) -> Iterator[Finding]:
    answer = site.ask()
    try:
        arrival = Arrival.model_validate_json(answer.body)
    except ValidationError:
        yield Finding(Level.PROBLEM, _explain_other_answer(site, answer))
        return
    yield Finding(Level.OK, f"Kabal answers at {site}")
    for variable in _settings_not_in_force(settings, arrival):
        yield Finding(Level.WARNING, f"{variable} is set here, but not so in that server. Restart the server with it.")
    if arrival.root == site.path:
        yield Finding(Level.OK, "Its links have the right prefix.")
        yield from _prefix_without_slash(site)
    else:
        yield Finding(Level.PROBLEM, _wrong_prefix(site, arrival.root))
    yield from check_headers(site, answer, arrival)
    yield from check_limits(site)


def _settings_not_in_force(settings: Settings, arrival: Arrival) -> Iterator[str]:
    if settings.public_url and settings.public_url != arrival.origin:
        yield "KABAL_PUBLIC_URL"
    if settings.root_path and settings.root_path != arrival.root:
        yield "KABAL_ROOT_PATH"
    # While the proxy is not trusted, the address that Kabal sees is the proxy's.
    if not arrival.has_trusted_proxy and TrustedProxies(settings.trusted_proxies).trusts(arrival.address):
        yield "KABAL_TRUSTED_PROXIES"


def _prefix_without_slash(site: PublicSite) -> Iterator[Finding]:
    """This is how players type it."""
    if not site.path:
        return
    answer = site.request(site.path)
    if not 300 <= answer.status < 400 and not _OWN_PAGE.search(answer.body):
        harm = f"{site.origin}{site.path} does not lead to Kabal without a slash at its end."
        yield Finding(Level.WARNING, f"{harm} Have the proxy redirect it to {site.path}/.")


def _explain_other_answer(site: PublicSite, answer: Answer) -> str:
    status = answer.status
    own_page = _OWN_PAGE.search(answer.body)
    if own_page and status == 404:
        root = own_page[1].decode()
        if root != site.path:
            return _wrong_prefix(site, root)
        return f"Kabal at {site} lacks /proxy-check. Upgrade it, or have the proxy pass the path on unchanged."
    if own_page:
        return f"Kabal at {site} answers {status}. Look at its log, and try again in a moment."
    if 300 <= status < 400:
        return f"{site} redirects to {_redirect_target(site, answer)}. Check that address, unless it is a login page."
    if status in (401, 403):
        return f"{site} answers {status}. If it asks for a password, put the right user:password@ before the host."
    if status in (502, 503, 504):
        return f"The proxy at {site} answers {status}. Start Kabal, and point the proxy at its host and port."
    return f"{site} answers {status}, but not as Kabal does. Check the address and the proxy's rule."


def _redirect_target(site: PublicSite, answer: Answer) -> str:
    """Without its query, which may hold a login's secrets."""
    with suppress(ValueError):
        location = urljoin(str(site), answer.headers.get("location", ""))
        if target := split_address(re.split(r"[?#;]", location)[0]):
            origin, path = target
            return origin + path.removesuffix("/proxy-check")
    return "another address"


def _wrong_prefix(site: PublicSite, root: str) -> str:
    cure = f"Set KABAL_ROOT_PATH={site.path}" if site.path else "Remove KABAL_ROOT_PATH"
    return f"Kabal's links begin with {root}/ and not with {site.path}/. {cure}, or give the start page's address."

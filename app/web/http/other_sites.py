"""The guard against cross-site request forgery.

Browsers send Sec-Fetch-Site only over HTTPS and to localhost. On plain HTTP there is only Origin, which has to be
compared with an address that a proxy may have replaced. Another site's page can add no header of its own to a request,
since that takes a CORS preflight, which Kabal never grants. So any header is good evidence here, whoever the peer is.
"""

from collections.abc import Mapping
from urllib.parse import urlsplit

from ..text.language import N_
from .errors import RequestError
from .proxies import forwarded_host

# Kabal's own scripts send this. HX-Request would be as safe, but with a foreign Origin it is promised to get 403.
OWN_SCRIPT_HEADER = "kabal-script"

_FROM_ANOTHER_SITE = N_("This request came from another site, so it was blocked.")
# It does not suggest a value for the setting, since the only one at hand may be an attacker's.
_MAYBE_A_PROXY = N_(
    "This request seems to come from another site, so it was blocked. If you sent it from Kabal, whoever runs the "
    "server should set KABAL_PUBLIC_URL, or have the proxy pass on the Host header with its port."
)


def refuse_other_sites(headers: Mapping[str, str], public_url: str) -> None:
    """A script, which sends neither Sec-Fetch-Site nor Origin, passes."""
    if "sec-fetch-site" in headers:
        if headers["sec-fetch-site"] not in ("same-origin", "none"):
            raise RequestError(403, _FROM_ANOTHER_SITE)
    elif "origin" in headers and OWN_SCRIPT_HEADER not in headers:
        sender = _host_of(headers["origin"])
        if sender is None:
            raise RequestError(403, _FROM_ANOTHER_SITE)
        if headers["origin"] != public_url and sender not in _own_hosts(headers):
            raise RequestError(403, _MAYBE_A_PROXY)


def _own_hosts(headers: Mapping[str, str]) -> list[str]:
    """The hosts that the browser may have asked for."""
    host = headers.get("host", "").lower()
    forwarded = headers.get("x-forwarded-host", host)
    port = headers.get("x-forwarded-port", "")
    # X-Forwarded-Port is where the proxy listens, which need not be the port that was asked for.
    return [host, forwarded_host("", forwarded, port), forwarded_host("", forwarded, "")]


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None

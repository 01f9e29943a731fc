"""Checking that the proxy tells Kabal who asks and at which address, and that Kabal believes no one else."""

from collections.abc import Iterator

from ...findings import Finding, Level
from ...web.http.arrival import Arrival
from .public_site import Answer, PublicSite

# Both are reserved for examples. They are only written in headers.
_FORGED_ADDRESS = "203.0.113.77"
_OTHER_SITE = "http://elsewhere.invalid"


def check_headers(site: PublicSite, answer: Answer, arrival: Arrival) -> Iterator[Finding]:
    yield _host(site, arrival)
    yield _client_address(answer, arrival)
    yield _forged_address(site)
    yield _scheme(site, arrival)
    yield _forms(site)
    yield from _framing(answer)


def _trust_cure(arrival: Arrival) -> str:
    """While the proxy is not trusted, the address that Kabal sees is the proxy's."""
    return f"Add {arrival.address} to KABAL_TRUSTED_PROXIES."


def _host_cure(site: PublicSite) -> str:
    return f"Set KABAL_PUBLIC_URL={site.origin}, or have the proxy pass on the Host header with its port."


def _host(site: PublicSite, arrival: Arrival) -> Finding:
    if arrival.origin.partition("://")[2] == site.origin.partition("://")[2]:
        return Finding(Level.OK, "QR codes and link previews name the public host.")
    is_unbelieved = arrival.has_forwarded_host and not arrival.has_trusted_proxy
    cure = _trust_cure(arrival) if is_unbelieved else _host_cure(site)
    return Finding(Level.PROBLEM, f"QR codes and link previews name {arrival.origin}. {cure}")


def _client_address(answer: Answer, arrival: Arrival) -> Finding:
    harm = "so the rate limits cannot tell players apart"
    if arrival.forwarded_for_entries and arrival.has_trusted_proxy:
        return Finding(Level.OK, f"X-Forwarded-For is believed, and this machine counts as {arrival.address}.")
    if arrival.forwarded_for_entries:
        return Finding(Level.WARNING, f"X-Forwarded-For is not trusted, {harm}. {_trust_cure(arrival)}")
    # Kabal sends no Server header, and most proxies add one.
    if arrival.address == answer.own_address and "server" not in answer.headers:
        return Finding(Level.OK, "Kabal sees this machine's own address, and there is no sign of a proxy.")
    cure = "Have the proxy send it (nginx: proxy_set_header X-Forwarded-For $remote_addr)."
    if not arrival.has_trusted_proxy:
        cure = f"{cure} {_trust_cure(arrival)}"
    return Finding(Level.WARNING, f"X-Forwarded-For does not arrive, {harm}. {cure}")


def _forged_address(site: PublicSite) -> Finding:
    arrival = Arrival.model_validate_json(site.ask(headers={"X-Forwarded-For": _FORGED_ADDRESS}).body)
    if arrival.address != _FORGED_ADDRESS:
        return Finding(Level.OK, "A forged X-Forwarded-For is not believed.")
    if arrival.forwarded_for_entries > 1:
        return Finding(
            Level.WARNING,
            "This machine can forge X-Forwarded-For, because its own address is in KABAL_TRUSTED_PROXIES. "
            "That does no harm unless a player's is too. Check again from a player's network.",
        )
    return Finding(
        Level.PROBLEM,
        "A forged X-Forwarded-For is believed, so anyone can escape the rate limits. Have the proxy set it "
        "(nginx: proxy_set_header X-Forwarded-For $remote_addr), or remove KABAL_TRUSTED_PROXIES.",
    )


def _scheme(site: PublicSite, arrival: Arrival) -> Finding:
    if not site.is_https:
        if arrival.scheme == "https":
            harm = "X-Forwarded-Proto says https on plain HTTP, so browsers drop the cookie."
            return Finding(Level.PROBLEM, f"{harm} Have the proxy send the real scheme.")
        return Finding(Level.OK, "The address is plain HTTP, and Kabal takes it for that.")
    if arrival.scheme == "https":
        return Finding(Level.OK, "X-Forwarded-Proto is believed, so the cookie is marked Secure.")
    cures = []
    if arrival.has_trusted_proxy or not arrival.has_forwarded_proto:
        cures.append("Have the proxy send X-Forwarded-Proto: https.")
    if not arrival.has_trusted_proxy:
        cures.append(_trust_cure(arrival))
    harm = "Kabal does not know that it is on HTTPS, so the cookie is not marked Secure."
    return Finding(Level.WARNING, " ".join([harm, *cures]))


def _forms(site: PublicSite) -> Finding:
    own = _post_form(site, sender=site.origin)
    if own.status == 403 and b'id="problem"' in own.body:
        return Finding(Level.PROBLEM, f"Forms are refused as coming from another site. {_host_cure(site)}")
    if own.status != 200:
        return Finding(Level.PROBLEM, f"A form gets {own.status}. Have the proxy pass POST requests on.")
    if _post_form(site, sender=_OTHER_SITE).status == 200:
        cure = "Have the proxy leave the Origin and Sec-Fetch-Site headers as they are."
        return Finding(Level.PROBLEM, f"A form from another site is accepted. {cure}")
    return Finding(Level.OK, "Kabal's own forms pass, and another site's do not.")


def _post_form(site: PublicSite, sender: str) -> Answer:
    """With the headers that a browser would send."""
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": sender}
    if site.is_https:
        headers["Sec-Fetch-Site"] = "same-origin" if sender == site.origin else "cross-site"
    return site.ask(headers=headers, body=b"")


def _framing(answer: Answer) -> Iterator[Finding]:
    """Browsers obey every policy that they get, so one from the proxy can undo Kabal's."""
    policies = ",".join(answer.headers.get_all("content-security-policy", []))
    allows_frames = "frame-ancestors http" in policies
    if allows_frames and policies.count("frame-ancestors") > 1:
        cure = "Remove it, or name the same sites there."
        yield Finding(Level.WARNING, f"The proxy adds frame-ancestors beside KABAL_FRAME_ANCESTORS. {cure}")

"""Checking the `KABAL_*` variables. No value is printed, since any of them may be a misplaced password."""

import difflib
import ipaddress
import os
import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from ...config import SERVICE_LINK, Settings, faults_in, variable_for
from ...findings import Finding, Level

# Kubernetes sets these for a service whose name begins with kabal.
_SERVICE_VARIABLE = re.compile(r"\w+_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT_\d+_(TCP|UDP|SCTP)(_\w+)?)")


def usable_settings() -> Settings:
    """With the default in place of each wrong value, so that the other checks can go on."""
    defaults: dict[str, Any] = {}
    while True:
        try:
            return Settings(**defaults)
        except ValidationError as error:
            # One default may put another setting in the wrong, as the root path does the public address.
            for name in faults_in(error):
                defaults[name] = Settings.model_fields[name].get_default(call_default_factory=True)


def check_settings(settings: Settings) -> Iterator[Finding]:
    yield from _wrong_values()
    yield from _unread_variables()
    for risk in _risks(settings):
        yield Finding(Level.WARNING, risk)


def _wrong_values() -> Iterator[Finding]:
    try:
        Settings()
    except ValidationError as error:
        for fault in faults_in(error).values():
            yield Finding(Level.PROBLEM, f"{fault}.")
    else:
        yield Finding(Level.OK, "Every setting has a valid value.")


def _unread_variables() -> Iterator[Finding]:
    # Every name has the same prefix, which would make them all seem alike.
    known = list(Settings.model_fields)
    for variable, value in sorted(os.environ.items()):
        if not variable.upper().startswith("KABAL_") or _SERVICE_VARIABLE.fullmatch(variable):
            continue
        name = variable.lower().removeprefix("kabal_")
        if SERVICE_LINK.fullmatch(value):
            if name in known:
                yield Finding(Level.OK, f"{variable} is the address of a Kubernetes service, so it is ignored.")
        elif name not in known:
            alike = difflib.get_close_matches(name, known, n=1)
            cure = f"Did you mean {variable_for(alike[0])}?" if alike else "Remove it, or see docs/hosting.md."
            yield Finding(Level.WARNING, f"{variable} is not a setting, so it is ignored. {cure}")


def _risks(settings: Settings) -> Iterator[str]:
    is_open = not _is_loopback(settings.host)
    trusts_everyone = settings.trusted_proxies == "*" or "/0," in f"{settings.trusted_proxies},"
    if is_open and trusts_everyone:
        yield (
            "KABAL_TRUSTED_PROXIES trusts everyone, so whoever reaches the port without the proxy can escape the "
            "rate limits. Name the proxy's address or network, unless only the proxy can reach the port."
        )
    if settings.rate_limit == 0 and (is_open or settings.public_url or settings.trusted_proxies):
        yield "KABAL_RATE_LIMIT=0 lets others guess device codes without limit. Remove it, or set a high number."
    if settings.port == 0:
        yield "KABAL_PORT=0 picks a new port at each start, which no proxy or health check can find. Set a fixed one."
    if settings.public_url.startswith("http:") and "https:" in settings.frame_ancestors:
        yield (
            "KABAL_FRAME_ANCESTORS names a site on HTTPS, where browsers show no frame from plain HTTP. "
            "Serve Kabal over HTTPS, and change KABAL_PUBLIC_URL."
        )
    search_megabytes = settings.search_threads * settings.search_megabytes
    if search_megabytes > _machine_megabytes():
        yield (
            f"Searches may take {search_megabytes} MB, which is more than this machine has. "
            "Lower KABAL_SEARCH_THREADS or KABAL_SEARCH_MEGABYTES."
        )


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _machine_megabytes() -> float:
    try:
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**20
    except (AttributeError, ValueError, OSError):
        # Windows does not tell.
        return float("inf")

"""Believing what a trusted proxy says about a request: who sent it, and to which address."""

import ipaddress
import re
from functools import lru_cache

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from ...config import Settings

_HOST = re.compile(r"(?P<name>[\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::(?P<port>\d{1,5}))?", re.ASCII)
_PORT = re.compile(r"\d{1,5}", re.ASCII)
# Browsers leave these out of an address.
_USUAL_PORTS = ("80", "443")
# Any real address is shorter, and the cache must not fill up with long made-up ones.
_LONGEST_ADDRESS = 64


def add_proxy_support(app: FastAPI, settings: Settings) -> None:
    if settings.trusted_proxies:
        app.add_middleware(ProxyMiddleware, trusted_proxies=settings.trusted_proxies)


class TrustedProxies:
    def __init__(self, setting: str) -> None:
        self._trusts_any_peer = setting == "*"
        named = [] if setting in ("", "*") else setting.split(",")
        self._networks = [ipaddress.ip_network(network) for network in named]
        self.is_named = lru_cache(maxsize=4096)(self._is_in_networks)

    def trusts(self, peer: str) -> bool:
        return self._trusts_any_peer or self.is_named(peer)

    def _is_in_networks(self, address: str) -> bool:
        try:
            parsed = ipaddress.ip_address(address)
        except ValueError:
            return False
        # A proxy that listens on IPv6 writes an IPv4 peer as ::ffff:10.0.0.1.
        unmapped = getattr(parsed, "ipv4_mapped", None) or parsed
        return any(parsed in network or unmapped in network for network in self._networks)


class ProxyMiddleware:
    """Rewrites the client, the scheme and the Host header, so that nothing after it need know of proxies."""

    def __init__(self, app: ASGIApp, trusted_proxies: str) -> None:
        self._app = app
        self._proxies = TrustedProxies(trusted_proxies)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            peer = scope["client"][0] if scope.get("client") else ""
            if self._proxies.trusts(peer):
                self._believe(scope)
        await self._app(scope, receive, send)

    def _believe(self, scope: Scope) -> None:
        scope["has_trusted_proxy"] = True
        told = _addressing_headers(scope)
        if client := self._client_among(told.get(b"x-forwarded-for", "")):
            scope["client"] = (client, 0)

        scheme = _first_entry(told.get(b"x-forwarded-proto", ""))
        if scheme in ("http", "https"):
            scope["scheme"] = scheme

        if b"x-forwarded-host" in told:
            own_host = told.get(b"host", "")
            host = forwarded_host(own_host, told[b"x-forwarded-host"], told.get(b"x-forwarded-port", ""))
            if host != own_host:
                others = [header for header in scope["headers"] if header[0] != b"host"]
                scope["headers"] = [(b"host", host.encode("latin-1")), *others]

    def _client_among(self, forwarded_for: str) -> str:
        """Each proxy adds its own peer at the end, so whatever stands before the last stranger may be made up."""
        address = ""
        for entry in reversed(forwarded_for.split(",")):
            address = _without_port(entry.strip()[:_LONGEST_ADDRESS])
            if not self._proxies.is_named(address):
                break
        return address


def forwarded_host(own_host: str, host_header: str, port_header: str) -> str:
    """The host and port that X-Forwarded-Host and X-Forwarded-Port name, or `own_host` if they tell nothing more."""
    forwarded = _HOST.fullmatch(_first_entry(host_header))
    if forwarded is None:
        return own_host
    name = forwarded["name"]
    # nginx's $host drops the port, which the Host header may still have.
    if not forwarded["port"] and own_host.lower().startswith(f"{name}:"):
        return own_host
    port = forwarded["port"] or _first_entry(port_header)
    return f"{name}:{port}" if _PORT.fullmatch(port) and port not in _USUAL_PORTS else name


def _addressing_headers(scope: Scope) -> dict[bytes, str]:
    """Host and the X-Forwarded headers. One that comes on several lines is joined into one list."""
    found: dict[bytes, str] = {}
    for name, value in scope["headers"]:
        if name == b"host" or name.startswith(b"x-forwarded-"):
            text = value.decode("latin-1")
            found[name] = f"{found[name]},{text}" if name in found else text
    return found


def _first_entry(header: str) -> str:
    """In a chain of proxies, the first is the one that the browser spoke to."""
    return header.partition(",")[0].strip().lower()


def _without_port(entry: str) -> str:
    if entry.startswith("["):
        return entry[1:].partition("]")[0]
    return entry.partition(":")[0] if entry.count(":") == 1 else entry

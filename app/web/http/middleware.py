"""What is done to every request and response. It is plain ASGI, since that costs a move least."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...config import Settings

CONTENT_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors {}; object-src 'none'"
NO_SNIFFING = (b"x-content-type-options", b"nosniff")


class SiteMiddleware:
    """Takes off the root path if the proxy left it on, serves HEAD as GET, and adds the headers."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._root = settings.root_path
        self._security_headers = _security_headers(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = [NO_SNIFFING] if _is_part_of_page(scope, message) else self._security_headers
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self._app(self._as_routes_expect(scope), receive, send_with_headers)

    def _as_routes_expect(self, scope: Scope) -> Scope:
        path = scope["path"]
        if self._root and f"{path}/".startswith(f"{self._root}/"):
            path = path.removeprefix(self._root) or "/"
        is_head = scope["method"] == "HEAD"
        method = "GET" if is_head else scope["method"]
        return {**scope, "path": path, "method": method, "is_head": is_head}


def _security_headers(settings: Settings) -> list[tuple[bytes, bytes]]:
    ancestors = settings.frame_ancestors.replace(",", " ") or "'none'"
    headers = [
        (b"content-security-policy", CONTENT_POLICY.format(ancestors).encode()),
        NO_SNIFFING,
        # With no-referrer, browsers would send "Origin: null" from our own forms.
        (b"referrer-policy", b"same-origin"),
        (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
    ]
    # This older header cannot name a site.
    if not settings.frame_ancestors:
        headers.append((b"x-frame-options", b"DENY"))
    return headers


def _is_part_of_page(scope: Scope, start: Message) -> bool:
    """A script or a style sheet follows the policy of its page, and on dozens of small files the rest would add up."""
    path: str = scope["path"]
    return path.startswith("/static/") and path.endswith((".js", ".css")) and start["status"] == 200

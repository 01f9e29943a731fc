"""What is done to every request and response. It is plain ASGI, since that costs a move least."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...config import Settings

CONTENT_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
NO_SNIFFING = (b"x-content-type-options", b"nosniff")
SECURITY_HEADERS = [
    (b"content-security-policy", CONTENT_POLICY.encode()),
    NO_SNIFFING,
    (b"x-frame-options", b"DENY"),
    # With no-referrer, browsers would send "Origin: null" from our own forms.
    (b"referrer-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
]


class SiteMiddleware:
    """Takes off the root path if the proxy left it on, serves HEAD as GET, and adds the headers."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._root = settings.root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_security_headers(scope, message)]
            await send(message)

        await self._app(self._as_routes_expect(scope), receive, send_with_headers)

    def _as_routes_expect(self, scope: Scope) -> Scope:
        path = scope["path"]
        if self._root and f"{path}/".startswith(f"{self._root}/"):
            path = path.removeprefix(self._root) or "/"
        is_head = scope["method"] == "HEAD"
        method = "GET" if is_head else scope["method"]
        return {**scope, "path": path, "method": method, "is_head": is_head}


def _security_headers(scope: Scope, start: Message) -> list[tuple[bytes, bytes]]:
    """A script or a style sheet follows the policy of its page, and on dozens of small files the rest would add up."""
    path = scope["path"]
    is_part_of_page = path.startswith("/static/") and path.endswith((".js", ".css")) and start["status"] == 200
    return [NO_SNIFFING] if is_part_of_page else SECURITY_HEADERS

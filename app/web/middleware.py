"""What is done to every request and answer, as plain ASGI since that costs least."""

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .errors import refusal_page
from .limits import Allowance
from .problems import Problem

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # Not no-referrer: browsers then send "Origin: null" from our own forms.
    (b"referrer-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
]


class Frame:
    """Takes off the root path if the proxy left it on, serves HEAD as GET, limits the rate and adds the headers."""

    def __init__(self, app: ASGIApp, root: str, requests: Allowance) -> None:
        self.app, self.root, self.requests = app, root, requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        path, is_head = scope["path"], scope["method"] == "HEAD"
        if self.root and f"{path}/".startswith(f"{self.root}/"):
            path = path.removeprefix(self.root) or "/"
        scope = {**scope, "path": path, "method": "GET" if is_head else scope["method"], "is_head": is_head}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *HEADERS]
            await send(message)

        answer = self.app
        try:
            if not path.startswith("/static/"):
                self.requests.take(scope["client"][0] if scope["client"] else "")
        except Problem as problem:
            answer = refusal_page(Request(scope), problem)
        await answer(scope, receive, send_with_headers)

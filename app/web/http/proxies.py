"""Believing what a trusted proxy says about a request."""

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ...config import Settings


def add_proxy_support(app: FastAPI, settings: Settings) -> None:
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=settings.trusted_proxies)

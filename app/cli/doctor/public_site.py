"""Sending requests to the public address. A password in it is sent to that address, and kept out of every text."""

import base64
import re
import socket
import ssl
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.message import Message
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

from ...origins import split_address

PATIENCE_SECONDS = 10
UPLOAD_PATIENCE_SECONDS = 60
_LONGEST_ANSWER = 100_000
_ADDRESS = re.compile(r"(?P<scheme>https?://)(?:(?P<login>[^/?#]*)@)?(?P<rest>[^@?#]*)(?:[?#][^@]*)?", re.IGNORECASE)


class NoAnswer(Exception):
    """Its text is the cause."""


class TooSlow(NoAnswer):
    pass


class Answer(NamedTuple):
    status: int
    headers: Message
    body: bytes
    # The address of this machine's end of the connection.
    own_address: str


@dataclass(frozen=True)
class PublicSite:
    origin: str
    path: str
    authorization: str = field(repr=False)

    def __str__(self) -> str:
        return f"{self.origin}{self.path}/"

    @property
    def is_https(self) -> bool:
        return self.origin.startswith("https:")

    def ask(self, query: str = "", headers: Mapping[str, str] | None = None, body: bytes | None = None) -> Answer:
        """Get `/proxy-check`, or post a body to it."""
        return self.request(f"{self.path}/proxy-check{query}", headers, body)

    def request(self, path: str, headers: Mapping[str, str] | None = None, body: bytes | None = None) -> Answer:
        """No redirect is followed, so the password goes nowhere else."""
        sent = {"User-Agent": "kabal-doctor", **(headers or {})}
        if self.authorization:
            sent["Authorization"] = self.authorization
        method = "GET" if body is None else "POST"
        connect = HTTPSConnection if self.is_https else HTTPConnection
        patience = UPLOAD_PATIENCE_SECONDS if body else PATIENCE_SECONDS
        try:
            with closing(connect(self.origin.partition("://")[2], timeout=patience)) as connection:
                connection.connect()
                own_address = connection.sock.getsockname()[0]
                # A proxy that refuses a body may stop reading it, and its answer can still be there.
                with suppress(ConnectionError, ssl.SSLEOFError):
                    connection.request(method, path, body, sent)
                response = connection.getresponse()
                return Answer(response.status, response.headers, response.read(_LONGEST_ANSWER), own_address)
        except TimeoutError as error:
            raise TooSlow(f"no answer came in {patience} seconds") from error
        except (OSError, HTTPException) as error:
            raise NoAnswer(_cause_of(error)) from error


def read_public_site(text: str) -> PublicSite | None:
    """An @ anywhere but before the host is refused, since what stands before it may be a password."""
    parts = _ADDRESS.fullmatch(text.strip())
    address = parts and split_address(parts["scheme"] + parts["rest"])
    if not parts or not address:
        return None
    origin, path = address
    if not re.fullmatch(r"[\w./~-]*", path, re.ASCII):
        return None
    login = unquote_to_bytes((parts["login"] or "").encode(errors="replace"))
    authorization = f"Basic {base64.b64encode(login).decode()}" if login else ""
    return PublicSite(origin, path, authorization)


def _cause_of(error: OSError | HTTPException) -> str:
    match error:
        case ssl.SSLCertVerificationError():
            return f"its certificate is not trusted ({error.verify_message}), and SSL_CERT_FILE can name your own CA"
        case ssl.SSLError():
            return "it does not speak HTTPS under that name"
        case socket.gaierror():
            return "its name is not known"
        case OSError():
            return (error.strerror or "the connection was closed").lower()
        case _:
            return "its answer is not HTTP"

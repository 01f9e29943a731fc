"""Reading a site's address as a host types it, and writing its origin as browsers do."""

import re
from urllib.parse import urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[\w-]+(\.[\w-]+)*\.?|[0-9a-f:.]+", re.ASCII)


def split_address(address: str) -> tuple[str, str] | None:
    """The origin, and the path without its last slash. An address with a user, a query or a fault gives None."""
    if re.search(r"[@?#\s]", address):
        return None
    try:
        parts = urlsplit(address)
        port = parts.port
        name = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        return None
    if parts.scheme not in _DEFAULT_PORTS or not _HOST_NAME.fullmatch(name):
        return None
    host = f"[{name}]" if ":" in name else name
    if port is not None and port != _DEFAULT_PORTS[parts.scheme]:
        host = f"{host}:{port}"
    return f"{parts.scheme}://{host}", parts.path.rstrip("/")

"""A link as a picture that a phone can scan."""

import segno
from markupsafe import Markup

from .http.visit import Visit


def whole_link(visit: Visit, path: str) -> str:
    # The host is the visitor's own text, and a QR code holds only so much.
    return f"{visit.origin[:300]}{visit.root}{path}"


def qr_code(visit: Visit, path: str) -> Markup:
    return Markup(segno.make_qr(whole_link(visit, path), error="m").svg_inline(omitsize=True, light="#fff", border=4))

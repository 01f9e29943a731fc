"""Undoing what chats, mail programs and link scanners do to a text on its way."""

import base64
import html
import quopri
import re
import string
import unicodedata
from contextlib import suppress
from urllib.parse import unquote, unquote_plus

# A link may pass several services that each wrap it, as when a link from Facebook is sent on through Outlook.
_MOST_WRAPPERS = 4

# The full-width forms stand in the same order as the ASCII characters from "!" to "~".
_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp;)+")
# The semicolon is required, since HTML would otherwise find an entity in a parameter such as `&notify=1`.
_ENTITY = re.compile(r"&#?[0-9A-Za-z]{1,8};")
_BACKSLASH_ESCAPE = re.compile(r"\\(?=[-_*&#./=?])")
_MARKDOWN_LABEL = re.compile(r"\[[^\[\]]*\](?=\()")

# Quoted-printable writes `=` as `=3D`, so a parameter with a plain `=` shows that the text is not in it.
_PLAIN_PARAMETER = re.compile(r"[?&]\w+=(?!3D|\s)")
_PARAMETER = re.compile(r"[?&]\w+=")
_SOFT_LINE_BREAK = re.compile(r"=\s[\s>]*")
# These are the escapes that mail programs write: a few ASCII characters, and the bytes of a UTF-8 character.
_QUOTED_BYTES = re.compile(r"=(?:3D|20|09|2E)|=[C-F][0-9A-F](?:=[89AB][0-9A-F]){1,3}")

_PROOFPOINT_V2 = re.compile(r"/v2/url\?u=(?P<link>[^&\s]+)")
_PROOFPOINT_V3_START = "/v3/__"
_PROOFPOINT_V3_END = re.compile(r"__;(?P<taken_out>[0-9A-Za-z_-]*)")
_PROOFPOINT_V3_STARS = re.compile(r"\*\*(?P<run>[0-9A-Za-z_-])|\*")
# After two stars, `A` stands for a run of two characters, `B` for three, and so on.
_PROOFPOINT_V3_RUNS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"


def plain(text: str) -> str:
    """The text as its reader saw it: without escapes or invisible characters, and in characters of normal width."""
    text = _ESCAPED_AMPERSAND.sub("&", text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = _BACKSLASH_ESCAPE.sub("", text)
    # Unicode's own normalisation would go too far: it makes 52 of 5².
    text = text.translate(_FROM_FULL_WIDTH)
    return _without_invisible(text)


def _without_invisible(text: str) -> str:
    invisible = "".join(character for character in set(text) if unicodedata.category(character) == "Cf")
    if not invisible:
        return text
    # One that follows a space widens the gap, so that two numbers do not become one with a thousands separator.
    text = re.sub(rf"(?<=\s)[{invisible}]", " ", text)
    return re.sub(f"[{invisible}]", "", text)


def readings(text: str) -> list[str]:
    """The forms in which to look for links, with the most trusted first.

    Nothing tells for sure how often a link has been encoded, so there is a reading for each depth.
    """
    text = plain(_without_quoted_printable(text))
    # A label often shows a shortened form of its link, so it counts only if the link itself says nothing.
    without_labels = _MARKDOWN_LABEL.sub(" ", text)
    found = _unwrapped_in_steps(without_labels) + _unwrapped_in_steps(text)
    return list(dict.fromkeys(found))


def _unwrapped_in_steps(text: str) -> list[str]:
    steps = [_without_proofpoint(text)]
    while "%" in steps[-1] and len(steps) <= _MOST_WRAPPERS:
        decoded = plain(unquote_plus(steps[-1]))
        steps.append(_without_proofpoint(decoded))
    return steps


def _without_quoted_printable(text: str) -> str:
    if _PLAIN_PARAMETER.search(text):
        return text
    # In `?at= 7` the line was broken after the `=`, which must stay.
    if _PARAMETER.search(text) and "=3D" not in text:
        return text
    text = _SOFT_LINE_BREAK.sub("", text)
    return _QUOTED_BYTES.sub(lambda quoted: quopri.decodestring(quoted[0].encode()).decode(errors="replace"), text)


def _without_proofpoint(text: str) -> str:
    """Proofpoint's scanner has two encodings of its own, where other wrappers use percent-encoding."""
    text = _PROOFPOINT_V2.sub(_link_in_proofpoint_v2, text)
    return _without_proofpoint_v3(text)


def _link_in_proofpoint_v2(wrapper: re.Match[str]) -> str:
    percent_encoded = wrapper["link"].replace("-", "%").replace("_", "/")
    return f" {unquote(percent_encoded)} "


def _without_proofpoint_v3(text: str) -> str:
    """The link has stars in place of some characters, and those follow it in base64."""
    before, _, wrapped = text.partition(_PROOFPOINT_V3_START)
    end = _PROOFPOINT_V3_END.search(wrapped)
    if end is None:
        return text
    taken_out = ""
    with suppress(ValueError):
        taken_out = base64.urlsafe_b64decode(end["taken_out"] + "==").decode()
    characters = iter(taken_out)

    def put_back(stars: re.Match[str]) -> str:
        count = _PROOFPOINT_V3_RUNS.index(stars["run"]) + 2 if stars["run"] else 1
        return "".join(next(characters, "") for _ in range(count))

    link = _PROOFPOINT_V3_STARS.sub(put_back, wrapped[: end.start()])
    return f"{before} {link} {wrapped[end.end() :]}"

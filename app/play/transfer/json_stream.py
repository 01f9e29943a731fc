"""Reading JSON of any size a value at a time, and saying on which line it is damaged.

The standard decoder parses each value. Streaming parsers could do the rest, but they tell neither the line of a fault
nor a cut file from a damaged one, and read only UTF-8.
"""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any

from .faults import BadFile, FileFault

LONGEST_VALUE = 4_000_000
DEEPEST_NESTING = 16

_DECODER = json.JSONDecoder()
_NOT_SPACE = re.compile(r"[^ \t\r\n]")
# What is left of a number, a word or an escape where the text breaks off.
_BROKEN_OFF = re.compile(r"[\w.+\\-]{0,12}\s*\Z")
_STRING_OR_BRACKET = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}]')


class JsonStream:
    """Every method raises `BadFile` if the text is not JSON."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._texts = _decoded(iter(chunks))
        self._text = ""
        self._at = 0
        # The line on which `_text[_counted]` stands.
        self._line = 1
        self._counted = 0
        self.characters_read = 0

    @property
    def line(self) -> int:
        """The line on which reading has arrived."""
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def peek(self) -> str:
        """The next character that is not white space. It is empty at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read_more():
                return ""
        self._at = found.start()
        return found[0]

    def members(self) -> Iterator[str]:
        """The names in an object. The caller reads each one's value before asking for the next."""
        for _ in self._parts("{", "}"):
            if self.peek() != '"':
                raise self._unexpected()
            name = self.value()
            self._expect(":")
            yield name

    def items(self) -> Iterator[tuple[int, Any]]:
        """The values in an array, each with the line on which it begins."""
        for _ in self._parts("[", "]"):
            self.peek()
            yield self.line, self.value()

    def expect_end(self) -> None:
        if self.peek():
            raise self._unexpected()

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise BadFile(FileFault.TOO_DEEP, limit=DEEPEST_NESTING) from None
            except json.JSONDecodeError as error:
                if not error.msg.startswith("Unterminated") and not _BROKEN_OFF.match(self._text, error.pos):
                    raise self._damage_at(error.pos) from error
                if not self._read_rest_of_value():
                    raise BadFile(FileFault.CUT, line=self._line_of(len(self._text))) from error
            except ValueError as error:
                # A number has thousands of digits.
                raise BadFile(FileFault.DAMAGED, line=self.line) from error
            else:
                # A number at the very end may go on in the next chunk.
                if isinstance(value, int | float) and end == len(self._text) and self._read_rest_of_value():
                    continue
                _check_nesting(self._text, self._at, end)
                self._at = end
                return value

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() == closing:
            self._expect(closing)
            return
        yield
        while self._expect("," + closing) == ",":
            yield

    def _expect(self, characters: str) -> str:
        found = self.peek()
        if not found or found not in characters:
            raise self._unexpected()
        self._at += 1
        return found

    def _unexpected(self) -> BadFile:
        return BadFile(FileFault.DAMAGED if self.peek() else FileFault.CUT, line=self.line)

    def _damage_at(self, index: int) -> BadFile:
        before = self._text[self._at : index].rstrip()
        # Where an object lacks its }, the next one begins in the place of a name.
        if self._text.startswith("{", index) and before.endswith(","):
            return BadFile(FileFault.UNCLOSED, line=self._line_of(self._at + len(before)))
        return BadFile(FileFault.DAMAGED, line=self._line_of(index))

    def _line_of(self, index: int) -> int:
        return self.line + self._text.count("\n", self._at, index)

    def _read_rest_of_value(self) -> bool:
        """It doubles what is held of the value, so that a long one is parsed only a few times."""
        held = len(self._text) - self._at
        if held > LONGEST_VALUE:
            raise BadFile(FileFault.ENDLESS_VALUE, line=self.line)
        if not self._read_more():
            return False
        while len(self._text) < min(2 * held, LONGEST_VALUE + 1) and self._read_more():
            pass
        return True

    def _read_more(self) -> bool:
        try:
            text = next(self._texts, None)
        except UnicodeDecodeError as error:
            readable = error.object[: error.start].decode(error.encoding, errors="replace")
            line = self._line_of(len(self._text)) + readable.count("\n")
            is_cut = error.reason in ("unexpected end of data", "truncated data")
            raise BadFile(FileFault.CUT if is_cut else FileFault.BAD_BYTES, line=line) from error
        if text is None:
            return False
        self._line = self.line
        self._text = self._text[self._at :] + text
        self._at = 0
        self._counted = 0
        self.characters_read += len(text)
        return True


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. The first four bytes tell which."""
    start = b""
    while len(start) < 4 and (chunk := next(chunks, None)) is not None:
        start += chunk
    decoder = codecs.getincrementaldecoder(json.detect_encoding(start))()
    yield decoder.decode(start)
    for chunk in chunks:
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def _check_nesting(text: str, start: int, end: int) -> None:
    if text.count("[", start, end) + text.count("{", start, end) <= DEEPEST_NESTING:
        return
    brackets = (found[0] for found in _STRING_OR_BRACKET.finditer(text, start, end) if not found[0].startswith('"'))
    if any(depth > DEEPEST_NESTING for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets)):
        raise BadFile(FileFault.TOO_DEEP, limit=DEEPEST_NESTING)

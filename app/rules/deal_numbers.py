"""Deal numbers, and reading them as people write them."""

import re
from enum import Enum

LAST_DEAL = 10**20 - 1

# White space, and the invisible characters that come along when a number is copied from a chat.
_SPACE = r"\s\u200b\u2060\ufeff"
# Digits in groups of three, parted by spaces or by one kind of mark.
_GROUPED = rf"[0-9]{{1,3}}(?P<mark>[,.'\u2019]|[{_SPACE}])[0-9]{{3}}(?:(?:(?P=mark)|[{_SPACE}])[0-9]{{3}})*"
_WRITTEN = re.compile(rf"[{_SPACE}]*(?:#[{_SPACE}]*)?(?P<digits>[0-9]+|{_GROUPED})[./{_SPACE}]*")


class DealFault(Enum):
    NOT_A_NUMBER = "not a whole number"
    OUT_OF_RANGE = f"outside 1 to {LAST_DEAL}"


class BadDealNumber(ValueError):
    def __init__(self, text: str, fault: DealFault) -> None:
        super().__init__(f"the deal {text!r} is {fault.value}")
        self.text = text
        self.fault = fault


def parse_deal_number(text: str) -> int:
    """Read `12345`, `#12345`, `12 345`, `12,345`, `12.345` or `012345`. `12.5` is no deal."""
    written = _WRITTEN.fullmatch(text)
    if not written:
        raise BadDealNumber(text, DealFault.NOT_A_NUMBER)
    digits = re.sub("[^0-9]", "", written["digits"]).lstrip("0")
    if not 1 <= len(digits) <= len(str(LAST_DEAL)):
        raise BadDealNumber(text, DealFault.OUT_OF_RANGE)
    return int(digits)

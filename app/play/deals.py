"""Choosing a new deal."""

import secrets

LAST_RANDOM_DEAL = 999_999_999


def random_deal() -> int:
    return 1 + secrets.randbelow(LAST_RANDOM_DEAL)

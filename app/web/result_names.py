"""The three results that markup and addresses tell apart, as in `data-result`."""

from ..store.records import LOSSES, WINS, Result

RESULTS_BY_NAME = {"won": WINS, "lost": LOSSES, "open": (Result.OPEN,)}
RESULT_NAMES: dict[str, str] = {letter: name for name, letters in RESULTS_BY_NAME.items() for letter in letters}

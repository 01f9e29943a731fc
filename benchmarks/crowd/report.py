"""Printing each part's figures beside their targets."""

from ..tables import print_row


def milliseconds(seconds):
    return f"{seconds * 1000:,.1f} ms"


def listed(counts):
    return ", ".join(f"{name}: {count:,}" for name, count in counts.most_common()) or "none"


class Report:
    def __init__(self):
        self.has_missed = False

    def begin(self, part, conditions):
        print(f"\n`{part}`: {conditions}\n")
        print_row(["What", "Figure", "Target", "Result"])
        print("|---|---|---|---|", flush=True)

    def figure(self, name, figure):
        print_row([name, figure, "", ""])

    def target(self, name, figure, target, is_met):
        self.has_missed |= not is_met
        print_row([name, figure, target, "met" if is_met else "**missed**"])

    def answers(self, tally, prefix=""):
        """A row for each kind of request."""
        for kind, statuses in tally.statuses.items():
            waits = [milliseconds(tally.percentile(kind, rank)) for rank in (50, 95, 99, 100)]
            figure = "{}; median {}, 95 % {}, 99 % {}, longest {}".format(listed(statuses), *waits)
            self.figure(prefix + kind, figure)

    def no_errors(self, tally, prefix=""):
        self.target(f"{prefix}errors", listed(tally.errors), "none", not tally.errors)

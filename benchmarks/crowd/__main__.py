"""Many players at once, over HTTP against a real `kabal` process (Linux): uv run -m benchmarks.crowd [PART…]

It exits with 1 if a target is missed. The seed fixes what the clients choose, but not the deals that the server picks.
"""

import argparse
import resource
import sys

from ..checkouts import THIS_CHECKOUT, other_checkout
from ..machine import machine
from . import exports, hog, kills, school, servers, thousand
from .report import Report

PARTS = {"school": school, "hog": hog, "exports": exports, "thousand": thousand, "kills": kills, "servers": servers}

SIZES = [
    ("--seconds", 60, "school, hog, thousand: how long the players play once all have arrived"),
    ("--pupils", 60, "school, hog: the players in the school"),
    ("--megabytes", 60, "hog: the size of the file that it imports"),
    ("--links", 400, "hog: the replay links that it opens in turn"),
    ("--longest", 600, "hog: the seconds after which to stop waiting for an import to end"),
    ("--attempts", 100_000, "exports: the attempts in each record"),
    ("--memory", 512, "exports: the cap on the server's memory, in MB"),
    ("--players", 1000, "thousand: the players"),
    ("--arrival", 20, "thousand: the seconds over which they arrive"),
    ("--kills", 200, "kills: how often the server is killed"),
    ("--deals", 500, "kills: the deals in each import and join"),
    ("--rate", 100, "servers: the fixed load, in moves a second"),
    ("--window", 20, "servers: the seconds that each measurement takes"),
]


def above_zero(text):
    if int(text) <= 0:
        raise argparse.ArgumentTypeError("it must be above zero")
    return int(text)


def read_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all, if none is named")
    parser.add_argument(
        "--checkout", type=other_checkout, default=THIS_CHECKOUT, metavar="FOLDER", help="run the server from there"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgres", action="store_true", help="kills: use PostgreSQL in place of SQLite")
    for name, default, meaning in SIZES:
        parser.add_argument(name, type=above_zero, default=default, metavar="N", help=f"{meaning} ({default})")
    options = parser.parse_args()
    for name in options.parts:
        if name not in PARTS:
            parser.error(f"{name} is not one of the parts: {', '.join(PARTS)}")
    return options


def allow_many_connections():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def main():
    options = read_options()
    allow_many_connections()
    print(f"{machine()}; seed {options.seed}", flush=True)
    report = Report()
    for name in options.parts or PARTS:
        PARTS[name].measure(options, report)
    return 1 if report.has_missed else 0


if __name__ == "__main__":
    sys.exit(main())

"""A program that reads SVG and writes it as PNG.

resvg holds Python's lock for as long as it draws, so in the server's own process it would stop every move meanwhile.
"""

import os
import sys

from resvg_py import svg_to_bytes

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    sys.stdout.buffer.write(svg_to_bytes(svg_string=sys.stdin.buffer.read().decode(), skip_system_fonts=True))

"""Time rlike beside R, and print a Markdown table.

    python -m benchmarks [--only TEXT] [GROUP ...]
    python -m benchmarks every-function [--only PATTERN] [TOPIC ...]

Both need R with the packages that they call. `--help` lists the other options of each.
"""

import sys

if sys.argv[1:2] == ["every-function"]:
    from benchmarks import sweep

    sweep.main(sys.argv[2:])
else:
    from benchmarks import headline

    headline.main(sys.argv[1:])

"""Record what R prints for case files (see tests/cases.py).

    python -m tools.record_cases [--rscript PATH] [FILE.R ...]

With no file, every recording under tests/ is made again. It needs R 4.5 and the packages that the
cases load; the tests themselves never do.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests import cases

# An English locale, 80 columns and plain quotes. An error is reported, and the script goes on.
SETUP = """
options(width = 80, useFancyQuotes = FALSE, cli.unicode = TRUE, warn = 1, error = expression(NULL))
options(device = function(...) pdf(NULL))
icuSetCollate(locale = "en_US")
"""
LOCALE = {"LANG": "C.UTF-8", "LC_ALL": "C.UTF-8", "TZ": "UTC"}


def record(path: Path, rscript: str) -> bool:
    """Write the recording, unless R stops with an error in some case."""
    script = SETUP + "".join(
        f'cat("\\n@@@ {title}\\n"); message("\\n@@@ {title}")\n{code}\n'
        for title, code in cases.read_code(path).items()
    )
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "cases.R")
        file.write_text(script, encoding="utf-8")
        command = [rscript, "--vanilla", str(file)]
        done = subprocess.run(
            command, cwd=path.parent, env=os.environ | LOCALE, capture_output=True
        )
    errors = {
        title: found[0]
        for title, text in cases.split_recording(done.stderr.decode()).items()
        if (found := re.search(r"^Error.*(\n  .*)?", text, re.MULTILINE))
    }
    for title, error in errors.items():
        print(f"{path}: {title}: {error}", file=sys.stderr)
    if not errors:
        path.with_suffix(".out").write_bytes(done.stdout)
    return not errors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--rscript", default="Rscript")
    options = parser.parse_args()
    recorded = (path.with_suffix(".R") for path in Path("tests").rglob("*.out"))
    outcomes = [record(path, options.rscript) for path in options.files or sorted(recorded)]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Case files: R code beside the text that R printed for it.

In `name.R`, a line `#--- title` starts a case. `name.out` holds R's text for each, after a line
`@@@ title`. The cases of a file share one session, and run in the file's folder.
"""

import re

_TITLE = re.compile(r"^#--- (.+)$", re.MULTILINE)
_RECORDED_TITLE = re.compile(r"\n@@@ (.+)\n")


def _sections(pattern, text):
    _, *parts = pattern.split(text)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    assert 2 * len(sections) == len(parts), "two cases have the same title"
    return sections


def read_code(path):
    return _sections(_TITLE, path.read_text(encoding="utf-8"))


def split_recording(text):
    return _sections(_RECORDED_TITLE, text)


def read_recording(path):
    return split_recording(path.with_suffix(".out").read_bytes().decode())

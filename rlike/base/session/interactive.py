"""Functions that only make sense at R's own console. Each says so, and the script goes on."""

from rlike.conditions import UnsupportedError, note
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin

_SKIPPED = {
    ("install.packages", "update.packages", "remove.packages"): "rlike's packages come with it",
    ("View", "edit", "fix", "data.entry"): "there is no data viewer; print the data or use head()",
    ("help", "?", "help.search", "help.start", "example", "demo", "vignette", "citation"): (
        "R's help pages are at rdrr.io; for rlike's own, use help(rlike.name) in Python"
    ),
    ("browser", "debug", "debugonce", "undebug", "traceback"): "there is no debugger",
    ("history", "savehistory", "loadhistory", "save.image"): "there is no R workspace or history",
    ("Sys.setlocale",): "text is always ordered and printed as in an English locale",
    ("sessionInfo", "q", "quit"): "there is no R process",
}
_REFUSED = {
    ("system", "system2", "shell", "shell.exec", "pipe"): "R code cannot start programs in rlike.",
    ("file.choose", "choose.files", "choose.dir"): "There is no file dialog. Write the path.",
    ("setClass", "setGeneric", "setMethod", "setRefClass"): "Use S3 classes, not S4.",
}


def _register_skipped(name: str, reason: str) -> None:
    @builtin(name, visible=False)
    def skipped(*dots: Promise) -> None:
        note(f"{name.replace('?', 'help')}() is skipped: {reason}.")


def _register_refused(name: str, advice: str) -> None:
    @builtin(name)
    def refused(*dots: Promise) -> None:
        raise UnsupportedError(f"rlike does not run {name}()", advice)


for _table, _register in ((_SKIPPED, _register_skipped), (_REFUSED, _register_refused)):
    for _names, _text in _table.items():
        for _name in _names:
            _register(_name, _text)


@builtin("interactive")
def interactive() -> bool:
    return False


@builtin("readline")
def readline(prompt: str = "") -> str:
    """As under Rscript, nobody answers."""
    print(prompt)
    return ""


@builtin("warnings", "flush.console", "gc", visible=False)
def nothing_pending() -> None:
    """Warnings are shown, output is written and memory is freed as the code runs."""

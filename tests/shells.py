"""A real IPython shell that leaves nothing behind."""

import contextlib
import sys
import tempfile

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config


@contextlib.contextmanager
def new_shell():
    config = Config(HistoryManager={"enabled": False})
    main = sys.modules["__main__"]
    with tempfile.TemporaryDirectory() as folder:
        shell = InteractiveShell.instance(config=config, ipython_dir=folder, colors="nocolor")
        try:
            yield shell
        finally:
            shell.cleanup()
            InteractiveShell.clear_instance()
            sys.modules["__main__"] = main

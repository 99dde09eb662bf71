"""Making and closing connections."""

from rlike.base.files.sources import Connection, lines_as_text, read_text, write_text
from rlike.conditions import UnsupportedError
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.vector import Value, Vector


@builtin("open", visible=False)
def open_(con: Connection, open: str = "r") -> None:
    if open.startswith(("w", "a")):
        write_text(con, "", append=open.startswith("a"))
        con.is_writing = True
    elif "b" not in open:
        con.unread = read_text(con)


@builtin("file", "url", "gzfile", "bzfile", "xzfile")
def file(description: str, open: str = "", *, encoding: str = "", context: Context) -> Value:
    if description in ("", "stdin", "clipboard"):
        raise UnsupportedError(f"rlike has no connection to '{description}'", "Name a file.")
    connection = Connection(context.function.name, description, encoding)
    if open:
        open_(connection, open)
    return connection


@builtin("textConnection")
def text_connection(object: Vector) -> Value:
    connection = Connection("textConnection", "")
    connection.unread = lines_as_text(object)
    return connection


@builtin("gzcon")
def gzcon(con: Connection) -> Value:
    """The readers undo compression themselves."""
    return con


@builtin("close", generic=True, visible=False)
def close(con: Connection) -> None:
    con.unread, con.is_writing = None, False

"""How each piece of R is written in Python, a file to a topic. Importing this registers them."""

from rlike.port.rules import (  # noqa: F401
    applying,
    calls,
    dplyr,
    frames,
    functions,
    ggplot,
    indexing,
    loops,
    maths,
    matrices,
    operators,
    statements,
    summaries,
    text,
    variables,
    vectors,
)

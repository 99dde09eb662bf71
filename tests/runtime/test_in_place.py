"""Filling a vector must not copy it, and must never change what something else can see."""

import random

import pytest

from rlike.runtime import assignment
from rlike.runtime.session import session
from tests.conftest import run_r


@pytest.mark.parametrize(
    ("start", "step"),
    [
        ("numeric(100)", "x[i] <- i"),
        ("1:70", "x[70 + i] <- 0L"),
        ('vector("list", 100)', "x[[i]] <- 1:i"),
        ("matrix(0, 100, 2)", "x[i, ] <- c(i, 1)"),
        ("numeric(100)", "(function() x[i] <<- 1)()"),
    ],
)
def test_the_elements_stay_where_they_are(start, step):
    run_r(f"x <- {start}; for (i in 1:3) {step}")
    address = session.global_env.get("x").data.ctypes.data
    for turn in range(4, 9):
        assert run_r(f"i <- {turn}L; {step}")[0]
        assert session.global_env.get("x").data.ctypes.data == address


def test_random_programs_print_the_same_with_and_without_it(monkeypatch):
    steps = [
        *("x[2] <- K", "x[length(x) + 1] <- K", "y[length(y) + 1] <- K", "y[1:2] <- K"),
        *("y <- x", "x <- y", "y <- x[1:2]", "y <- unname(x)", "y <- l$v", "l$v <- x", "m <- l"),
        *(
            "l$v[1] <- K",
            "m$v[2] <- K",
            "l[[2]] <- y",
            "l <- m[1]",
            "f <- (function(z) {z; function() z})(x)",
        ),
    ]
    rng = random.Random(1)
    program = "x <- c(1, 2); y <- x; l <- list(v = x); m <- l; f <- function() 0\n" + "\n".join(
        rng.choice(steps).replace("K", str(turn)) + "; cat(x, y, unlist(l), unlist(m), f(), '\\n')"
        for turn in range(600)
    )
    in_place = run_r(program)
    monkeypatch.setattr(assignment, "assign_number", lambda *_: False)
    monkeypatch.setattr(assignment, "assign_in_place", lambda *_: False)
    assert in_place[0]
    assert in_place == run_r(program)

import pytest

from rlike.syntax.documents import Chunk, Prose, read_document


def test_prose_and_chunks_keep_their_order_and_lines():
    text = "# Title\n\n```{r}\nx\n\ny\n```\nMore\n1. Item\n    ```{R}\n    z\n    ```\n"
    assert list(read_document(text)) == [
        Prose("# Title"),
        Chunk("x\n\ny", 4, {}),
        Prose("More\n1. Item"),
        Chunk("z", 11, {}),
    ]


@pytest.mark.parametrize(
    ("header", "options"),
    [
        ("r", {}),
        ("r my-plot 2", {"label": "my-plot 2"}),
        ("r,eval=F", {"eval": False}),
        ("r eval = FALSE, echo=TRUE", {"eval": False, "echo": True}),
        ("r fit eval=FALSE", {"label": "fit", "eval": False}),
        ("r, 'a', fig.cap='eval=FALSE, {x}'", {"label": "a", "fig.cap": "eval=FALSE, {x}"}),
        ("r a, fig.dim=c(4,3),", {"label": "a", "fig.dim": "c(4, 3)"}),
    ],
)
def test_header_options(header, options):
    (chunk,) = read_document(f"```{{{header}}}\n```")
    assert chunk.options == options


def test_commented_options():
    (chunk,) = read_document('```{r}\n#| label: "fit"\n#| eval: false\nx\n```')
    assert chunk.options == {"label": "fit", "eval": False}
    assert not chunk.is_evaluated


def test_a_chunk_ends_only_at_its_own_fence_or_at_the_end():
    first, last = read_document("````{r}\n'\n```\n'\n````\n```{r}\nx")
    assert (first.code, last.code) == ("'\n```\n'", "x")

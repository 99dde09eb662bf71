"""Files as people save them, bad files, URLs, and the agreement of the two parsers."""

import functools
import http.server
import random
import threading

import pandas as pd
import pytest

from rlike.base.files import columns
from tests.conftest import run_r

PLAIN = "name,height,n\nAnn Lee,1.5,3\nBo,2.25,4\n"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def read(tmp_path):
    def read(content, call='read.csv("f.csv")'):
        (tmp_path / "f.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return run_r(f"dput({call})")

    return read


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ("\ufeff" + PLAIN, ""),
        (PLAIN.replace("\n", "\r\n"), ""),
        (PLAIN.replace("\n", "\r").rstrip(), ""),
        (PLAIN.replace(",", "\t"), "tabs"),
        (PLAIN.replace(",", ";"), "semicolons"),
        (PLAIN.replace(",", ";").replace(".", ","), 'dec = ","'),
        (PLAIN + ",,\n,,\n", "2 rows of empty cells"),
        ("Heights of 2024\n\n" + PLAIN, "skip = 2"),
        ("Heights,,\n,,\n" + PLAIN, "skip = 2"),
        ("sep=;\n" + PLAIN.replace(",", ";"), "skip = 1"),
        (PLAIN.replace("3\n", "3,\n").replace("4\n", "4,\n"), "ends with a separator"),
    ],
)
def test_a_file_that_r_misreads_is_read_right_with_one_note(read, content, advice):
    is_clean, printed, errors = read(content)
    assert is_clean
    assert printed == read(PLAIN)[1]
    assert advice in errors
    assert errors.count("\n") == bool(advice)


def test_read_table_notices_commas_among_spaces(read):
    content = PLAIN.replace("name", "full name").replace("Bo", "Bo Li")
    assert read(content, 'read.table("f.csv", header = TRUE)')[1] == read(content)[1]


@pytest.mark.parametrize(
    ("content", "arguments", "expected"),
    [
        ("a;b\n1;2\n", 'sep = ","', 'a.b = "1;2"'),
        ("a;b\n1,5;2\n", 'sep = ";", dec = "."', 'a = "1,5"'),
        ("Title,\na,b\n1,2\n", "skip = 0", 'Title = c("a", "1")'),
        ("a,b\n1,2\n,\n", "blank.lines.skip = TRUE", "a = c(1L, NA)"),
        ("a\né\n".encode("latin-1"), 'fileEncoding = "latin1"', 'a = "é"'),
        ("a\né\n".encode("utf-16"), 'fileEncoding = "UTF-16"', 'a = "é"'),
    ],
)
def test_given_arguments_are_obeyed(read, content, arguments, expected):
    assert expected in read(content, f'read.csv("f.csv", {arguments})')[1]


@pytest.mark.parametrize(
    ("content", "kept", "advice"),
    [
        ("x\n1\n?\n3\n", '"?"', 'na.strings = c("NA", "?")'),
        ("x\n5%\n7%\n", '"5%"', "gsub()"),
        ('x,n\n5" nail,1\n6" nail,2\n', r'"6\" nail"', "line 2 has a quote"),
        ("g,n\na,1\nb,2\nTotal,3\n", '"Total"', "last row"),
        ("g,n\na,1\na ,2\n", '"a "', "strip.white"),
        ("w;n\n61,5;1.200\n2,25;35\n", '"61,5"', "in thousands"),
    ],
)
def test_doubtful_cells_are_kept_and_named(read, content, kept, advice):
    _, printed, errors = read(content)
    assert kept in printed
    assert advice in errors


@pytest.mark.parametrize(
    ("content", "call", "cause"),
    [
        ("a\né\n".encode("latin-1"), 'read.csv("f.csv")', "fileEncoding"),
        ("a\n".encode("utf-16-le"), 'read.csv("f.csv")', "fileEncoding"),
        ("a\n", 'read.csv("f.csv", fileEncoding = "klingon")', "unsupported conversion"),
        ("a;b\n1,234;2\n", 'read.csv("f.csv")', "decimal mark or a thousands separator"),
        ("1,5\n2,5\n", 'read.table("f.csv")', "two numbers or one"),
        ("a,b\n" + "1,2\n" * 2000 + "1,2,3\n", 'read.csv("f.csv")', "line 2002 has 3 fields"),
        ("1 2\n" * 2000 + "1\n", 'read.table("f.csv")', "line 2001 did not have 2 elements"),
        ('a,b\n1,"x\n2,y\n', 'read.csv("f.csv")', "line 2 is never closed"),
        ("a\nx\n", 'read.csv("f.csv", colClasses = "numeric")', "expected 'a real', got 'x'"),
        ("a b c\n" + "1 x\n" * 2000, 'read.table("f.csv", TRUE)', "line 2 did not have 3"),
        ("", 'read.csv("f.csv")', "no lines available"),
        (PLAIN, 'read.csv("ff.csv")', "Did you mean 'f.csv'?"),
        (PLAIN, 'read.csv("C:/Users/me/f.csv")', "Did you mean 'f.csv'?"),
        (PLAIN, 'readRDS("f.csv")', "not a whole file of saved R data"),
        (PLAIN, 'readxl::read_excel("f.csv")', "not an Excel workbook"),
        (PLAIN, 'saveRDS(mean, "m.rds")', "saves and loads data"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_refused_by_its_cause(read, content, call, cause):
    is_clean, _, errors = read(content, call)
    assert not is_clean
    assert cause in errors


CELLS = [
    ["1", "-2", "NA", "", "007", "+3"],
    ["1", "3000000000", "99999999999999999999"],
    ["0.1234567890123456789", "1e-3", "Inf", "2.0", "", "NA", " 4.5"],
    ["1", "NaN", "0x1F"],
    ["T", "FALSE", "NA", ""],
    ["TRUE", "FALSE"],
    ["True", "False"],
    ["a", "", "NA", '"x,""y"""', '"two\nlines"', "é", '"7"'],
    ["", "NA"],
]


@pytest.mark.parametrize("seed", range(40))
def test_pandas_and_the_splitter_agree(read, monkeypatch, seed):
    draw = random.Random(seed)
    sep, reader = draw.choice([(",", "read.csv"), ("\t", "read.delim"), (" ", "read.table")])
    pools = [[c for c in pool if c or sep != " "] for pool in draw.choices(CELLS, k=4)]
    rows = [sep.join(map(draw.choice, pools)).replace('""', "") for _ in range(6)]
    content, call = "\n".join([sep.join("abcd"), *rows]), f'{reader}("f.csv", header = TRUE)'
    split = read(content, call)
    monkeypatch.setattr(columns, "_LONG_TEXT", 0)
    assert split[0]
    assert read(content, call) == split


def test_a_url_is_read_like_a_file(tmp_path, read, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    expected = read(PLAIN)[1]
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/f.csv"
        try:
            assert run_r(f'dput(read.csv("{url}"))')[1] == expected
            assert run_r(f'dput(read.csv(url("{url}")))')[1] == expected
            assert run_r(f'download.file("{url}", "g"); dput(read.csv("g"))')[1] == expected
            assert "404" in run_r(f'read.csv("{url}x")')[2].partition("cannot open")[2]
        finally:
            server.shutdown()


@pytest.mark.parametrize("sep", [";", "\t"])
def test_readr_reads_whole_numbers_under_another_separator(read, sep):
    call = 'as.list(readr::read_csv("f.csv"))[1:3]'
    assert read(PLAIN.replace(",", sep), call)[:2] == read(PLAIN, call)[:2]


def test_readr_names_the_cell_that_spoils_a_column(read):
    assert 'na = c("NA", "?")' in read("x\n1\n?\n3\n", 'readr::read_csv("f.csv")')[2]


def test_any_text_is_read_or_refused_by_its_cause(read):
    pieces = [*"a1,,;\t \"'#é\\\n\n\r", "2.5", "3,5", "NA", "1,000", "1e400", "2024-01-01"]
    readers = ["read.csv", "read.csv2", "read.table", "read.delim", "scan"]
    readers += ["readr::read_csv", "readr::read_csv2", "readr::read_table", "readr::read_delim"]
    generator = random.Random(1)
    for _ in range(60):
        content = "".join(generator.choices(pieces, k=generator.randrange(25)))
        for reader in readers:
            assert "invalid arguments" not in read(content, f'{reader}("f.csv")')[2], content


@pytest.mark.parametrize("name", ["f.csv.gz", "f.rds", "f.xlsx"])
def test_a_damaged_file_is_read_or_refused_by_its_cause(tmp_path, name):
    table = pd.DataFrame({"x": range(30)})
    if name == "f.rds":
        run_r('saveRDS(cars, "f.rds")')
    else:
        (table.to_excel if name == "f.xlsx" else table.to_csv)(name)
    reader = {"f.csv.gz": "read.csv", "f.rds": "readRDS", "f.xlsx": "readxl::read_excel"}[name]
    whole = (tmp_path / name).read_bytes()
    for at in range(0, len(whole), len(whole) // 20):
        (tmp_path / name).write_bytes(whole[:at] + b"\xff" + whole[at + 1 :])
        assert "invalid arguments" not in run_r(f'x <- {reader}("{name}")')[2]

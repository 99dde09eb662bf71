import datetime

import openpyxl
import pytest
import xlwt

from tests.conftest import run_r

HEADER = ["x", "g"]
ROWS = [[1, " a "], [2.5, None]]
EXPECTED = 'list(x = c(1, 2.5), g = c("a", NA))\n'


def new_workbook(rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.create_sheet("other").append(["k"])
    return workbook


def old_workbook(rows):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Sheet")
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            shown_as = "yyyy-mm-dd" if isinstance(cell, datetime.datetime) else "General"
            sheet.write(down, across, cell, xlwt.easyxf(num_format_str=shown_as))
    workbook.add_sheet("other").write(0, 0, "k")
    return workbook


@pytest.fixture(params=[new_workbook, old_workbook])
def read(tmp_path, request):
    def read(rows, arguments="", shown="dput(as.list(d))"):
        request.param(rows).save(path := tmp_path / "book")
        return run_r(f'f <- "{path.as_posix()}"; d <- readxl::read_excel(f{arguments}); {shown}')

    return read


@pytest.mark.parametrize(
    ("rows", "arguments", "advice"),
    [
        ([HEADER, *ROWS], "", ""),
        ([[None], *([None, *row] for row in (HEADER, *ROWS))], "", ""),
        ([["Title"], [], HEADER, *ROWS], "", "title"),
        ([HEADER, ROWS[0], [], ROWS[1]], "", "1 row of empty cells"),
        ([["u", "v"], HEADER, *ROWS, [9, "z"]], ", skip = 1, n_max = 2", ""),
        ([["u", "v"], HEADER, *ROWS, [9, "z"]], ', range = "Sheet!A2:B4"', ""),
        (ROWS, ', col_names = c("x", "g")', ""),
        ([HEADER, ROWS[0], [2.5, "?"]], ', na = "?"', ""),
        ([HEADER, ROWS[0], [2.5, "#N/A"]], "", ""),
        ([[*HEADER, "z"], ["1", "a"], [2.5]], ', col_types = c("numeric", "text", "skip")', ""),
    ],
)
def test_the_table_is_found(read, rows, arguments, advice):
    _, printed, errors = read(rows, arguments)
    assert printed == EXPECTED
    assert advice in errors if advice else not errors


def test_types_names_and_sheets(read):
    rows = [["a", "a", None], [datetime.datetime(2020, 1, 2, 3, 4), True, 1], [None, False, "?"]]
    shown = "cat(class(d)[1], names(d), format(d[[1]]), d[[2]], d[[3]], readxl::excel_sheets(f))"
    expected = "tbl_df a...1 a...2 ...3 2020-01-02 03:04:00 NA TRUE FALSE 1 ? Sheet other"
    assert read(rows, shown=shown)[1] == expected


def test_a_missing_sheet_names_the_others(read):
    assert "The sheets are: Sheet, other." in read([HEADER], ', sheet = "third"')[2]

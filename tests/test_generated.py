"""The files that are written from the registry are current."""

from rlike.runtime.absent import WELL_KNOWN
from rlike.runtime.lookup import packages
from rlike.runtime.registry import load_library
from tools import write_reference, write_stubs


def test_the_stub_file_is_current():
    assert write_stubs.STUB.read_text(encoding="utf-8") == write_stubs.stub_text()


def test_the_reference_is_current():
    assert write_reference.PAGE.read_text(encoding="utf-8") == write_reference.reference_text()


def test_no_function_is_said_to_be_absent_that_is_there():
    load_library()
    there = {(package, name) for package, contents in packages.items() for name in contents}
    absent = {(package, name) for package, names in WELL_KNOWN.items() for name in names.split()}
    assert not there & absent

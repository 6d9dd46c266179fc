"""A record's names are never changed by a wrong guess at its encoding."""

import pytest

from games.files.records.reader import NotARecordError, read_each


def test_a_record_in_another_code_page_is_refused_with_its_line():
    with pytest.raises(NotARecordError, match=r"Line 2: .*Save the file as UTF-8"):
        read_each('{"players":\n["Ante Perić"]}'.encode("cp1250"), str)


def test_an_accent_at_the_end_of_a_long_file_is_read():
    assert read_each((" " * 250_000 + '"Nicolò"').encode(), str) == ["Nicolò"]

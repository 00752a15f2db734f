from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl import UsageError
from cdp_repl.features.data.grid import Grid
from cdp_repl.features.data.sheet import Sheet


def converted(cells, **options):
    sheet = Sheet(Grid(["n"], [[cell] for cell in cells], len(cells)), "", "", evidence="all")
    return sheet.to_pandas(**options)["n"].tolist()


@pytest.mark.parametrize(
    "cells",
    [
        "3.10 3.1",
        "3.9 3.10",
        "3.10 3.11 3.12",
        "1.200 950",
        "1.234 5",
        "1 1.0",
        "007 8",
        "123456789012.123456789 1",
        "9007199254740993",
        "1,200",
    ],
)
def test_a_column_that_could_lose_something_stays_text(cells):
    assert converted(cells.split()) == cells.split()


@pytest.mark.parametrize("cells", ["9.50 6.00", "1.234 0.125", "2.0 2.5", "-7 4.5", "0.1 0.7"])
def test_plain_numbers_become_numbers(cells):
    assert converted(cells.split()) == [float(cell) for cell in cells.split()]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(st.decimals(-(10**9), 10**9, places=3), min_size=1, max_size=3),
    st.sampled_from(["de", "en", "fr", "de-CH", "en-IN", "pt-BR", "sv", "pl"]),
)
def test_numbers_are_read_as_their_language_writes_them(numbers, locale):
    cells = [format_decimal(each, locale=locale.replace("-", "_")) for each in numbers]
    assert [Decimal(str(each)) for each in converted(cells, locale=locale)] == numbers


def test_a_locale_takes_only_its_own_numbers():
    assert converted(["3.10", "1.200"], locale="de") == ["3.10", "1.200"]
    assert converted(["1 200,50"], locale="fr") == [1200.5]
    with pytest.raises(UsageError, match="no locale"):
        converted(["1"], locale="German")

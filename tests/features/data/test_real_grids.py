"""`table` and `extract` on applications that others wrote, held to those applications' data."""

import pytest

from tests.support.django_admin import DjangoAdmin
from tests.support.grids import app_url, records

ROWS = records(160, columns=10)
NEXT = '[aria-label="Next Page"]'
GRIDS = {
    "AG Grid, pinned columns, late rows": (
        "ag-grid",
        {"pinned": True, "late": 150, "cacheBlockSize": 60},
        {"all": True},
    ),
    "AG Grid, virtual pages": (
        "ag-grid",
        {"pagination": True, "paginationPageSize": 100},
        {"next": NEXT},
    ),
    "Ant Design, virtual with no roles": (
        "antd",
        {"virtual": True, "pagination": False, "scroll": {"x": 2000, "y": 500}},
        {"all": True},
    ),
    "Ant Design, a fixed header and a pager": (
        "antd",
        {"pagination": {"pageSize": 50}, "scroll": {"x": 2000, "y": 400}},
        {"next": NEXT},
    ),
    "TanStack Virtual, both axes, no indexes, uneven rows": ("tanstack", {}, {"all": True}),
}


@pytest.mark.parametrize("name", GRIDS)
def test_every_row_and_column_comes_once_and_in_order(page, site, name):
    library, options, flags = GRIDS[name]
    page.open(app_url(site, library, ROWS, **options))
    page.wait(text="r1c1")
    drawn = page.table()
    assert (drawn.complete, drawn[0]["C1"]) == (False, "r0c1")
    whole = page.table(**flags)
    assert whole == ROWS
    assert whole.complete, whole.note


def test_a_pinned_row_comes_once_and_the_grid_is_left_where_it_was(page, site):
    rows, total = records(60, columns=3), {"C0": "sum", "C1": "1", "C2": "2"}
    page.open(app_url(site, "ag-grid", rows, pinnedBottomRowData=[total]))
    page.wait(text="r1c1")
    page.eval("document.querySelector('[role=grid]').scrollTop = 900")
    whole = page.table(all=True)
    assert (whole, whole.complete) == ([*rows, total], True)
    assert page.eval("document.querySelector('[role=grid]').scrollTop") == 900


def test_a_virtual_list_of_cards(page, site):
    page.open(app_url(site, "tanstack", ROWS, cards=True))
    assert not page.extract("article", C0="h3").complete
    cards = page.extract("article", C0="h3", C1="p", all=True)
    assert cards == [{"C0": row["C0"], "C1": row["C1"]} for row in ROWS]
    assert cards.complete, cards.note


def test_djangos_admin_is_followed_to_its_last_page(page):
    with DjangoAdmin() as admin:
        admin.log_in(page)
        page.open(f"{admin.url}auth/user/")
        assert len(page.table("#result_list")) == 100
        assert not page.table("#result_list").complete
        # Django 5's markup, and then that of 6.
        following = ".paginator :is(.this-page + a, li:has([aria-current]) + li a)"
        users = page.table("#result_list", next=following)
    assert [[user["Username"], user["Email address"]] for user in users] == admin.users
    assert users.complete, users.note
    assert "false" not in users[0]

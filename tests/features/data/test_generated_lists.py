"""Generated grids, feeds and pagers: the rows are right, or the sheet says that they may not be."""

import pytest

from cdp_repl.features.data import scan
from tests.support.lists import generate, served


def is_read_whole(page, case):
    page.wait(fn="window.isReady")
    drawn, whole = case.read(page, whole=False), case.read(page, whole=True)
    for sheet in (drawn, whole):
        assert sheet.complete == bool(sheet.evidence)
        assert not sheet.complete or sheet == case.records, case.traits
    if case.traits.get("fails") and not whole.complete:
        return whole.failed and whole == case.records[: len(whole)]
    return whole.complete


def test_a_sample(session, site, monkeypatch):
    monkeypatch.setattr(scan, "END_TIMEOUT", 0.5)
    quick = {"count": 45, "delay": 35, "latency": 30}
    with served(site) as url_of:
        cases = {url_of(case): case for case in (generate(seed, **quick) for seed in range(10))}
        visits = session.map(lambda page: is_read_whole(page, cases[page.get_url()]), cases, tabs=3)
    assert all(visits.values)


@pytest.mark.wide
@pytest.mark.timeout(1800)
def test_none_is_falsely_complete_and_nearly_all_are_read_whole(session, site):
    with served(site) as url_of:
        cases = {url_of(case): case for case in map(generate, range(200))}
        visits = session.map(lambda page: is_read_whole(page, cases[page.get_url()]), cases, tabs=3)
    assert sum(visits.values) >= 0.95 * len(cases)

"""The default timeout is checked wherever it can be set."""

import math
from fractions import Fraction

import pytest

import cdp_repl

BAD = [-1, 0, math.nan, math.inf, pytest.param(10**400, id="huge"), "5", "soon", None, True]


@pytest.mark.parametrize("value", BAD)
def test_the_attribute_refuses_a_bad_timeout_and_keeps_the_old_one(value):
    session = cdp_repl.Session()
    session.timeout = 7
    with pytest.raises(cdp_repl.UsageError, match="positive number of seconds"):
        session.timeout = value
    assert session.timeout == 7


def test_close_works_after_a_refusal(own_session):
    own_session.timeout = Fraction(41, 2)
    with pytest.raises(cdp_repl.UsageError):
        own_session.timeout = -1
    assert own_session.page.eval("1 + 1") == 2
    own_session.close()
    assert not own_session.connected


@pytest.mark.parametrize("value", ["-1", "0", "float('nan')", "float('inf')", "'soon'"])
def test_config_refuses_a_bad_timeout(run, offline, capsys, caplog, value):
    run("%config CDPMagics.timeout = 7")
    offline.run_cell(f"%config CDPMagics.timeout = {value}")
    assert "timeout" in "".join(capsys.readouterr()) + caplog.text
    assert run("session.timeout") == 7


@pytest.mark.parametrize("text", ["-1", "0", "nan", "inf", "soon"])
def test_the_environment_variable_refuses_one(monkeypatch, text):
    monkeypatch.setenv("CDP_REPL_TIMEOUT", text)
    with pytest.raises(cdp_repl.UsageError, match="CDP_REPL_TIMEOUT"):
        cdp_repl.Session()

"""`search` and `doc`, which need no browser."""

import pytest

from cdp_repl import UsageError, commands, schema
from cdp_repl.devtools.protocol_docs import doc, search
from cdp_repl.render.terminal import drawn


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("screenshot", "Page.captureScreenshot"),
        ("cookie delete", "Network.deleteCookies"),
        ("PDF", "Page.printToPDF"),
        ("response body", "getResponseBody"),
        ("Page.navigate", "Page.navigate"),
        ("cpu throttling", "Emulation.setCPUThrottlingRate"),
        ("bypassCSP", "Page.setBypassCSP"),
    ],
)
def test_search_puts_the_obvious_answer_first(words, best):
    assert commands.run(None, f"search {words}").value[0]["name"].endswith(best)


def test_search_reaches_parameters_and_says_when_nothing_matches():
    assert "Runtime.evaluate" in [row["name"] for row in search("replMode")]
    assert str(search("zebra")) == "No results. Try fewer or shorter words."
    with pytest.raises(UsageError):
        search("...")


def test_doc_gives_parameters_enum_values_and_results():
    outcome = commands.run(None, "doc Page.navigate")
    url, _, transition, *_ = outcome.data["parameters"]
    assert (url["name"], url["optional"]) == ("url", False)
    assert "typed" in transition["enum"]
    for shown in (outcome.text, drawn(outcome.value, 200), outcome.value._repr_html_()):
        assert all(word in shown for word in ("referrer?", "address_bar", "errorText"))


def test_doc_of_a_domain_lists_every_member():
    shown = doc("Network")._repr_html_()
    assert all(name in shown for name in schema.method_names("Network"))
    assert "[retired]" in shown


def test_doc_finds_a_name_that_is_unambiguous_and_suggests_otherwise():
    assert doc("printtopdf").to_json()["name"] == "Page.printToPDF"
    with pytest.raises(UsageError, match=r"Fetch\.getResponseBody or Network\.getResponseBody"):
        doc("getResponseBody")
    with pytest.raises(UsageError, match=r"Did you mean Page\.navigate"):
        doc("Page.navigat")

import pytest

from cdp_repl.devtools.debugger.syntax import Syntax


@pytest.mark.parametrize(
    ("js", "renamed"),
    [
        ("rate + a.rate + 'rate'", "e + a.rate + 'rate'"),
        ("f({rate}, `😀${rate}`)", "f({rate: e}, `😀${e}`)"),
        ("xs.map(e => e * rate)", "xs.map(e$local => e$local * e)"),
        ("xs.map(({rate}) => rate)", "xs.map(({rate}) => rate)"),
        ("for (const rate of xs) f(rate); rate", "for (const rate of xs) f(rate); e"),
    ],
)
def test_only_free_variables_are_renamed(js, renamed):
    assert Syntax(js).renamed({"rate": "e"}) == renamed


def test_declarations_are_those_in_scope_innermost_first():
    js = "import {x as a} from 'm'; function b(c, {d: [e] = []}) { g(z => z); { let c; HERE } if (1) { var f } }"  # noqa: E501
    found = Syntax(js).declarations(js.index("HERE"))
    assert found[0] == ("c", js.index("c; HERE"), len(js))
    assert sorted(each.name for each in found) == list("abccef")

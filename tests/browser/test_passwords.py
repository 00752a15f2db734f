import base64
import html
import json
from urllib.parse import quote, quote_plus

from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl.browser.passwords import KnownPasswords


def knowing(password):
    known = KnownPasswords()
    known.add_typed(password, "field")
    return known


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.text("a7 \"\\/&<%+'é€😀", max_size=6))
def test_a_password_is_hidden_in_encodings_inside_one_another(middle):
    password = f"plum{middle}-quince"
    known = knowing(password)
    once = json.dumps({"p": password})
    for text in (
        *(quote(password), quote_plus(quote_plus(password)), html.escape(password)),
        *(once, json.dumps(once), quote(once), quote_plus(json.dumps(once))),
    ):
        assert "quince" not in known.hide(text)
    for user in "a", "an", "ann":
        assert "REDACTED" in known.hide(base64.b64encode(f"{user}:{password}".encode()).decode())


def test_a_common_password_is_hidden_only_as_a_whole_value():
    hide = knowing("admin").hide
    assert hide("/admin/?psw=admin&as=administrator") == "/admin/?psw=REDACTED&as=administrator"
    assert hide('{"admin": true, "psw": "admin"}') == '{"admin": true, "psw": "REDACTED"}'

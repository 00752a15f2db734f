import base64
import html
import json
import random
import string
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cdp_repl.errors import Error
from cdp_repl.redaction import CONTENT, DATA, DEFAULT, KNOWN, REVEALED
from cdp_repl.redaction.fields import learn_headers, learn_url
from cdp_repl.redaction.known import LIMITS
from cdp_repl.text import shortened

TOKEN = "k7Qz0pLm2Xv9Rt4Bn6Wy"


def typed(text, field=""):
    KNOWN.add_typed(text, object(), field)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.text("a7 \"\\/&<%+'é€😀", max_size=6))
def test_a_password_is_hidden_in_encodings_inside_one_another(middle):
    KNOWN.clear()
    typed(password := f"plum{middle}-quince")
    once = json.dumps({"p": password})
    for text in (
        *(quote(password), quote_plus(quote_plus(password)), html.escape(password)),
        *(once, json.dumps(once), quote(once), quote_plus(json.dumps(once)), html.escape(once)),
    ):
        assert "quince" not in DATA.text(text)
    for user in "a", "an", "ann":
        assert "REDACTED" in DATA.text(base64.b64encode(f"{user}:{password}".encode()).decode())


def test_many_tokens_are_each_found_and_nothing_else_changes():
    chance = random.Random(1)
    letters = string.ascii_letters + string.digits + "+/-_."
    tokens = ["t7" + "".join(chance.choices(letters, k=chance.randint(8, 60))) for _ in range(200)]
    for token in tokens:
        learn_headers({"Authorization": f"Bearer {token}"})
    for token in tokens:
        for spelled in (token, quote(token, safe=""), token.replace("/", "\\/")):
            lead = "é id_" + "x" * chance.randrange(9)
            assert CONTENT.text(f"{lead}{spelled}x, {TOKEN}") == f"{lead}REDACTEDx, {TOKEN}"


def test_a_secret_that_was_cut_short_is_hidden():
    typed(password := "correct-horse-battery-staple")
    for limit in range(12, 34):
        assert "corr" not in DEFAULT.text(shortened(f"typed {password}", limit))
    assert DEFAULT.text("a: 'correct-ho…ry-staple'") == "a: 'REDACTED…'"
    KNOWN.add(TOKEN, "sent")
    assert CONTENT.text(f"after {TOKEN[:7]}…") == "after REDACTED…"
    assert DEFAULT.text("correctly…") == "correctly…"


def test_an_ordinary_password_is_hidden_only_where_it_was_sent():
    typed("admin")
    assert DEFAULT.text("/admin/?psw=admin&as=administrator") == (
        "/admin/?psw=REDACTED&as=administrator"
    )
    body = '{"admin": true, "x": "admin"}'
    assert DEFAULT.body(body, "json") == '{"admin": true, "x": "REDACTED"}'
    assert DEFAULT.body(body, "json", sent=False) == DEFAULT.text(body) == body


def test_a_longer_ordinary_password_is_hidden_in_messages_but_not_in_a_pages_words():
    typed("sunshine")
    said = 'typed = "sunshine" at /sunshine/sunshine.js'
    assert DEFAULT.text(said) == 'typed = "REDACTED" at /sunshine/sunshine.js'
    assert CONTENT.text("A day of sunshine") == "A day of sunshine"


def test_a_cards_code_leaves_other_numbers_alone():
    typed("123", "c")
    assert DEFAULT.text("123 rows at /123?id=123&c=123") == "123 rows at /123?id=123&c=REDACTED"
    assert json.loads(DEFAULT.body('{"x": 123, "y": 1234}', "json")) == {"x": "REDACTED", "y": 1234}


def test_a_card_number_is_hidden_however_it_is_grouped():
    typed("4242-4242-4242-4242")
    assert DATA.text("4242424242424242, 4242 4242 4242 4242") == "REDACTED, REDACTED"


def test_a_token_is_hidden_unless_it_was_asked_for_and_a_setting_never():
    learn_headers({"Cookie": f"sid={TOKEN}; cart=5f2c9a7e11d04b6a8c3e; auth=true"})
    learn_url("https://shop.test/?key=A1b2C3d4E5f6G7h8I9&pageToken=Zz9Yy8Xx7Ww6Vv5U")
    kept = "5f2c9a7e11d04b6a8c3e true A1b2C3d4E5f6G7h8I9 Zz9Yy8Xx7Ww6Vv5U"
    assert DEFAULT.text(f"{TOKEN} {kept}") == f"REDACTED {kept}"
    assert DATA.text(TOKEN) == REVEALED.text(TOKEN) == TOKEN


def test_a_flood_of_tokens_is_bounded_and_spares_the_one_in_use():
    for number in range(1000):
        learn_headers({"Authorization": TOKEN, "X-Csrf-Token": f"nonce-{number:012}"})
    assert len(KNOWN.values("sent")) == LIMITS["sent"]
    assert CONTENT.text(TOKEN) == "REDACTED"


@pytest.mark.parametrize(
    ("url", "hidden"),
    [
        ("/back?code=a1b2c3&state=x", True),
        (f"/maps?key={TOKEN}", True),
        ("/back#access_token=a1", True),
        ("https://ann:pw@a.test/", True),
        ("/tax?code=US&state=CA", False),
        ("/item?key=summer-sale-2024-banner&tokenizer=bpe", False),
    ],
)
def test_a_url_is_judged_by_its_names_and_values(url, hidden):
    assert (DEFAULT.url(url) != url) == hidden


def test_free_text_needs_a_secret_name_and_a_value_like_a_secret():
    assert DEFAULT.text(f'{{userToken: "{TOKEN}"}}') == '{userToken: "REDACTED"}'
    for text in (
        f'{{id: "{TOKEN}"}}',
        "password: required",
        "const token = readToken2(x)",
        "http://user:password@host",
    ):
        assert DEFAULT.text(text) == text


def test_an_error_has_no_secret_whoever_sets_its_text():
    KNOWN.add("plum-7-quince", "stored")
    error = Error("At /?p=plum-7-quince")
    error.hint += "Try plum-7-quince."
    assert (error.args, error.hint) == (("At /?p=REDACTED",), "Try REDACTED.")

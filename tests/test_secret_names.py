import pytest

from cdp_repl.secret_names import is_password_name, is_secret_name, may_be_secret_name

PASSWORDS = """password user[password] passwordConfirmation password2 newPasswd j_password pwd
PIN otp
cardNumber card[cvc] cc-number cvv2 securityCode one-time-code mfa_code 2faCode pass"""
TOKENS = """Authorization Proxy-Authorization Cookie Set-Cookie userToken X-Hub-Token token
X-CSRFToken
csrfmiddlewaretoken __RequestVerificationToken SAMLResponse X-Amz-Signature X-Amz-Credential apikey
X-Hub-Signature-256 X-API-Key Ocp-Apim-Subscription-Key sessionKey client_secret PHPSESSID X-Auth
X-Session-Id id_token code_verifier client_assertion jwt _csrf AWS_SECRET_ACCESS_KEY tokenValue"""
ORDINARY = """tokenizer token_type max_tokens token_endpoint X-Continuation-Token nextPageToken
pagetoken NextToken $skiptoken Idempotency-Key Sec-WebSocket-Key author passenger compass bypass
shipping spin hasPassword password_policy Access-Control-Allow-Credentials WWW-Authenticate
secretary keyboard sortKey postal_code code key Content-Type X-Request-Id"""


@pytest.mark.parametrize(
    ("names", "secret", "password"),
    [(PASSWORDS, True, True), (TOKENS, True, False), (ORDINARY, False, False)],
    ids=["passwords", "tokens", "ordinary"],
)
def test_a_name_is_judged_by_its_words(names, secret, password):
    judged = {name: (is_secret_name(name), is_password_name(name)) for name in names.split()}
    assert {name for name, got in judged.items() if got != (secret, password)} == set()


def test_some_names_leave_it_to_the_value():
    assert all(map(may_be_secret_name, ["code", "key", "sig", "connect.sid", "ticket"]))
    assert not any(map(may_be_secret_name, ["barcode", "monkey", "design", ""]))

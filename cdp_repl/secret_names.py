"""Which names of headers, fields and variables stand for a secret, judged by their words.

The last word says what a thing is: `userToken` is a token; `token_type` and `tokenizer` are not.
"""

import functools
import re

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")  # digits only separate words
# Last words that leave the meaning to the word before them, as in `password_confirmation`.
_FILLER = re.compile(
    r"(_(value|val|string|str|text|data|header|raw|plain|hash|hex|base|b|v|sha|md|bin|input|field"
    r"|confirm|confirmation|again|repeat|retype|new|old|current))+$"
)
# A question or a setting about a secret, as in `hasPassword` or `Access-Control-Allow-Credentials`.
_ABOUT = re.compile(r"^(is|has|needs?|requires?|show|hide|use|with|max|min|num)_|(^|_)allow_")
# Long words also count at the end of a run-together name, as in `csrfmiddlewaretoken`.
_PASSWORD = re.compile(
    r"(pass_?(word|wd|phrase|code)|(card|cc)_?(num|number|no)|credit_?card"
    r"|(security|verification|recovery|backup|one_?time|sms|mfa|fa|otp|pin|card)_?codes?"
    r"|(^|_)(pass|pwd?|pin|[th]?otp|cvv|cvc|csc))$"
)
_TOKEN = re.compile(
    r"(token|secret|authori[sz]ation|authentication|cookie|credentials?|signature|assertion"
    r"|(api|access|secret|private|session|auth|client|app|application|subscription|licen[cs]e"
    r"|signing|encryption|master|admin|account|consumer|functions|service|security|shared)_?key"
    r"|sess(ion)?_?id|saml_?(response|art)|code_?verifier|(auth|authorization|device)_?code"
    r"|(^|_)(auth|jwt|bearer|csrf|xsrf|hmac|dpop))$"
)
# Tokens that mark a place in a list, or one request, and sign nobody in.
_POSITION = re.compile(
    r"(page|paging|pagination|continuation|continue|cursor|next|prev|previous|skip|scroll|sync"
    r"|delta|resume|resumption|change|offset|start|after|before|forward|backward|idempotency"
    r"|cancel|cancellation|correlation|design)_?token$"
)
_AMBIGUOUS = re.compile(r"(^|_)(code|key|sig|sid|session|ticket)$")


def _words(name: str) -> str:
    return _FILLER.sub("", "_".join(_WORD.findall(name)).lower())


@functools.lru_cache(maxsize=4096)
def is_password_name(name: str) -> bool:
    """Whether it names a secret that a person types: a password, a card or a one-time code."""
    words = _words(name)
    return bool(_PASSWORD.search(words)) and not _ABOUT.search(words)


@functools.lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    """Whether it names a password, or a credential such as a token, an API key or a cookie."""
    words = _words(name)
    is_token = _TOKEN.search(words) and not _POSITION.search(words) and not _ABOUT.search(words)
    return bool(is_token) or is_password_name(name)


@functools.lru_cache(maxsize=4096)
def may_be_secret_name(name: str) -> bool:
    """Whether only the value can tell: `code` is an OAuth code, or a country's."""
    return bool(_AMBIGUOUS.search(_words(name)))

"""Chrome's issues in words. It sends only codes, and DevTools keeps the texts."""

import re
from dataclasses import dataclass
from typing import Literal
from weakref import ReferenceType

from cdp_repl.browser.frames import Frame
from cdp_repl.features.network.blocked_cookies import BlockedCookie, cookie_reason, name_in
from cdp_repl.redaction import DEFAULT
from cdp_repl.text import quoted, shortened
from cdp_repl.wire.connection import Json

Level = Literal["error", "warning"]

_ALLOW = "Access-Control-Allow"
_CORS = {
    "MissingAllowOriginHeader": f"has no {_ALLOW}-Origin",
    "WildcardOriginNotAllowed": f"has {_ALLOW}-Origin: *, which allows no credentials",
    "MultipleAllowOriginValues": f"has several values of {_ALLOW}-Origin",
    "InvalidAllowOriginValue": f"has an {_ALLOW}-Origin that is not a valid origin",
    "AllowOriginMismatch": f"has another origin in {_ALLOW}-Origin",
    "InvalidAllowCredentials": f"lacks {_ALLOW}-Credentials: true",
    "InvalidStatus": "has a status that is not 2xx",
    "DisallowedRedirect": "is a redirect",
    "MethodDisallowedByPreflightResponse": f"lacks the method in {_ALLOW}-Methods",
    "HeaderDisallowedByPreflightResponse": f"lacks a header in {_ALLOW}-Headers",
}
_VIOLATIONS = {
    "kInlineViolation": "inline code",
    "kEvalViolation": "eval",
    "kWasmEvalViolation": "WebAssembly",
    "kTrustedTypesSinkViolation": "a plain string where a Trusted Type is needed",
    "kTrustedTypesPolicyViolation": "a Trusted Types policy",
}
_SENTENCES = {
    "FormLabelForNameError": "A label's `for` gives a field's name, and must give its id.",
    "FormLabelForMatchesNonExistingIdError": (
        "A label's `for` does not match the id of any element."
    ),
    "FormLabelHasNeitherForNorNestedInputError": "A label has no `for` and contains no field.",
    "FormDuplicateIdForInputError": "Several fields of a form have the same id.",
    "FormInputWithNoLabelError": "A field has no label.",
    "FormEmptyIdAndNameAttributesForInputError": "A field has no id and no name, for autofill.",
    "FormAutocompleteAttributeEmptyError": "A field's `autocomplete` is empty.",
    "FormAriaLabelledByToNonExistingIdError": (
        "An `aria-labelledby` does not match the id of any element."
    ),
    "FormInputAssignedAutocompleteValueToIdOrNameAttributeError": "A field has no `autocomplete`.",
    "FormInputHasWrongButWellIntendedAutocompleteValueError": "An `autocomplete` is misspelled.",
    "ResponseWasBlockedByORB": (
        "A cross-origin response was blocked, because its content type does not fit how it is used."
    ),
    "LateImportRule": "An @import comes after other rules, and is ignored.",
    "RequestFailed": "A style sheet failed to load.",
    "QuirksMode": "The document has no standard doctype, so it is laid out in quirks mode.",
    "LazyLoadImage": "A lazy image has no width and height, so it may shift the layout.",
    "DocumentCookie": "Reading document.cookie blocks the page while the browser is asked.",
    "NavigatorUserAgent": "The page reads navigator.userAgent, most of which is frozen.",
    "CorpNotSameOrigin": "Cross-Origin-Resource-Policy: same-origin blocked a response.",
    "CorpNotSameSite": "Cross-Origin-Resource-Policy: same-site blocked a response.",
    "CoepFrameResourceNeedsCoepHeader": "A frame was blocked, as it lacks the page's COEP header.",
}


@dataclass
class Reported:
    """One issue as it came.

    Attributes:
        breaks_page: The browser blocked something of the page's own, so an action tells of it.
        stack: The place in the source, as one frame in V8's words.
        node: The element's `backendNodeId`, in the document of `frame` that has `loader_id`.
    """

    kind: str
    level: Level
    text: str
    breaks_page: bool = False
    request_id: str = ""
    url: str = ""
    stack: str = ""
    node: int = 0
    frame_id: str = ""
    frame: ReferenceType[Frame] | None = None
    loader_id: str = ""


def of_cookie(cookie: BlockedCookie, request_id: str) -> Reported:
    # Most pages have trackers whose cookies are blocked, and work as they should.
    is_own = not re.search("cross-site|third-party|settings", cookie.reason)
    return Reported("cookie", "error", str(cookie), is_own, request_id)


def of_issue(issue: Json) -> Reported | None:
    """None for one that is heard of in another way."""
    code = issue["code"].removesuffix("Issue")
    details: Json = next(iter(issue["details"].values()), {})
    request = details.get("request") or details.get("failedRequestInfo") or {}
    request_id = request.get("requestId", "")
    if not (reported := _worded(code, details, request_id)):
        return None
    reported.request_id, reported.url = request_id, request.get("url") or details.get("url", "")
    if (at := details.get("sourceCodeLocation") or details.get("location")) and at.get("url"):
        reported.stack = f"at {shortened(at['url'], 2000)}:{at['lineNumber'] + 1}"
        reported.stack += f":{at['columnNumber'] + 1}"
    reported.node = details.get("violatingNodeId") or details.get("nodeId") or 0
    reported.frame_id = details.get("frameId", "")
    return reported


def _worded(code: str, details: Json, request_id: str) -> Reported | None:
    if code == "Cookie":
        return _cookie(details, request_id)
    if code == "Cors":
        return _blocking("CORS", _cors(details), details["isWarning"])
    if code == "ContentSecurityPolicy":
        kind, url = details["contentSecurityPolicyViolationType"], details.get("blockedURL")
        what = _url(url) if url else _VIOLATIONS.get(kind, _words(kind[1:]))
        does = "would block" if details["isReportOnly"] else "blocked"
        text = f"The content security policy's {details['violatedDirective']} {does} {what}."
        return _blocking("CSP", text, details["isReportOnly"])
    if code == "MixedContent":
        status = _words(details["resolutionStatus"].removeprefix("MixedContent"))
        outcome = "loaded" if status == "warning" else status
        text = f"{_url(details['insecureURL'])} is plain HTTP on an HTTPS page, and was {outcome}."
        return _blocking("mixed content", text, status != "blocked")
    if code == "Deprecation":
        return Reported("deprecation", "warning", f"The page uses {details['type']}.")
    # The rest have at most one code that says why.
    causes = (it for key, it in details.items() if re.search("(?i)(reason|error|type|info)$", key))
    cause = next((each for each in causes if isinstance(each, str)), code)
    text = _SENTENCES.get(cause) or f"{_words(cause).capitalize()}."
    if code == "BlockedByResponse" or cause in ("ResponseWasBlockedByORB", "RequestFailed"):
        return Reported("blocked", "error", text, code == "BlockedByResponse")
    return Reported("form" if cause.startswith("Form") else _words(code), "warning", text)


def _blocking(kind: str, text: str, is_warning: bool) -> Reported:
    return Reported(kind, "warning" if is_warning else "error", text, not is_warning)


def _cookie(details: Json, request_id: str) -> Reported | None:
    cookie, is_set = details.get("cookie"), details["operation"] == "SetCookie"
    name = cookie["name"] if cookie else name_in(details.get("rawCookieLine", ""))
    if excluded := details["cookieExclusionReasons"]:
        blocked = BlockedCookie(name, "store" if is_set else "send", cookie_reason(excluded))
        return None if is_set and request_id else of_cookie(blocked, request_id)
    why = "; ".join(_words(each.removeprefix("Warn")) for each in details["cookieWarningReasons"])
    return Reported("cookie", "warning", f"The cookie {quoted(name)} may be blocked later: {why}.")


def _cors(details: Json) -> str:
    status = details["corsErrorStatus"]
    error = status["corsError"].removeprefix("Preflight")
    answer = "its preflight's response" if "Preflight" in status["corsError"] else "its response"
    why = f"{answer} {_CORS[error]}" if error in _CORS else _words(status["corsError"])
    named = f" ({shortened(status['failedParameter'], 100)})" if status["failedParameter"] else ""
    does = "will block" if details["isWarning"] else "blocked"
    return f"CORS {does} {_url(details['request'].get('url', 'a request'))}: {why}{named}."


def _url(url: str) -> str:
    return shortened(DEFAULT.url(url.partition("?")[0]), 200)


def _words(code: str) -> str:
    """Of a name in camel case."""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", code)
    return " ".join(word if word.isupper() and len(word) > 1 else word.lower() for word in words)

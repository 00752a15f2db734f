"""A request as a line for a POSIX shell."""

import base64
import shlex

from cdp_repl.features.network.headers import as_pairs
from cdp_repl.features.network.recorded import RecordedRequest
from cdp_repl.redaction import Redactor
from cdp_repl.text import printable

_SET_BY_CURL = {"host", "content-length", "connection", "accept-encoding"}
# They would get an answer with no body, for a cache that curl does not have.
_CONDITIONAL = {"if-none-match", "if-modified-since"}


def curl_line(request: RecordedRequest, redactor: Redactor) -> str:
    words = ["curl", "--globoff", "--compressed", redactor.url(request.url)]
    posted = request.whole_post_data()
    if request.method == "HEAD":
        words.append("--head")
    elif request.method != ("GET" if posted is None else "POST"):
        words += ["-X", request.method]
    for name, value in redactor.headers(as_pairs(request.sent_headers)):
        if not name.startswith(":") and name.lower() not in _SET_BY_CURL | _CONDITIONAL:
            words += ["-H", f"{name}: {value}" if value else f"{name};"]
    if posted is None:
        return _joined(words)
    if "content-type" not in request.headers:
        words += ["-H", "Content-Type:"]  # or curl would call it a form
    text = posted.decode(errors="surrogateescape")
    text = redactor.body(text, request.headers.get("content-type", ""))
    if printable(text) == text:
        return _joined([*words, "--data-raw", text])
    # No word of a shell can hold a zero byte, and a terminal would obey other control bytes.
    encoded = base64.b64encode(text.encode(errors="surrogateescape")).decode()
    return f"printf %s {encoded} | base64 -d | {_joined([*words, '--data-binary', '@-'])}"


def _joined(words: list[str]) -> str:
    return printable(shlex.join(words))

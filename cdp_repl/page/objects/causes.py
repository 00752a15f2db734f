"""An error's `cause` and an AggregateError's `errors`, which V8 leaves out of its stack."""

import itertools
from concurrent.futures import Future
from contextlib import suppress

from cdp_repl.browser.wording import value_text
from cdp_repl.page.objects.realm import Realm, script
from cdp_repl.text import shortened
from cdp_repl.wire.connection import Channel, Json

TIMEOUT = 1  # seconds; the error matters more than its causes
_MAX_TEXT = 5000
_groups = itertools.count()


def causes_of(realm: Realm, error: Json) -> str:
    """The lines that follow an error's own stack, each after a line break."""
    with suppress(TimeoutError):
        return ask_for_causes(realm, error).result(TIMEOUT)
    return ""


def ask_for_causes(realm: Realm, error: Json) -> Future[str]:
    """As `causes_of`, without waiting. It is done on the pump, with "" if the page has gone."""
    causes, group = Future[str](), f"cdp_repl-causes-{next(_groups)}"
    channel = Channel(realm.channel.connection, realm.channel.session_id)  # also in a pause

    def finish(reply: Future[Json]) -> None:
        channel.submit("Runtime.releaseObjectGroup", {"objectGroup": group})
        listed = [] if Future.exception(reply) else Future.result(reply)["result"]
        causes.set_result(_lines([each["value"] for each in listed if each["name"].isdecimal()]))

    def read(reply: Future[Json]) -> None:
        found = {} if Future.exception(reply) else Future.result(reply)["result"]
        if found.get("subtype") == "array" and found["description"] != "Array(0)":
            asked = {"objectId": found["objectId"], "ownProperties": True, "generatePreview": True}
            channel.submit("Runtime.getProperties", asked).on_pump(finish)
        else:
            channel.submit("Runtime.releaseObjectGroup", {"objectGroup": group})
            causes.set_result("")

    call = {
        "objectId": error["objectId"],
        "functionDeclaration": script("causes"),
        "objectGroup": group,
        "silent": True,
    }
    channel.submit("Runtime.callFunctionOn", call).on_pump(read)
    return causes


def _lines(found: list[Json]) -> str:
    text = ""
    for label, value in zip(found[::2], found[1::2], strict=True):
        indent = " " * (len(label["value"]) - len(label["value"].lstrip()))
        shown = shortened(value_text(value), _MAX_TEXT).replace("\n", f"\n{indent}")
        text += f"\n{label['value']} {shown}"
    return text

"""Running JavaScript, written in original names, in a paused call frame."""

import re

from cdp_repl.devtools.debugger.names import Variable, hidden_error, served_names
from cdp_repl.devtools.debugger.stack import CallFrame
from cdp_repl.devtools.debugger.syntax import Syntax
from cdp_repl.errors import CDPError, JavaScriptError, Timeout, UsageError
from cdp_repl.page.objects.evaluate import error_with_causes
from cdp_repl.page.objects.realm import Realm
from cdp_repl.wire.connection import Json
from cdp_repl.wire.deadline import current_deadline

_GROUP = "backtrace"  # V8 releases it as the page goes on
_UNDEFINED = re.compile(r"ReferenceError: ([\w$]+) is not defined")
_NO_AWAIT = "Nothing can be awaited while the page is paused."


def evaluate_in_frame(frame: CallFrame, js: str, options: Json) -> Json:
    """`options` are more parameters for Debugger.evaluateOnCallFrame."""
    if frame.via:
        message = "An async caller has returned or is waiting, so its variables are not kept."
        raise UsageError(message, "Choose a running frame, such as `debug frame 0`.")
    syntax = Syntax(js)
    variables = frame.names.resolve(syntax)
    try:
        return _run(frame, syntax, variables, options)
    except JavaScriptError as error:
        raise _explained(error, frame, variables) from None


def _run(frame: CallFrame, syntax: Syntax, variables: dict[str, Variable], options: Json) -> Json:
    hidden = {name: each for name, each in variables.items() if each.is_hidden}
    aliases = {name: f"{name}$outer" for name in hidden}
    js = syntax.renamed(served_names(variables) | aliases)
    if not hidden:
        try:
            return _on_frame(frame, js, options)
        except JavaScriptError as error:
            if not error.stack.startswith("SyntaxError: Illegal return statement"):
                raise
        return _on_frame(frame, f"(() => {{{js}\n}})()", options)
    # No name reaches these, so their values are passed in. The frame would not see a change.
    known = {each.declaration: each.remote for each in frame.variables()}
    arguments = []
    for name, variable in hidden.items():
        if syntax.assigned_names or not (remote := known.get(variable.declaration)):
            raise hidden_error(name, variable)
        keys = ("objectId", "value", "unserializableValue")
        arguments.append({key: remote[key] for key in keys if key in remote})
    function = _on_frame(frame, f"({','.join(aliases.values())}) => ({js.rstrip('; ')}\n)", options)
    call = {
        "objectId": function["objectId"],
        "functionDeclaration": "function (...all) { return this(...all) }",
        "arguments": arguments,
        "throwOnSideEffect": options.get("throwOnSideEffect", False),
    }
    return _send(frame, "Runtime.callFunctionOn", call)


def _on_frame(frame: CallFrame, js: str, options: Json) -> Json:
    until = current_deadline(frame.target.channel.browser.settings.timeout)
    params = {"callFrameId": frame.raw["callFrameId"], "expression": js, **options}
    params["timeout"] = until.remaining * 900  # V8 stops it in time for us to say so
    try:
        return _send(frame, "Debugger.evaluateOnCallFrame", params)
    except CDPError as error:
        if "terminated" not in error.message:
            raise
        raise Timeout(
            f"The JavaScript gave no value in {until}; it was stopped.",
            "Allow more time with `--timeout MS`.",
        ) from None


def _send(frame: CallFrame, method: str, params: Json) -> Json:
    answer = frame.target.direct.call(
        method, params | {"objectGroup": _GROUP, "generatePreview": True}
    )
    if details := answer.get("exceptionDetails"):
        raise error_with_causes(Realm(frame.target.channel), details)
    remote: Json = answer["result"]
    return remote


def _explained(
    error: JavaScriptError, frame: CallFrame, variables: dict[str, Variable]
) -> JavaScriptError:
    first = error.message.partition("\n    at ")[0]
    hint = _NO_AWAIT if first.startswith("SyntaxError") and "await" in first else ""
    if found := _UNDEFINED.match(first):
        originals = {each.served: name for name, each in variables.items()}
        first = f"ReferenceError: {originals.get(found[1], found[1])} is not defined"
        if found[1] in originals:
            hint = "It has no value yet, or V8 has not kept it, as no inner function uses it."
        elif frame.script.has_map:
            hint = "The build may have inlined or removed it. `debug scope` lists the variables."
    causes = re.findall(r"^ *(?:Caused by|Error \d+ of \d+):.*", error.message[len(first) :], re.M)
    return JavaScriptError("\n".join([first, *causes]), hint, stack=error.stack)

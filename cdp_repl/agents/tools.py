"""Verbs as a model's tools: a JSON schema each, and the way from its arguments back to words."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from cdp_repl.commands import FromStdin, Milliseconds, Parameter, Verb, is_command
from cdp_repl.commands.parameters import File, NotForModels
from cdp_repl.commands.parse import RAW_METHOD
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.files import user_path
from cdp_repl.text import quoted, shortened

Arguments = Mapping[str, Any]


@dataclass(frozen=True)
class Tool:
    """One tool. Without a verb, it is `CDP_CALL` or `PYTHON`."""

    name: str
    description: str
    parameters: tuple[Parameter, ...]
    verb: Verb | None = None
    is_brief: bool = False

    @classmethod
    def of(cls, verb: Verb) -> "Tool":
        name = "cdp_" * (verb.profile == "cdp") + verb.path.replace(" ", "_").replace("-", "_")
        offered = (
            each
            for each in verb.parameters
            if not each.marked(NotForModels) and (each.stdin_flag or not each.marked(FromStdin))
        )
        return cls(name, verb.summary, tuple(offered), verb)

    @property
    def is_read_only(self) -> bool:
        return bool(self.verb and self.verb.read_only)

    def keeping(self, parameters: list[Parameter]) -> "Tool":
        return replace(self, parameters=tuple(parameters))

    def briefly(self) -> "Tool":
        """With a short description in place of all others, if it has one. It takes the same."""
        brief = self.verb and self.verb.brief
        return replace(self, description=brief, is_brief=True) if brief else self

    def schema(self) -> dict[str, Any]:
        properties = {_key(each): _property(each) for each in self.parameters}
        if self.verb and self.is_brief:
            for key in self.verb.unlisted:
                properties.pop(key, None)
            for each in properties.values():
                each.pop("description", None)
        required = [_key(each) for each in self.parameters if each.required]
        return {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )

    def words(self, arguments: Arguments) -> list[str]:
        """The command line. No value can turn into a flag, another verb or Python."""
        given = self._checked(arguments)
        if self is PYTHON:
            return ["-c", _word(given["code"])]
        if self.verb is None:
            return _raw_command(given["method"], given.get("params", {}))
        flags = flag_words({each: given.get(each.name) for each in self.parameters if each.flags})
        return [*self.verb.path.split(), *flags, "--", *self._positionals(given)]

    def _checked(self, arguments: Arguments) -> dict[str, Any]:
        known = {_key(each): each for each in self.parameters}
        for key in arguments:
            if key not in known:
                hint = did_you_mean(key, known) or f"It takes: {', '.join(known) or 'nothing'}."
                raise UsageError(f"{self.name} has no argument {quoted(shortened(key, 60))}.", hint)
        given = {known[key].name: value for key, value in arguments.items() if value is not None}
        if missing := [
            key for key, each in known.items() if each.required and each.name not in given
        ]:
            raise UsageError(f"{self.name} needs {' and '.join(missing)}.")
        return given

    def _positionals(self, given: Arguments) -> list[str]:
        assert self.verb
        words: list[str] = []
        skipped: list[Parameter] = []
        for each in (each for each in self.verb.parameters if not each.flags):
            if each.name not in given:
                skipped.append(each)
                continue
            values = _values(each, given[each.name])
            for gap in skipped:
                if gap.default is not None:
                    words.append(_word(gap.default))
                elif gap.marked(File) and each.marked(File):  # as in `screenshot [SEL] [PATH]`
                    values = [str(user_path(value)) for value in values]
                else:
                    raise UsageError(f"{self.name} needs {_key(gap)} to go with {_key(each)}.")
            words, skipped = words + values, []
        return words


def flag_words(values: Mapping[Parameter, Any]) -> list[str]:
    return [
        f"{parameter.flags[-1]}={word}"
        for parameter, value in values.items()
        if value is not None
        for word in _values(parameter, value)
    ]


def _key(parameter: Parameter) -> str:
    return parameter.name.rstrip("_")


def _property(parameter: Parameter) -> dict[str, Any]:
    described = f"{parameter.help} In ms." if parameter.marked(Milliseconds) else parameter.help
    schema = parameter.json_schema()
    value = schema.get("items", schema)
    if isinstance(value.get("type"), list):  # some hosts take one type only, and text serves all
        value["type"] = "string"
    if parameter.default not in (None, False, "", ()):
        schema["default"] = parameter.default
    return schema | ({"description": described.strip()} if described else {})


def _word(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _values(parameter: Parameter, value: object) -> list[str]:
    is_list = parameter.many and isinstance(value, list)
    return [_word(each) for each in (value if is_list and isinstance(value, list) else [value])]


def _raw_command(method: object, params: object) -> list[str]:
    if not (isinstance(method, str) and RAW_METHOD.fullmatch(method) and is_command([method])):
        message = f"{quoted(shortened(str(method), 60))} is not a method of a CDP domain."
        raise UsageError(message, "cdp_search finds one, such as Page.navigate.")
    return [method, "--", _word(CDP_CALL.parameters[1].convert(params))]


CDP_CALL = Tool(
    "cdp_call",
    "Send any Chrome DevTools Protocol command to the active tab, or to the browser.",
    (
        Parameter("method", "Such as Network.enable.", frozenset({str}), required=True),
        Parameter("params", "As cdp_doc describes them.", frozenset({dict})),
    ),
)
PYTHON = Tool(
    "python",
    "Run Python in the session, and give what it prints and its last value. Variables persist. "
    "`page` has each verb as a method, and `session` each CDP domain: session.Page.reload().",
    (Parameter("code", "", frozenset({str}), required=True),),
)

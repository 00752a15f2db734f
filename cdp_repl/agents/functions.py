"""A toolbox as the functions of a chat completion, within what endpoints take."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cdp_repl.agents.tools import PYTHON, Tool

MAX_FUNCTIONS = 128  # OpenAI refuses more
RUN_PYTHON = "run_python"  # and on some models one that is called `python`
OTHER_TOOL = "other_tool"


def functions_of(tools: Mapping[str, Tool]) -> list[dict[str, Any]]:
    """Past the limit, one function stands for the rest, and its parameter describes them."""
    ranked = sorted(tools.values(), key=lambda it: bool(it.verb and it.verb.profile != "core"))
    count = len(ranked) if len(ranked) <= MAX_FUNCTIONS else MAX_FUNCTIONS - 1
    functions = [
        {
            "name": RUN_PYTHON if tool is PYTHON else tool.name,
            "description": tool.description,
            "parameters": tool.schema(),
        }
        for tool in ranked[:count]
    ]
    if rest := ranked[count:]:
        functions.append(_standing_for(rest))
    return [{"type": "function", "function": each} for each in functions]


def _standing_for(tools: list[Tool]) -> dict[str, Any]:
    lines = (f"{tool.name}({_signature(tool)}): {tool.description}" for tool in tools)
    name = {"type": "string", "enum": [tool.name for tool in tools]}
    properties = {
        "name": name | {"description": "\n".join(lines)},
        "arguments": {"type": "object", "description": "Its arguments, by name."},
    }
    parameters = {"type": "object", "properties": properties, "required": ["name"]}
    description = "Call one of the tools that did not fit in this list."
    return {"name": OTHER_TOOL, "description": description, "parameters": parameters}


def _signature(tool: Tool) -> str:
    schema = tool.schema()
    return ", ".join(
        f"{key}{'?' * (key not in schema.get('required', ()))}: "
        + "|".join(each.get("enum") or [each.get("type", "any")])
        for key, each in schema["properties"].items()
    )


def tool_called(name: str, arguments: object) -> tuple[str, object]:
    """The tool that a call of a function means, and its arguments."""
    if name == OTHER_TOOL and isinstance(arguments, dict):
        name, arguments = str(arguments.get("name")), arguments.get("arguments") or {}
        if isinstance(arguments, str):
            with suppress(ValueError, RecursionError):
                arguments = json.loads(arguments)
    return PYTHON.name if name == RUN_PYTHON else name, arguments

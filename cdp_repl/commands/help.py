"""Help, from the verb table."""

import textwrap
from collections.abc import Iterable
from itertools import groupby
from typing import Annotated

from cdp_repl.commands.declaration import Verb
from cdp_repl.commands.declare import verb
from cdp_repl.commands.parameters import FromStdin, Parameter, Words
from cdp_repl.commands.parse import OUTPUT_FLAGS, browser_flags, unknown_verb
from cdp_repl.commands.table import all_verbs, verb_table
from cdp_repl.render import Text

_WIDTH = 100


def spelled(parameter: Parameter, flags: Iterable[str]) -> str:
    """A parameter as it is typed, under some of its names."""
    value = "" if parameter.is_switch else parameter.metavar
    dots = "..." if parameter.many and not parameter.flags else ""
    return f"{', '.join(flags)} {value}{dots}".strip()


def shown_parameters(verb: Verb) -> list[Parameter]:
    return [each for each in verb.parameters if each.stdin_flag or not each.marked(FromStdin)]


def usage(verb: Verb) -> str:
    """The verb's grammar on one line."""
    parts = [verb.path]
    for each in shown_parameters(verb):
        forms = [spelled(each, each.flags[:1]), *filter(None, [each.stdin_flag])]
        parts.append("|".join(forms) if each.required else f"[{'|'.join(forms)}]")
    return " ".join(parts)


def _columns(rows: Iterable[tuple[str, str]], indent: int = 26) -> str:
    lines = []
    for term, text in rows:
        head = f"  {term}  ".ljust(indent)
        if len(head) > indent and text:
            lines.append(head.rstrip())
            head = " " * indent
        wrapped = textwrap.fill(text, _WIDTH, initial_indent=head, subsequent_indent=" " * indent)
        lines.append(wrapped or head.rstrip())
    return "\n".join(lines)


def _described(parameters: Iterable[Parameter]) -> str:
    return _columns((spelled(each, each.flags), each.help) for each in parameters)


def _overview() -> str:
    groups = [
        (group, ", ".join(dict.fromkeys(each.path.partition(" ")[0] for each in verbs)))
        for group, verbs in groupby(all_verbs(), lambda each: each.group)
    ]
    return (
        f"Verbs (`help VERB` describes one):\n{_columns(groups, 12)}\n\n"
        "Any CDP method is a command too, as in: Page.navigate url=https://example.com\n\n"
        f"With any verb:\n{_described([*OUTPUT_FLAGS, *browser_flags()])}"
    )


@verb("help", group="Session", does="read", local=True)
def describe(topic: Annotated[str, Words] = "") -> Text:
    """List the verbs, or describe one.

    Args:
        topic: A verb, or the first word of several.
    """
    if not topic:
        return Text(_overview())
    family = [each for each in all_verbs() if each.path.startswith(f"{topic} ")]
    sections = []
    if found := verb_table().get(topic):
        aliases = f"Also: {', '.join(found.aliases)}" if found.aliases else ""
        documented = _described(each for each in shown_parameters(found) if each.help)
        sections += [f"Usage: {usage(found)}", found.description, documented, aliases]
    elif not family:
        raise unknown_verb("", topic)
    sections.append(_columns((usage(each), each.summary) for each in family))
    return Text("\n\n".join(filter(None, sections)))

"""A `%cdp` line before it is parsed: its verb, and what its last word is for."""

from collections.abc import Sequence
from typing import NamedTuple

from cdp_repl.commands import Parameter, Verb, verb_table
from cdp_repl.commands.parameters import Code, Words
from cdp_repl.commands.parse import OUTPUT_FLAGS
from cdp_repl.commands.words import split


class PartialCommand(NamedTuple):
    """The start of a command. `expected` is the parameter that a next word would be a value of."""

    verb: Verb
    flags: dict[str, Parameter]
    expected: Parameter | None

    @classmethod
    def of(cls, words: Sequence[str]) -> "PartialCommand | None":
        table = verb_table()
        length = next((n for n in range(len(words), 0, -1) if " ".join(words[:n]) in table), 0)
        if not length:
            return None
        verb = table[" ".join(words[:length])]
        flags = {flag: each for each in (*verb.parameters, *OUTPUT_FLAGS) for flag in each.flags}
        positionals = [each for each in verb.parameters if not each.flags]
        awaited = None
        for word in words[length:]:
            if awaited:
                awaited = None
            elif word in flags:
                awaited = None if flags[word].is_switch else flags[word]
            elif positionals and not _takes_the_rest(positionals[0]) and not word.startswith("--"):
                positionals.pop(0)
        return cls(verb, flags, awaited or next(iter(positionals), None))


def _takes_the_rest(parameter: Parameter) -> bool:
    return parameter.many or parameter.marked(Words)


class Ending(NamedTuple):
    """The line to run, and whether its result is to be hidden."""

    line: str
    silences: bool


def read_semicolon(line: str) -> Ending:
    """A last `;` hides the result, as in Python, unless dropping it would change someone's text."""
    if not line.endswith(";"):
        return Ending(line, False)
    *words, last = split(line)
    command = PartialCommand.of(words)
    expected = command.expected if command and not last.startswith("--") else None
    if expected and expected.marked(Code):  # `while (next());` needs it
        return Ending(line if line.endswith(");") else line[:-1], True)
    is_text = expected.is_secret if expected else last.startswith(("text=", "value="))
    if last.unclosed or (is_text and not line.endswith(("';", '";'))):
        return Ending(line, False)
    return Ending(line[:-1].rstrip(), True)

"""Completion in the verb grammar, from the verb table and the protocol."""

import re

from cdp_repl import schema
from cdp_repl.browser.browser import Browser
from cdp_repl.commands import Parameter, verb_table
from cdp_repl.commands.parameters import Code, File, PathOrData, Selector
from cdp_repl.commands.parse import RAW_METHOD
from cdp_repl.commands.words import split
from cdp_repl.ipython.completion import offers
from cdp_repl.ipython.completion.offers import Offer, Words, noted
from cdp_repl.ipython.partial_command import PartialCommand

_MAGIC_WORDS = ("watch", "unwatch")
_CODE_START = re.compile(r"^\s*eval\s+(--(timeout|max-output)\s+\S+\s+|--\S*\s+)*")


class CommandCompleter:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def complete(self, line: str) -> Offer:
        """What may follow a line that is typed after `%cdp`."""
        words, fragment = _words_and_fragment(line)
        if not words:
            methods = offers.protocol_names(fragment, "method") if fragment[:1].isupper() else {}
            firsts = _next_words([]) | noted(_MAGIC_WORDS, "verb")
            return Offer(fragment, methods or dict(sorted(firsts.items())))
        if RAW_METHOD.fullmatch(words[0]):
            return _raw_argument(words[0], words[1:], fragment)
        if words[0] in _MAGIC_WORDS:
            return Offer(fragment, offers.protocol_names(fragment, "event"))
        if words[0] == "help":
            return Offer(fragment, _next_words(words[1:]))
        return self._verb_argument(line, words, fragment)

    def cell_flags(self, line: str) -> Offer:
        """What may follow `%%cdp`."""
        from cdp_repl.ipython.cell import FLAGS

        words, fragment = _words_and_fragment(line)
        if words and (flag := FLAGS.get(words[-1])) and not flag.is_switch:
            return Offer(fragment, self._values("events", flag, fragment))
        return Offer(fragment, noted((flag for flag in FLAGS if flag not in words), "flag"))

    def _verb_argument(self, line: str, words: list[str], fragment: str) -> Offer:
        offered = _next_words(words)
        if not (command := PartialCommand.of(words)):
            return Offer(fragment, offered)
        unused = (flag for flag, each in command.flags.items() if each.many or flag not in words)
        flags, expected = noted(unused, "flag"), command.expected
        if fragment.startswith("-"):
            return Offer(fragment, offered | flags)
        if command.verb.path == "eval" and expected and expected.marked(Code):
            return offers.javascript(self._browser, _CODE_START.sub("", line))
        is_quoted = line.removesuffix(fragment).endswith(("'", '"'))
        if command.verb.path == "set device" and not is_quoted:  # a name is several words
            name = line.partition("device")[2].lstrip()
            offer = Offer(name, offers.devices())
            return offer if offer.matches() else Offer(fragment, flags)
        values = self._values(command.verb.path, expected, fragment) if expected else {}
        if not is_quoted:
            values = {f'"{word}"' if " " in word else word: note for word, note in values.items()}
        awaits_value = bool(expected and expected.flags)
        return Offer(fragment, offered | (values if values or awaits_value else flags))

    def _values(self, verb: str, parameter: Parameter, fragment: str) -> Words:
        if parameter.name == "tab":
            return offers.tabs(self._browser)
        if verb == "events" and parameter.name in ("pattern", "events"):
            return offers.protocol_names(fragment, "event")
        if verb in ("debug break", "source") and parameter.name == "place":
            return offers.source_files(self._browser.active, fragment)
        if verb == "doc":
            return offers.protocol_names(fragment, "method", "event", "type")
        if parameter.choices:
            return noted(parameter.choices, "value")
        if parameter.kinds == {bool}:
            return noted(("on", "off"), "value")
        if verb == "set device" or parameter.name == "device":
            return offers.devices()
        if parameter.marked(File) or parameter.marked(PathOrData):
            return offers.paths(fragment)
        if fragment.startswith("@") or parameter.marked(Selector):
            return offers.refs(self._browser, fragment)
        return {}


def _words_and_fragment(line: str) -> tuple[list[str], str]:
    """The finished words, and the end of the one being typed, after any quote that it opened."""
    words = split(line + "\0")
    last = words.pop()
    return list(words), line[last.start :].removeprefix('"').removeprefix("'")


def _next_words(words: list[str]) -> Words:
    prefix = "".join(f"{word} " for word in words)
    below = (name.removeprefix(prefix) for name in verb_table() if name.startswith(prefix))
    return noted(sorted({name.partition(" ")[0] for name in below}), "verb")


def _raw_argument(method: str, words: list[str], fragment: str) -> Offer:
    entry = schema.lookup(method)
    if entry is None:
        return Offer(fragment, {})
    name, equals, value = fragment.partition("=")
    if not equals:
        return Offer(fragment, offers.fields(entry, [each.split("=")[0] for each in words], "="))
    shape = next((field.shape for field in entry.fields if field.name == name), schema.Shape("any"))
    values = ("true", "false") if shape.type == "boolean" else schema.choices(shape)
    return Offer(value.rpartition(",")[2].lstrip("\"'"), noted(values, "value"))

"""Completion in the verb grammar, from the verb table and the protocol."""

from collections.abc import Iterable, Mapping

from cdp_repl import schema
from cdp_repl.browser.browser import Browser
from cdp_repl.ipython.completion import offers
from cdp_repl.ipython.completion.offers import Offer, Words, noted
from cdp_repl.verbs import Parameter, verb_table
from cdp_repl.verbs.parameters import Selector
from cdp_repl.verbs.parse import OUTPUT_FLAGS, RAW_METHOD
from cdp_repl.verbs.words import split

_MAGIC_WORDS = ("watch", "unwatch")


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
        return self._verb_argument(words, fragment)

    def cell_flags(self, line: str) -> Offer:
        """What may follow `%%cdp`."""
        from cdp_repl.ipython.cell import FLAGS

        words, fragment = _words_and_fragment(line)
        if words and (flag := FLAGS.get(words[-1])) and not flag.is_switch:
            return Offer(fragment, self._values("events", flag, fragment))
        return Offer(fragment, noted((flag for flag in FLAGS if flag not in words), "flag"))

    def _verb_argument(self, words: list[str], fragment: str) -> Offer:
        table = verb_table()
        length = next((n for n in range(len(words), 0, -1) if " ".join(words[:n]) in table), 0)
        offered = _next_words(words)
        if not length:
            return Offer(fragment, offered)
        verb = table[" ".join(words[:length])]
        flags = {flag: each for each in (*verb.parameters, *OUTPUT_FLAGS) for flag in each.flags}
        expected = _expected(words[length:], verb.parameters, flags)
        if fragment.startswith("-"):
            unused = (flag for flag, each in flags.items() if each.many or flag not in words)
            return Offer(fragment, offered | noted(unused, "flag"))
        if expected:
            offered |= self._values(verb.path, expected, fragment)
        return Offer(fragment, offered)

    def _values(self, verb: str, parameter: Parameter, fragment: str) -> Words:
        if parameter.name == "tab":
            return offers.tabs(self._browser)
        if verb == "events" and parameter.name in ("pattern", "events"):
            return offers.protocol_names(fragment, "event")
        if verb == "doc":
            return offers.protocol_names(fragment, "method", "event", "type")
        if parameter.choices:
            return noted(parameter.choices, "value")
        if parameter.kinds == {bool}:
            return noted(("on", "off"), "value")
        if fragment.startswith("@") or parameter.marked(Selector):
            return offers.refs(self._browser)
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


def _expected(
    words: list[str], parameters: Iterable[Parameter], flags: Mapping[str, Parameter]
) -> Parameter | None:
    """The parameter that the next word is a value of."""
    positionals = [each for each in parameters if not each.flags]
    awaited = None
    for word in words:
        if awaited:
            awaited = None
        elif word in flags:
            awaited = None if flags[word].is_switch else flags[word]
        elif positionals and not positionals[0].many and not word.startswith("--"):
            positionals.pop(0)
    return awaited or next(iter(positionals), None)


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

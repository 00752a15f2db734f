"""From words to a verb and its arguments."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cdp_repl.commands.declaration import Verb
from cdp_repl.commands.parameters import Code, FromStdin, Milliseconds, Parameter, Words
from cdp_repl.commands.table import beginnings, verb_table
from cdp_repl.commands.words import Word, split
from cdp_repl.errors import UsageError, did_you_mean
from cdp_repl.text import quoted, shortened

RAW_METHOD = re.compile(r"[A-Z]\w*\.\w+")
_FLAG = re.compile(r"(--?[A-Za-z][\w-]*)(?:=(.*))?", re.DOTALL)
_FLAG_AFTER_CODE = re.compile(r"\s--(json|timeout[ =]\d+|max-output[ =]\d+)\s*$")

Stdin = Callable[[], str]


def _global(name: str, kind: type, text: str, *marks: object) -> Parameter:
    flags = ("-h",) * (name == "help") + ("--" + name.replace("_", "-"),)
    return Parameter(name, text, frozenset({kind}), flags=flags, marks=marks)


OUTPUT_FLAGS = (
    _global("json", bool, "Print one JSON object: success, data and error."),
    _global("timeout", float, "The deadline.", Milliseconds()),
    _global("max_output", int, "Cut the output after this many characters, and say so."),
    _global("content_boundaries", bool, "Print between markers that no page can forge."),
    _global("help", bool, "Describe the verb."),
)
_CONNECT_FLAGS = (
    _global("cdp", str, "Use the browser at this port or URL."),
    _global("auto_connect", bool, "Use the newest running browser."),
)


def browser_flags() -> list[Parameter]:
    """The flags that say, with any verb, which browser to get."""
    return [*_CONNECT_FLAGS, *(each for each in verb_table()["launch"].parameters if each.flags)]


@dataclass
class Command:
    """A parsed command: a verb, a raw method, or neither when only flags were given.

    Attributes:
        words: The positional words, before they are converted.
        arguments: The verb's arguments by name.
        options: The global flags by name.
    """

    verb: Verb | None = None
    method: str | None = None
    words: list[str] = field(default_factory=list)
    arguments: dict[str, Any] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)


def _is_flag(word: str) -> bool:
    return bool(_FLAG.fullmatch(word)) and not getattr(word, "quoted", False)


def _by_flag(parameters: Iterable[Parameter]) -> dict[str, Parameter]:
    return {flag: parameter for parameter in parameters for flag in parameter.flags}


def _take_flag(words: deque[str], known: dict[str, Parameter], into: dict[str, Any]) -> bool:
    """Consume the next word, and its value, if it is one of the known flags."""
    flag, equals, value = words[0].partition("=")
    if not _is_flag(words[0]) or not (parameter := known.get(flag)):
        return False
    words.popleft()
    if not equals:
        if not parameter.is_switch and not words:
            raise UsageError(f"{flag} needs a value.", f"As in: {flag} {parameter.metavar}")
        value = "on" if parameter.is_switch else words.popleft()
    converted = parameter.convert(value)
    name = parameter.name
    into[name] = [*into.get(name, ()), converted] if parameter.many else converted
    return True


def take_path(words: deque[str], options: dict[str, Any]) -> list[str]:
    """Consume the longest run of words that begins a verb's name, and global flags within it."""
    starts, known = beginnings(), _by_flag([*OUTPUT_FLAGS, *browser_flags()])
    path: list[str] = []
    while True:
        ahead, found = (deque(words), dict(options)) if path else (words, options)
        try:
            while ahead and _take_flag(ahead, known, found):
                pass
        except UsageError:
            if not path:
                raise
        if not ahead or " " in ahead[0] or " ".join([*path, ahead[0]]) not in starts:
            return path
        path.append(ahead.popleft())
        while len(words) > len(ahead):
            words.popleft()
        options.update(found)


def parse(command: str | Sequence[str], stdin: Stdin | None = None) -> Command:
    """Read a typed line, or words that a shell has split."""
    line = command if isinstance(command, str) else None
    words = deque[str](split(command) if isinstance(command, str) else command)
    parsed = Command()
    path = " ".join(take_path(words, parsed.options))
    parsed.verb = verb_table().get(path)
    if not path and not words:
        return parsed
    if not path and RAW_METHOD.fullmatch(words[0]):
        parsed.method = str(words.popleft())
    elif not parsed.verb:
        if path and {"--help", "-h"} & {*words}:
            return Command(verb_table()["help"], arguments={"topic": path})
        raise unknown_verb(path, words[0] if words else "")
    _read_words(parsed, words, line, stdin)
    if parsed.verb and not parsed.options.get("help"):
        _bind_words(parsed, parsed.verb, stdin)
    return parsed


def unknown_verb(path: str, word: str) -> UsageError:
    prefix = f"{path} " if path else ""
    below = (name.removeprefix(prefix) for name in verb_table() if name.startswith(prefix))
    choices = sorted({name.partition(" ")[0] for name in below})
    if path:
        return UsageError(
            f"`{path}` needs one of: {', '.join(choices)}.", did_you_mean(word, choices)
        )
    if _is_flag(word):
        flags = _by_flag([*OUTPUT_FLAGS, *browser_flags()])
        flag = word.partition("=")[0]
        hint = did_you_mean(flag, flags) or "A verb's own flags go after the verb."
        return UsageError(f"There is no global flag {flag}.", hint)
    hint = did_you_mean(word, choices) or "`help` lists the verbs."
    return UsageError(f"There is no verb {quoted(shortened(word, 60))}.", hint, code="unknown_verb")


def _read_words(parsed: Command, words: deque[str], line: str | None, stdin: Stdin | None) -> None:
    parameters = parsed.verb.parameters if parsed.verb else []
    own, common = _by_flag(parameters), _by_flag([*OUTPUT_FLAGS, *browser_flags()])
    piped = {each.stdin_flag: each for each in parameters if each.stdin_flag}
    positionals = [each for each in parameters if not each.flags]
    code_at = next((at for at, each in enumerate(positionals) if each.marked(Code)), None)
    flags_ended = False
    while words:
        word = words[0]
        if flags_ended or not _is_flag(word):
            if word == "--" and not flags_ended and not getattr(word, "quoted", False):
                flags_ended = bool(words.popleft())
            elif line and len(parsed.words) == code_at and not _is_one_quoted_word(words):
                assert isinstance(word, Word)
                code, flags = _split_off_flags(line[word.start :])
                parsed.words.append(code)
                words, flags_ended = deque(flags), False
            elif getattr(words.popleft(), "unclosed", False):
                raise UsageError(
                    "A quote is not closed.", "Close it, or wrap it in the other kind."
                )
            else:
                parsed.words.append(str(word))
        elif word in piped:
            text = _read_stdin(stdin, words.popleft())
            parsed.arguments[piped[word].name] = text.removesuffix("\n").removesuffix("\r")
        elif any(getattr(each, "unclosed", False) for each in list(words)[:2]) and code_at is None:
            raise UsageError("A quote is not closed.", "Close it, or wrap it in the other kind.")
        elif _take_flag(words, own, parsed.arguments) or _take_flag(words, common, parsed.options):
            continue
        elif len(word) > 2 and all(f"-{letter}" in own for letter in word[1:]):  # as in -ic
            words.extendleft(f"-{letter}" for letter in reversed(words.popleft()[1:]))
        else:
            raise _unknown_flag(parsed, word.partition("=")[0], [*own, *piped, *common])


def _is_one_quoted_word(words: deque[str]) -> bool:
    first = words[0]
    whole = isinstance(first, Word) and first.quoted and not first.unclosed
    return whole and (len(words) == 1 or _is_flag(words[1]))


def _split_off_flags(code: str) -> tuple[str, list[str]]:
    flags: list[str] = []
    while found := _FLAG_AFTER_CODE.search(code):
        code, flags = code[: found.start()], found[0].split() + flags
    return code.rstrip(), flags


def _read_stdin(stdin: Stdin | None, what: str) -> str:
    if stdin is None:
        message = f"{what} reads standard input, and there is none here."
        raise UsageError(
            message, "Pipe it in from a shell, or pass the value to the Python method."
        )
    return stdin().removeprefix("\ufeff")


def _unknown_flag(parsed: Command, flag: str, known: list[str]) -> UsageError:
    name = parsed.verb.path if parsed.verb else parsed.method
    near = did_you_mean(flag, known)
    hint = near or f"See `{name} --help`. Put `--` before a value that starts with a dash."
    if parsed.verb and any(each.is_secret for each in parsed.verb.parameters) and not near:
        return UsageError(f"`{name}` has no such flag.", hint)  # it may be a password
    return UsageError(f"`{name}` has no flag {flag}.", hint)


def _bind_words(parsed: Command, verb: Verb, stdin: Stdin | None) -> None:
    from cdp_repl.commands.help import usage

    words, arguments = parsed.words.copy(), parsed.arguments
    for parameter in verb.parameters:
        name = parameter.name
        if parameter.flags or name in arguments:
            pass
        elif parameter.many:
            arguments[name], words = [parameter.convert(word) for word in words], []
        elif words and parameter.marked(Words):
            arguments[name], words = parameter.convert(" ".join(words)), []
        elif words:
            arguments[name] = parameter.convert(words.pop(0))
        if parameter.marked(FromStdin) and not parameter.stdin_flag:
            if stdin and not parsed.words and name not in arguments:
                arguments[name] = _read_stdin(stdin, verb.path)
        elif parameter.required and name not in arguments:
            what = parameter.flags[-1] if parameter.flags else parameter.metavar
            raise UsageError(f"`{verb.path}` needs {what}.", f"Usage: {usage(verb)}")
    if words:
        if any(name.startswith(f"{verb.path} ") for name in verb_table()):
            raise unknown_verb(verb.path, words[0])
        hint = f"Usage: {usage(verb)}\nQuote a value that has spaces."
        raise UsageError(f"`{verb.path}` got more arguments than it takes.", hint)

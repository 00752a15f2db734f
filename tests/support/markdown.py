"""The code in a page of Markdown."""

import re

from cdp_repl.commands.parse import parse
from cdp_repl.schema import lookup, parse_params
from cdp_repl.schema.params import check_keywords


def blocks(file, language):
    return re.findall(rf"^```{language}\n(.*?)^```", file.read_text("utf-8"), re.S | re.M)


def check_command(command):
    parsed = parse(command)
    assert parsed.verb or parsed.method
    if parsed.method:
        names = [field.name for field in lookup(parsed.method).fields]
        check_keywords(parsed.method, parse_params(parsed.method, parsed.words), names, ())
    for step in parsed.arguments.get("commands", ()):
        check_command(step)

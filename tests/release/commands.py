"""Verbs, flags, magics and MCP tools, as `help`, IPython and an MCP client are told of them."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path

import cdp_repl
from tests.support.mcp_client import Host

_FLAG = r"(?<![\w-])--?[a-zA-Z][\w-]*"


def flags_in(help_text):
    """Each flag in the left column of a help text, with how its value is spelled."""
    found = {}
    for term in re.findall(r"^  (-\S.*?)(?:  |$)", help_text, re.M):
        value = re.sub(rf"{_FLAG},?", "", term).strip()
        found |= dict.fromkeys(re.findall(_FLAG, term), value)
    return found


def _verb(path, help_text):
    grammar = help_text.partition("\n")[0].removeprefix(f"Usage: {path}")
    flags, required = {}, []

    def take(match):
        optional, flag, value, stdin = match.groups("")
        flags.update({flag: value} | ({stdin: ""} if stdin else {}))
        required.extend([] if optional else [flag])
        return ""

    words = re.sub(
        rf" (\[)?({_FLAG})(?: ([^\s\]\[-][^\s\]]*?))?(?:\|({_FLAG}))?\]?(?= |$)", take, grammar
    )
    flags |= dict.fromkeys(re.findall(_FLAG, words), "") | flags_in(help_text)
    also = re.search(r"^Also: (.*)", help_text, re.M)
    return {
        "words": re.sub(rf"\|{_FLAG}", "", words).split(),
        "flags": flags,
        "required": required,
        "aliases": also[1].split(", ") if also else [],
    }


def verbs(shell):
    """Every verb, from `%cdp help` in a shell that has the extension."""

    def help_on(topic):
        return str(shell.run_line_magic("cdp", f"help -- {topic}" if topic else "help"))

    groups = help_on("").split("\n\n")[0].partition("\n")[2]
    topics = re.findall(r"[\w-]+", re.sub(r"^  \S+", "", groups, flags=re.M))
    found = {}
    for topic in topics:  # it grows as families are met
        text = help_on(topic)
        if text.startswith("Usage: ") and topic not in (verb := _verb(topic, text))["aliases"]:
            found[topic] = verb
        for usage in re.findall(rf"^  ({topic} \S.*?)(?:  |$)", text, re.M):
            path = re.match(r"\S+( --all\b| [a-z][\w-]*(?= |$))*", usage)[0]
            if path not in topics:
                topics.append(path)
    return dict(sorted(found.items()))


def shell_flags(cli):
    return flags_in(cli.ok("--help"))


def magics(shell):
    """What loading the extension gives to a shell that has not yet got it."""
    before = set(shell.user_ns)
    shell.run_line_magic("load_ext", "cdp_repl")
    with redirect_stdout(io.StringIO()) as shown:
        shell.run_line_magic("config", "CDPMagics")
    settings = re.findall(r"^CDPMagics\.(\w+)=", shown.getvalue(), re.M)
    table = shell.magics_manager.magics
    manual = table["cell"]["cdp"].__doc__
    return {
        "kinds": sorted(kind for kind in table if "cdp" in table[kind]),
        "names": sorted(set(shell.user_ns) - before),
        "words": sorted(set(re.findall(rf"{_FLAG}|(?<=%cdp )[a-z]+", manual))),
        "config": settings,
    }


def _without_prose(schema):
    properties = {
        name: {key: it for key, it in each.items() if key not in ("description", "default")}
        for name, each in schema["properties"].items()
    }
    return {"properties": properties, "required": schema.get("required", [])}


def mcp_tools(cli):
    """Each tool's input schema, and the values of --tools that offer it."""
    listed = re.search(r"between:(.*?)or\s+all", cli.ok("help", "mcp"), re.S)[1]
    profiles = ["(default)", *re.findall(r"\w+", listed), "all"]

    def offered(profile):
        with Host(cli, "mcp", *(() if profile == "(default)" else ("--tools", profile))) as host:
            return host.tools()

    found = {}
    with ThreadPoolExecutor(2) as pool:
        for profile, tools in zip(profiles, pool.map(offered, profiles), strict=True):
            for name, tool in tools.items():
                entry = found.setdefault(name, {"profiles": []} | _without_prose(tool.input_schema))
                entry["profiles"].append(profile)
    return dict(sorted(found.items()))


def _in_source(pattern):
    root = Path(cdp_repl.__file__).parent
    files = [file for file in root.rglob("*.[pj][ys]") if file.parent != root / "cdp"]
    return {word for file in files for word in re.findall(pattern, file.read_text("utf-8"))}


def error_codes():
    """Nothing lists them, so they are read from the source and from the manual's list."""
    manual = (Path(cdp_repl.__file__).parents[1] / "docs" / "actions.md").read_text("utf-8")
    obstacles = re.findall(r"`(\w+)`", re.search(r"Its `code` is(.*?)\.", manual, re.S)[1])
    codes = _in_source(r'\bcode(?:=| = |: )"([a-z_]+)"') - {"code"}  # that is the role of <code>
    return sorted(codes | set(obstacles))


def words_in_source():
    """Where a code may be today: a table can hold it as well as a `code=`."""
    return _in_source(r'"([a-z_]+)"')

"""Narrows a surface to what a release's manual shows, which is all that the release promised."""

import json
import re
from inspect import Parameter, Signature

from tests.release.compatible import POSITIONAL, parameters_in
from tests.release.python_api import MODULES, SPECIAL

_FOR_MAINTAINERS = {"architecture.md", "performance.md"}


class Manual:
    """The code in the README, the docs, the skills and the notebooks of a checkout."""

    def __init__(self, root):
        pages = [root / "README.md", *root.glob("docs/*.md"), *root.glob("cdp_repl/**/SKILL.md")]
        texts = [page.read_text("utf-8") for page in pages if page.name not in _FOR_MAINTAINERS]
        code = [each for text in texts for each in re.findall(r"(?s)```.*?```|`[^`]+`", text)]
        for notebook in root.glob("notebooks/*.ipynb"):
            cells = json.loads(notebook.read_text("utf-8"))["cells"]
            code += ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        text = "\n".join(code)
        self.words = set(re.findall(r"\w+", text))
        self.members = set(re.findall(r"[.`](\w+)", text))
        self.called = set(re.findall(r"(\w+)\(", text))
        # A verb's words and flags are its method's parameters.
        flags = re.findall(r"--([\w-]+)|\b([A-Z_]+)\b|(\w+)[=,)]", text)
        self.parameters = {"".join(each).lower().replace("-", "_") for each in flags}

    def narrow(self, surface):
        """docs/verbs.md lists every verb and flag, so those stay whole."""
        magics = {
            part: [each for each in names if part == "kinds" or _last_word(each) in self.words]
            for part, names in surface["magics"].items()
        }
        return surface | {
            "magics": magics,
            "errors": {"codes": [it for it in surface["errors"]["codes"] if it in self.words]},
            "tools": {name: it for name, it in surface["tools"].items() if name in self.words},
            "python": self._types(surface["python"]),
        }

    def _types(self, types):
        """Those that a shown name leads to, each with its shown members."""
        kept, waiting = {}, [name for name in MODULES if name in types]
        for label in waiting:  # it grows as types are met
            names = self.words if label in MODULES else self.members | SPECIAL | {"(bases)"}
            kept[label] = {
                name: self._member(name, member, is_export=label in MODULES)
                for name, member in types[label].items()
                if name in names
            }
            given = (each for member in kept[label].values() for each in member.get("gives", ()))
            waiting += [each for each in dict.fromkeys(given) if each not in waiting]
        return kept

    def _member(self, name, member, is_export):
        member = dict(member)
        if "names" in member:
            member["names"] = [each for each in member["names"] if each in self.words]
        if "value" in member and member["value"] not in self.words:
            del member["value"]
        if (call := member.pop("call", None)) and (not is_export or name in self.called):
            member["call"] = self._signature(call)
        return member

    def _signature(self, text):
        parameters = parameters_in(text)
        shown = [it for it in parameters if it.default is it.empty or it.name in self.parameters]
        # One that is passed by its place needs all that stand before it.
        places = [at for at, it in enumerate(parameters) if it in shown and it.kind in POSITIONAL]
        kept = [
            each if each.default is Parameter.empty else each.replace(default=...)
            for at, each in enumerate(parameters)
            if each in shown or at < max(places, default=0)
        ]
        return str(Signature(kept)).replace("Ellipsis", "...")


def _last_word(name):
    return re.findall(r"\w+", name)[-1]

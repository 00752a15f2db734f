"""Generated lists, sortables and redrawing pages that know their truth.

An outcome is right, or says that it is not: no success is false, and no failure changes the page.
Nearly all of what can be done must also succeed, so that giving up is no way to pass.
"""

import json
import random
from collections import Counter
from pathlib import Path

import pytest

from cdp_repl import Error

PAGES = Path(__file__).with_name("generated_pages")
WOODS = ["Ash", "Oak", "Red oak", "Teak", "Elm", "Pine", "Yew"]
SHORT_TIMEOUT = 6  # for what is known to be impossible


def load(show, name, spec):
    script = (PAGES / f"{name}.js").read_text(encoding="utf-8")
    return show(f"<body><script>{{ const spec = {json.dumps(spec)};\n{script} }}</script>")


def outcome_of(action):
    """Whether it was proved, unproved or failed, and what was said."""
    try:
        done = action()
    except Error as error:
        return "failed", str(error)
    return "proved" if done.data.get("proved", True) else "unproved", str(done)


def judge(outcome, *, is_done, is_untouched, is_possible=True):
    if outcome == "proved":
        return "right" if is_done else "false"
    if outcome == "unproved":
        return "unproved" if is_done or is_untouched else "harmful"
    if not is_untouched:
        return "harmful"
    return "gave up" if is_possible else "refused"


def list_spec(rng):
    def often(share):
        return rng.random() < share

    kind = rng.choice(["list"] * 4 + ["autocomplete", "autocomplete", "tree", "dialog"])
    multiple, is_list = often(0.6), kind == "list"
    virtual = is_list and often(0.25)
    labels = [f"{wood} {letter}" for letter in "ABCDEF" for wood in WOODS] if virtual else WOODS
    shows = rng.choice(["chips", "commas", "count", "first", "prefixed"]) if multiple else "commas"
    if kind == "autocomplete":
        shows = "chips" if multiple else "value"
    roles = kind in ("tree", "dialog") or often(0.85)
    marks = rng.choice(["aria", "aria", "tick", "checkbox" if multiple else "aria"])
    confirms = often(0.7) if kind == "dialog" else is_list and multiple and often(0.15)
    return {
        "kind": kind,
        "labels": labels,
        "multiple": multiple,
        "chosen": rng.sample(labels, rng.randint(0, 3) if multiple else 1),
        "face": "input" if kind == "autocomplete" else rng.choice(["button", "div"][not roles :]),
        "roles": roles,
        "declared": multiple and roles and often(0.5),
        "shows": shows,
        "marks": None if shows in ("chips", "commas", "value") and often(0.3) else marks,
        "virtual": virtual,
        "portal": often(0.5),
        "confirms": confirms,
        "closesOnPick": not confirms and (not multiple or often(0.3)),
        "closesBy": rng.choice(["escape", "escape", "outside", "toggle"]),
        "actsOn": rng.choice(["click", "click", "mousedown"]),
        "hidesChosen": shows == "chips" and kind != "tree" and not confirms and often(0.3),
        "needsQuery": kind == "autocomplete" and often(0.5),
        "delay": rng.choice([0, 0, 0, 120]),
        "most": 3 if often(0.2) else 99,
    }


def try_list(show, rng):
    spec = list_spec(rng)
    labels, old = spec["labels"], sorted(spec["chosen"])
    wanted = rng.sample(labels, rng.randint(1, 3) if spec["multiple"] else 1)
    trouble = rng.choice(["refused", "disabled", "missing", "too many", *[None] * 14])
    new = next(label for label in labels if label not in old and label not in wanted)
    if trouble == "too many":
        spec["most"] = 3
        wanted = rng.sample(labels, 4 if spec["multiple"] else 2)
    elif trouble:
        spec[trouble], wanted[-1] = new, "Larch" if trouble == "missing" else new
    page = load(show, "lists", spec)
    timeout = SHORT_TIMEOUT if trouble in ("missing", "disabled") else 25
    outcome, said = outcome_of(lambda: page.select("#control", *wanted, timeout=timeout))
    truth = page.eval("truth()")
    verdict = judge(
        outcome,
        is_done=truth == {"chosen": sorted(wanted), "open": False},
        is_untouched=truth == {"chosen": old, "open": False},
        is_possible=not trouble,
    )
    return verdict, f"{said} | wanted {wanted}, got {truth} | {spec | {'labels': len(labels)}}"


def try_sortable(show, rng):
    native = rng.random() < 0.3
    spec = {
        "labels": WOODS[:6],
        "layout": rng.choice(["column", "row", "grid"]),
        "native": native,
        "redraws": rng.choice(["by key", "by index", *([] if native else ["all"])]),
        "hold": 0 if native else rng.choice([0, 0, 0, 250]),
        "locked": rng.random() < 0.15,
        **{name: rng.random() < 0.5 for name in ("live", "needsMiddle", "handle", "reports")},
    }
    spec["dims"] = bool(spec["hold"]) or rng.random() < 0.7
    source, target = rng.sample(spec["labels"], 2)
    page = load(show, "sortables", spec)
    grip = f"[data-label='{source}']{' b' if spec['handle'] else ''}"
    outcome, said = outcome_of(lambda: page.drag(grip, f"[data-label='{target}']"))
    order, old = page.eval("truth()"), spec["labels"]
    wanted = [label for label in old if label != source]
    wanted.insert(old.index(target), source)
    verdict = judge(
        outcome, is_done=order == wanted, is_untouched=order == old, is_possible=not spec["locked"]
    )
    return verdict, f"{said} | {source} to {target}, got {order} | {spec}"


def try_redraws(show, rng):
    spec = {
        "redraws": rng.choice(["all", "all", "its content", "moved"]),
        "when": rng.choice(["timer", "timer", "press", "after the press"]),
        "interval": rng.choice([60, 100, 200]),
        "actsOn": "click",
        **{name: rng.random() < 0.5 for name in ("delegated", "listensToAll")},
    }
    spec["ticks"] = spec["when"] == "timer" and rng.random() < 0.5
    if spec["when"] == "timer" and rng.random() < 0.15:
        spec["actsOn"] = "mousedown"
    page = load(show, "redraws", spec)
    verdicts = {}
    for _ in range(4):
        before = page.eval("truth()")
        outcome, said = outcome_of(lambda: page.click("button"))
        times = page.eval("truth()") - before
        is_possible = spec["actsOn"] == "click"
        verdict = judge(outcome, is_done=times == 1, is_untouched=not times)
        # A page that acts on the press hears no click, and the result must say so.
        if verdict == "unproved" and times == 1 and not is_possible:
            verdict = "right"
        verdicts[verdict] = f"{said} | it acted {times} times | {spec}"
    worst = next(each for each in VERDICTS if each in verdicts)
    return worst, verdicts[worst]


VERDICTS = ("false", "harmful", "gave up", "unproved", "refused", "right")
# Quick ones: a failure waits for the page to change its mind.
SAMPLES = {"lists": (0, 4, 9, 19, 1030), "sortables": (0, 2, 20, 1031), "redraws": (0, 1, 2, 3)}
TRIALS = {"lists": try_list, "sortables": try_sortable, "redraws": try_redraws}


def check_seeds(show, kind, seeds):
    results = {seed: TRIALS[kind](show, random.Random(seed)) for seed in seeds}
    counts = Counter(verdict for verdict, _ in results.values())
    wrong = [f"{seed}: {it}: {said}" for seed, (it, said) in results.items() if it in VERDICTS[:4]]
    report = "\n".join([str(counts), *wrong])
    assert not counts["false"] + counts["harmful"], report
    assert counts["right"] >= 0.95 * (len(results) - counts["refused"]), report


@pytest.mark.parametrize("kind", TRIALS)
def test_a_sample_of_generated_pages(show, kind):
    check_seeds(show, kind, SAMPLES[kind])


@pytest.mark.wide
@pytest.mark.timeout(900)
@pytest.mark.parametrize("kind", TRIALS)
def test_many_generated_pages(show, kind):
    check_seeds(show, kind, range(60))

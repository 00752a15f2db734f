"""For models: guides to read, and a loop in which one drives the browser."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cdp_repl.agents import guides
from cdp_repl.agents.conversation import Conversation
from cdp_repl.api import Session
from cdp_repl.commands import Secret, Words, verb
from cdp_repl.commands.reference import reference
from cdp_repl.render import Column, Result, Table, Text

if TYPE_CHECKING:
    from cdp_repl.api import Session

_SKILL_COLUMNS = (Column("name", "key"), Column("description"), Column("path", hidden=True))


@verb("skills list", "skills", group="Agents", does="read", local=True)
def list_skills() -> Table[guides.Skill]:
    """List the guides for agents that come with this version."""
    return Table(guides.skills(), _SKILL_COLUMNS, noun="skill")


@verb("skills get", group="Agents", does="read", local=True, profile="debug")
def get_skill(name: str, *, full: bool = False) -> Text:
    """Give a guide for agents, such as core. `skills list` has their names.

    Args:
        full: Add the reference of every verb.
    """

    text = Path(guides.find(name).path, guides.FILE).read_text("utf-8")
    return Text(f"{text}\n{reference(Session())}" if full else text, "markdown")


@verb("skills path", group="Agents", does="read", key="path", local=True)
def skill_path(name: str | None = None) -> str:
    """Give the folder of a guide.

    Args:
        name: By default the stub to copy into an agent's skills, which leads it to the others.
    """
    return guides.find(name).path if name else str(guides.STUB)


@verb("chat", group="Agents", does="change", guard="steps", local=True)
def chat(
    session: "Session | None",
    message: Annotated[str | None, Words, Secret] = None,
    *,
    model: str | None = None,
    base_url: Annotated[str | None, Secret] = None,
    tools: str = "core",
    allow: str = "",
    max_steps: int = 25,
    reasoning_effort: str | None = None,
) -> Result | None:
    """Have a language model drive the browser, and show each step.

    It talks to any OpenAI-compatible endpoint, with the key in OPENAI_API_KEY. The text of the
    pages that the model reads goes there.

    Args:
        message: The task. Without one, it asks for one message after another.
        model: By default CDP_REPL_MODEL.
        base_url: The endpoint; by default OPENAI_BASE_URL, or OpenAI's.
        tools: The profiles that the model gets, as for `mcp`.
        allow: What else it may use, with commas between: files, vault, python.
        max_steps: How many tools it may call for one message.
        reasoning_effort: Such as none, low or high; by default the model's own.
    """

    with Conversation.start(
        session, model, base_url, tools, allow, max_steps, reasoning_effort
    ) as conversation:
        if message is not None:
            return conversation.ask(message)
        conversation.interact()
    return None

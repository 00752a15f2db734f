"""The modules that declare our verbs. Every entry point registers them with the verb table."""

from cdp_repl.commands.table import add_loader


def _import_verbs() -> None:
    import cdp_repl.agents
    import cdp_repl.api
    import cdp_repl.bridge.verbs
    import cdp_repl.commands.help
    import cdp_repl.dashboard
    import cdp_repl.devtools.protocol_docs
    import cdp_repl.mcp
    import cdp_repl.setup  # noqa: F401 (importing a module declares its verbs)


def register_verbs() -> None:
    """Have the table import them when it is first read, which a plain script may never do."""
    add_loader(_import_verbs)

"""Getting a system ready: a browser to launch, and a check of all that we depend on."""

from cdp_repl.commands import plugins, verb
from cdp_repl.providers.catalog import built_in_providers
from cdp_repl.render import Column, Done, Table
from cdp_repl.setup.doctor import diagnose
from cdp_repl.setup.report import Report

_PLUGIN_COLUMNS = (
    Column("name", "key"),
    Column("kind"),
    Column("package"),
    Column("verbs", show=lambda row: ", ".join(row.verbs)),
    Column("problem"),
)


@verb("install", group="Set-up", does="change", local=True)
def install_browser(
    version: str | None = None, *, with_deps: bool = False, headless_shell: bool = False
) -> Done:
    """Download Chrome for Testing, and make it the browser that `launch` starts.

    It comes from Google, or from the mirror that CDP_REPL_DOWNLOAD_MIRROR names.

    Args:
        version: A full version, such as 140.0.7339.80; by default the stable one.
        with_deps: Also install the libraries that it needs, with apt-get and sudo.
        headless_shell: Get the small build for `--engine headless-shell` and pytest instead.
    """
    from cdp_repl.setup.install import install

    return install(version, with_deps, headless_shell)


@verb("doctor", group="Set-up", does="read", does_with={"fix": "change"}, local=True)
def check_system(*, fix: bool = False) -> Report:
    """Check the browser, debugging, sessions, permissions, extras and plugins.

    It says how to mend each fault, and exits with 1 if one stops cdp_repl from working.

    Args:
        fix: Clear what dead sessions left, and correct permissions. It ends no process.
    """

    return diagnose(fix)


@verb("plugin list", group="Set-up", does="read", local=True)
def list_plugins() -> Table[plugins.Plugin]:
    """List the built-in providers and what plugins add, and why any of them does not load."""

    return Table(plugins.survey() + built_in_providers(), _PLUGIN_COLUMNS, noun="plugin")

"""The `auth` verbs."""

import sys
import threading
from datetime import datetime
from typing import Annotated

from cdp_repl.commands import FromStdin, Secret, verb
from cdp_repl.commands.plugins import credentials
from cdp_repl.errors import Error, UsageError
from cdp_repl.features.namespace import Namespace
from cdp_repl.features.vault import store
from cdp_repl.features.vault.keys import described
from cdp_repl.features.vault.signin import SignIn
from cdp_repl.features.vault.store import Login
from cdp_repl.render import Column, Done, Table
from cdp_repl.render.kernel import in_kernel
from cdp_repl.text import quoted, without_credentials
from cdp_repl.urls import full_url, origin_of
from cdp_repl.wire.connection import Json

_COLUMNS = (
    Column("name", "key"),
    Column("username"),
    Column("url"),
    Column("saved", "dim", show=lambda row: str(row["saved"] or "")),
)


@verb(
    "auth save",
    group="State",
    does="state",
    local=True,
    profile="none",
    touches="vault",
    replayed=False,
)
def save(
    name: str,
    *,
    url: str,
    username: str,
    password: Annotated[str | None, Secret, FromStdin("--password-stdin")] = None,
    origin: str | None = None,
    username_selector: str | None = None,
    password_selector: str | None = None,
    submit_selector: str | None = None,
) -> Done:
    """Keep a login in the vault, encrypted, in place of any of that name.

    Args:
        name: What `auth login` will call it.
        url: The page with the login form.
        password: Asked for if it is not given. On a command line it would stay in the history.
        origin: The site that may have the password, if the page leads to another for it.
        username_selector: CSS for the username's field, if it is not found without.
        password_selector: CSS for the password's field.
        submit_selector: CSS for the button that sends the form.
    """
    replaced, allowed = store.file_of(name).exists(), origin_of(origin or url)
    origin_of(url)
    password = _checked(_ask(username, allowed) if password is None else password)
    selectors = username_selector, password_selector, submit_selector
    place = store.write(name, Login(full_url(url), allowed, username, password, *selectors))
    did = "Replaced" if replaced else "Saved"
    message = f"{did} the login {quoted(name)} for {allowed}. Its key is in {described(place)}."
    return Done(message, name=name, origin=allowed, key=place)


def _ask(username: str, origin: str) -> str:
    import getpass

    attended = in_kernel() or (sys.stdin and sys.stdin.isatty())
    if attended and threading.current_thread() is threading.main_thread():
        try:
            return getpass.getpass(f"Password of {username} at {origin}: ")
        except (EOFError, NotImplementedError):  # the second is a kernel's with no front end
            pass
    hint = "Pipe it to --password-stdin, or in Python give password=."
    raise UsageError("There is no terminal here to ask for the password.", hint)


def _checked(password: str) -> str:
    if not isinstance(password, str) or not password or {*"\r\n"} & {*password}:
        raise UsageError("A password is one line of text, and not empty.", "Nothing was saved.")
    return password


@verb(
    "auth list", group="State", does=("read", "state"), local=True, touches="vault", replayed=False
)
def listed() -> Table[Json]:
    """List the saved logins."""
    rows = []
    for name in store.names():
        try:
            rows.append(show(name).data)
        except Error as error:
            rows.append({"name": name, "username": "", "url": f"({error.message})", "saved": None})
    return Table(rows, _COLUMNS, noun="login")


@verb(
    "auth show", group="State", does=("read", "state"), local=True, touches="vault", replayed=False
)
def show(name: str) -> Done:
    """Show a saved login, but never its password."""
    login, place = store.read(name)
    saved = datetime.fromtimestamp(int(store.file_of(name).stat().st_mtime))
    facts = {"name": name, **vars(login), "saved": saved, "key": place}
    facts["url"] = without_credentials(login.url)
    shown = {key: value for key, value in facts.items() if value is not None and key != "password"}
    return Done("\n".join(f"{key}: {value}" for key, value in shown.items()), **shown)


@verb("auth delete", group="State", does="state", local=True, touches="vault", replayed=False)
def delete(name: str) -> Done:
    """Delete a saved login."""
    store.existing_file(name).unlink(missing_ok=True)
    return Done(f"Deleted the login {quoted(name)}.", name=name)


class Auth(Namespace):
    """Logins that are kept encrypted, and whose passwords nothing here gives back."""

    @verb(
        "auth login", group="State", does=("click", "fill", "state"), guard="open", touches="vault"
    )
    def login(self, name: str, *, source: str | None = None) -> Done:
        """Open a login's page and sign in. It fails if the form is still there afterwards.

        Args:
            name: As it was saved, or as the source knows it.
            source: A plugin to ask in place of the vault, such as a password manager's.
        """

        login = _from_plugin(source, name) if source else store.read(name)[0]
        return SignIn(self._tab, login).run()

    save = staticmethod(save)
    show = staticmethod(show)
    delete = staticmethod(delete)
    list = staticmethod(listed)


def _from_plugin(source: str, name: str) -> Login:

    given = credentials(source, name)
    return Login(
        full_url(given.url), origin_of(given.url), given.username, _checked(given.password)
    )

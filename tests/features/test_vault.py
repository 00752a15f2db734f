import json
import stat
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.parse import parse_qs

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends.chainer import ChainerBackend

import cdp_repl
from cdp_repl.commands import ActionLog, run
from cdp_repl.features.vault import keys, signin, store
from cdp_repl.features.vault.verbs import Auth

PASSWORD = 'hunter2 é&"<'
FORM = """<input type=search name=q><form method=post action=/session>
  <input name=who><input type=password name=word><button type=button>Show</button>
  <button>Sign in</button></form>"""
# Draws its form late, with no <form>, and hides it while it asks the server.
APP = """<div id=app></div><script>
  function draw() {
    const root = app.shadowRoot ?? app.attachShadow({mode: "open"});
    root.innerHTML = `<input type=email><input type=password>
      <button>Sign in with Acme</button><button disabled>Log in</button>`;
    const [who, word, , go] = root.children, held = {};
    root.oninput = word.oninput = () => { held.word = word.value; go.disabled = !word.value };
    go.onclick = async () => {
      root.innerHTML = "Wait";
      const body = new URLSearchParams({who: who.value, word: held.word});
      const said = await (await fetch("/session", {method: "POST", body})).text();
      said === "Welcome" ? root.innerHTML = said : draw();
    };
  }
  setTimeout(draw, 50);
</script>"""
STEPS = """<title>Sign in</title><form action=/second><input type=email name=who>
  <input type=password aria-hidden=true tabindex=-1><button>Next</button></form>"""
SECOND = """<form method=post action=/session><input type=hidden name=who value=ann@shop.test>
  <input type=password name=word></form>"""


@pytest.fixture(autouse=True)
def _empty_vault(monkeypatch, tmp_path):
    monkeypatch.setenv("CDP_REPL_HOME", str(tmp_path / "home é"))
    monkeypatch.setattr(signin, "SETTLED", 0.2)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(signin, "GIVEN_UP", 0.5)


@pytest.fixture
def posted(site):
    """The forms that the server has been sent."""
    forms = []

    def check(request):
        forms.append(parse_qs(request.body.decode()))
        if forms[-1] == {"who": ["ann@shop.test"], "word": [PASSWORD]}:
            request.reply("", 303, {"Location": "/home", "Set-Cookie": "sid=1"})
        else:
            request.reply(FORM)

    site.route("/session", check)
    site.page("Welcome", "/home")
    site.page(SECOND, "/second")
    return forms


def save(url="https://shop.test/in", name="shop", password=PASSWORD, **options):
    return Auth.save(name, url=url, username="ann@shop.test", password=password, **options)


@pytest.mark.parametrize("html", [FORM, APP, STEPS, "<iframe src=/form></iframe>"], ids=range(4))
def test_login_signs_in(session, site, posted, html):
    site.page(FORM, "/form")
    save(site.page(html))
    assert run(session, "auth login shop").text.startswith('Signed in as "ann@shop.test"')
    assert len(posted) == 1
    assert session.cookies.get("sid")


@pytest.mark.parametrize("html", [FORM, APP], ids=["form", "app"])
def test_a_wrong_password_fails_and_is_sent_once(session, site, posted, impatient, html):
    save(site.page(html), password="wrong")
    with pytest.raises(cdp_repl.Error, match="form is still there"):
        session.auth.login("shop")
    assert len(posted) == 1


def test_an_error_page_is_no_success_and_a_second_factor_is_told(session, site):
    save(site.page(FORM))
    site.page("Locked", "/session", 403)
    with pytest.raises(cdp_repl.Error, match="HTTP 403"):
        session.auth.login("shop")
    site.page("Wrong password", "/session")
    assert str(session.auth.login("shop")).startswith("Not proved")
    site.page("<input autocomplete=one-time-code>", "/session")
    assert "asks for a one-time code" in str(session.auth.login("shop"))


@pytest.mark.parametrize("how", ["redirect", "frame"])
def test_only_the_saved_origin_gets_the_password(session, site, posted, impatient, how):
    far = site.page(FORM, cross=True)
    redirect = site.page("", status=302, headers={"Location": far})
    url = redirect if how == "redirect" else site.page(f"<iframe src={far}></iframe>")
    save(url)
    with pytest.raises(cdp_repl.Error, match=r"led to http://localhost:\d+. The password was not"):
        session.auth.login("shop")
    assert not posted
    assert "•" not in str(session.page.snapshot())
    save(url, origin=far)
    session.auth.login("shop")
    assert [form["word"] for form in posted] == [[PASSWORD]]


def test_a_newsletter_is_no_login_form(session, site, posted, impatient):
    save(site.page("<form method=post action=/session><input type=email name=who></form>"))
    with pytest.raises(cdp_repl.Error, match="no login form"):
        session.auth.login("shop")
    assert not posted


def test_selectors_name_the_parts(session, site, posted):
    url = site.page(
        """<form id=f method=post action=/session><input name=who><input placeholder=Company>
        <input type=password name=word></form><span onclick=f.submit()>Go</span>"""
    )
    save(url, username_selector="[name=who]", submit_selector="span")
    session.auth.login("shop")
    assert session.cookies.get("sid")
    save(url, password_selector="[placeholder]")
    with pytest.raises(cdp_repl.Error, match="is not a password field"):
        session.auth.login("shop")
    save(url, password_selector="[")
    with pytest.raises(cdp_repl.UsageError, match="not valid CSS"):
        session.auth.login("shop")


@pytest.mark.parametrize("method", ["post", "get"])
def test_the_password_is_in_no_output(session, site, tmp_path, method):
    site.page("Welcome", "/session")
    saved = save(site.page(FORM.replace("post", method)))
    session.network.har_start()
    done = session.auth.login("shop")
    request = session.network.wait("/session")
    assert "hunter2" in f"{request.url}{request.post_data()}"
    session.network.har_stop(tmp_path / "a.har", reveal=True)
    shown = [saved, done, done.data, session.auth.list().to_json(), session.auth.show("shop").data]
    shown += [session.network.requests(), session.network.request(request, reveal=True)]
    shown += [vars(each) for each in session._browser.state(ActionLog).history.items()]
    shown += [request.curl(reveal=True)]
    shown += [file.read_text() for file in tmp_path.rglob("*") if file.is_file()]
    assert "hunter2" not in str(shown)


def test_a_plugin_supplies_a_login_and_nothing_is_stored(
    session, site, posted, tmp_path, monkeypatch
):
    (tmp_path / "safe_plugin.py").write_text(
        "from cdp_repl.plugin import Credentials\n"
        f"def find(item): return Credentials(item, {PASSWORD!r}, {site.page(FORM)!r})",
        "utf-8",
    )
    (info := tmp_path / "safe-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: safe\nVersion: 1")
    (info / "entry_points.txt").write_text("[cdp_repl.credentials]\nsafe = safe_plugin:find")
    monkeypatch.syspath_prepend(tmp_path)
    run(session, "auth login ann@shop.test --source safe")
    assert session.cookies.get("sid")
    assert Auth.list() == []


def test_the_shell_saves_lists_shows_and_deletes(cli):
    words = ["auth", "save", "shop", "--url", "shop.test/in", "--username", "ann"]
    assert "--password-stdin" in cli.fails(*words)
    cli.ok(*words, "--password-stdin", input=f"{PASSWORD}\r\n")
    assert store.read("shop")[0].password == PASSWORD
    for file in (store.file_of("shop"), keys.key_file()):
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "https://shop.test/in" in cli.ok("auth", "list")
    assert json.loads(cli.ok("auth", "show", "shop", "--json"))["data"]["username"] == "ann"
    cli.ok("auth", "delete", "shop")
    assert "no login" in cli.fails("auth", "show", "shop")


@pytest.mark.parametrize(
    ("priorities", "place"), [((0.6, 0.5), "file"), ((9, 0.5), "file"), ((9, 5, 0.5), "keyring")]
)
def test_no_key_goes_to_a_weak_backend_of_a_chain(monkeypatch, priorities, place):
    held = {}

    def backend(priority):
        def keep(service, username, password):
            if priority == 9:  # as those for package registries, which only read
                raise NotImplementedError
            held[priority] = password

        return SimpleNamespace(
            priority=priority, get_password=lambda *_: held.get(priority), set_password=keep
        )

    monkeypatch.setattr(keyring.backend, "get_all_keyring", lambda: map(backend, priorities))
    monkeypatch.setattr(keyring.core, "_keyring_backend", ChainerBackend())
    save()
    assert store.read("shop")[1] == place
    assert list(held) == ([5] if place == "keyring" else [])


def test_the_key_comes_from_the_environment_and_else_from_the_keyring(monkeypatch):
    class Memory(KeyringBackend):
        priority, held = 5, None

        def get_password(self, service, username):
            return self.held

        def set_password(self, service, username, password):
            self.held = password

    monkeypatch.setattr(keyring.core, "_keyring_backend", backend := Memory())
    save(name="ring")
    monkeypatch.setenv(keys.VARIABLE, "ab" * 32)
    save(name="env")
    assert [store.read(name)[1] for name in ("ring", "env")] == ["keyring", "environment"]
    assert not keys.key_file().exists()
    for key, cause in (
        ("cd" * 32, "not the one that encrypted"),
        ("short", "64 hex"),
        ("", "is not in CDP"),
    ):
        monkeypatch.setenv(keys.VARIABLE, key)
        with pytest.raises(cdp_repl.Error, match=cause):
            Auth.show("env")
    backend.held = None
    with pytest.raises(cdp_repl.Error, match="not in the system's keyring"):
        Auth.show("ring")
    assert backend.held is None


def test_first_saves_at_once_share_one_key():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: save(name=f"n{number}"), range(8)))
    assert [row["username"] for row in Auth.list()] == ["ann@shop.test"] * 8


def test_a_file_of_version_1_opens(monkeypatch):
    monkeypatch.setenv(keys.VARIABLE, "ab" * 32)
    store.file_of("old").parent.mkdir(parents=True)
    sealed = (
        "s/vqO8aw9RGNvs1mlvTSSQMmsdLO0Jx6DHOCB2RxCB/AQz0oNQk5PJbZdl54+pi3kbuQdEvWkU1CjGrRQcAVXbYt"
        "PgujtOc/kYlHexTu+cRviY3vW5s4YB86u8oSx0dpIWR56sv2Ka+aJ44sp9OLx4gx1Y/S+VZt0RgIezUZmLPwIS6D"
        "vAZL4jxFUh0STahOIoW5BHye8TUuXl0h3CEGngRkpIrLxbHUTW3KrkrPARqe05WFBqDpk1cCWfs="
    )
    store.file_of("old").write_text(
        json.dumps({"version": 1, "key": "environment", "sealed": sealed})
    )
    assert store.read("old")[0] == store.Login("http://a/", "http://a", "ann", "word")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:30], "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer"),
        (lambda text: text.replace('"sealed": "', '"sealed": "AAAA'), "was altered"),
    ],
)
def test_a_damaged_login_names_the_cause_and_spoils_no_other(change, cause):
    save(), save(name="other")
    file = store.file_of("shop")
    file.write_text(change(file.read_text()))
    with pytest.raises(cdp_repl.Error, match=cause):
        Auth.show("shop")
    assert [row["username"] for row in Auth.list()] == ["ann@shop.test", ""]


@pytest.mark.parametrize(
    "options", [{"name": "../up"}, {"url": "file:///a"}, {"password": ""}, {"password": "a\nb"}]
)
def test_a_bad_login_is_not_saved(options):
    with pytest.raises(cdp_repl.UsageError):
        save(**options)
    assert Auth.list() == []

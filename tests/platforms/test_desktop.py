"""A real X server, GNOME's keyring and a SOCKS proxy, each started for the test alone."""

import sys
from subprocess import DEVNULL, PIPE, run

import pytest
from PIL import Image, ImageGrab

import cdp_repl
from tests.support.cli import Cli
from tests.support.programs import free_port, running, wait_for_port
from tests.support.waiting import until

pytestmark = pytest.mark.wide

FORM = """<input aria-label=Name><select><option>Tea<option>Coffee</select>
<button onclick="document.documentElement.style.background = 'rgb(0, 255, 0)'">Paint</button>"""


@pytest.fixture
def display(monkeypatch):
    screen = ["-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with running("Xvfb", "-displayfd", "1", *screen, stdout=PIPE, stderr=DEVNULL) as server:
        monkeypatch.setenv("DISPLAY", name := f":{server.stdout.readline().strip()}")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        yield name


def test_a_headed_browser_is_driven_and_shows_it_on_the_screen(display, site):
    with cdp_repl.launch(headed=True, args=["--disable-gpu"]) as session:
        page = session.page
        page.open(site.page(FORM))
        assert "Headless" not in page.eval("navigator.userAgent")
        page.fill("input", "Zoë")
        page.select("select", "Coffee")
        page.click("button")
        values = "[...document.querySelectorAll('input, select')].map(each => each.value)"
        assert page.eval(values) == ["Zoë", "Coffee"]
        until(lambda: ImageGrab.grab(xdisplay=display).getpixel((400, 500)) == (0, 255, 0))


def test_a_tab_behind_another_in_a_window_still_works(display, site, tmp_path):
    with cdp_repl.launch(headed=True, args=["--disable-gpu"]) as session:
        behind = session.new_tab(site.page(FORM))
        session.new_tab(site.page("<p>In front"))
        behind.click("button")
        behind.screenshot(tmp_path / "behind.png")
    assert Image.open(tmp_path / "behind.png").convert("RGB").getpixel((300, 300)) == (0, 255, 0)


def test_headed_without_a_display_is_refused(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(cdp_repl.Error, match="display"):
        cdp_repl.launch(headed=True)


# It names no folder of services, so the bus starts nothing by itself.
BUS = """<busconfig><type>session</type><listen>unix:path={socket}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
SIGN_IN = """<form method=post action=/in><input name=who><input type=password name=word>
<button>Sign in</button></form>"""
LOCK = "import secretstorage as s; s.get_default_collection(s.dbus_init()).lock()"


@pytest.fixture
def desktop(tmp_path_factory, monkeypatch):
    """A D-Bus session with an unlocked login keyring."""
    home = tmp_path_factory.mktemp("desk")
    (home / "bus.conf").write_text(BUS.format(socket=home / "bus"))
    for name in ("HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "CDP_REPL_HOME"):
        monkeypatch.setenv(name, str(home))
    for name in ("PYTHON_KEYRING_BACKEND", "GNOME_KEYRING_CONTROL", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    bus = ["dbus-daemon", f"--config-file={home / 'bus.conf'}", "--print-address", "--nofork"]
    keyring = ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"]
    ask = ["dbus-send", "--print-reply", "--dest=org.freedesktop.secrets", "/"]
    with running(*bus, stdout=PIPE) as session_bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", session_bus.stdout.readline().strip())
        with running(*keyring, stdin=PIPE, stdout=DEVNULL) as daemon:
            daemon.stdin.write("the user's password")
            daemon.stdin.close()
            ping = [*ask, "org.freedesktop.DBus.Peer.Ping"]
            until(lambda: run(ping, capture_output=True).returncode == 0, 60)
            yield home


def test_the_vaults_key_lives_in_the_keyring_and_a_locked_one_is_named(desktop, session, site):
    posted = []
    site.route("/in", lambda request: (posted.append(request.body), request.reply("Welcome")))
    login = ["--url", site.page(SIGN_IN), "--username", "ann", "--password-stdin"]
    with Cli(desktop) as cli:
        cli.ok("auth", "save", "shop", *login, input="hunter2")
        assert not list(desktop.rglob("vault.key"))
        assert "keyring" in cli.ok("auth", "show", "shop")
        cli.ok("connect", session.ws_url)
        cli.ok("use", session.page.target_id)
        cli.ok("auth", "login", "shop")
        assert posted == [b"who=ann&word=hunter2"]
        run([sys.executable, "-c", LOCK], check=True)
        assert "keyring refused" in cli.fails("auth", "login", "shop")
        assert "keyring refused" in cli.fails("auth", "save", "other", *login, input="x")
        assert not list(desktop.rglob("vault.key"))


PROXY_ADDRESS = "127.0.0.2"  # from which it connects, so that it can reach only loopback
THROUGH_PROXY = "<-loopback>,*.com"


@pytest.fixture
def socks():
    port = free_port()
    command = ["microsocks", "-i", "127.0.0.1", "-p", str(port), "-b", PROXY_ADDRESS]
    with running(*command, stderr=DEVNULL) as proxy:
        wait_for_port(port)
        yield f"socks5://127.0.0.1:{port}", proxy


def test_a_browser_goes_through_socks_and_never_around_it(socks, site):
    address, proxy = socks
    url = site.route("/who", lambda request: request.reply(request.client_address[0]))
    with cdp_repl.launch(proxy=address, proxy_bypass=THROUGH_PROXY) as session:
        session.page.open(url)
        assert session.page.get_text("body") == PROXY_ADDRESS
        assert session.page.fetch(url).text() == PROXY_ADDRESS
        proxy.kill()
        proxy.wait()
        with pytest.raises(cdp_repl.Error, match=r"PROXY|SOCKS"):
            session.page.open(url)


def test_a_context_has_a_socks_proxy_of_its_own(socks, session, site):
    url = site.route("/who", lambda request: request.reply(request.client_address[0]))
    with session.new_context(proxy=socks[0], proxy_bypass=THROUGH_PROXY) as context:
        assert context.new_tab(url).get_text("body") == PROXY_ADDRESS
    assert session.new_tab(url).get_text("body") == "127.0.0.1"

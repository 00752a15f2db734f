"""The site that a release's stored files and exports were made on. Every secret here is made up."""

import shlex
from urllib.parse import parse_qs

from cdp_repl.browser.executable import find_executable
from cdp_repl.settings import Settings

SHOP, HELP = "http://shop.localhost", "http://help.localhost"
USERNAME, PASSWORD = "ann@shop.test", 'made-up é&"<'
VAULT_KEY = "0123456789abcdef" * 4
LOCAL = {"basket": '["tea", "crème 🍵"]', "empty": "", "two\nlines": "<b>&"}
SESSION = {"draft": "Dear shop"}

SIGN_IN = """<title>Sign in</title><form method=post action=/session>
  <label>Email <input id=who name=who></label>
  <label>Password <input id=word type=password name=word></label>
  <button id=go>Sign in</button></form>"""
ORDER = """<title>Order</title><h1>Welcome</h1><form method=post action=/order>
  <select name=size aria-label=Size><option>Small<option>Large</select>
  <label><input type=checkbox name=wrap> Wrap</label><input name=note aria-label=Note>
  <button>Order</button></form><a href=/terms target=_blank>Terms</a>"""


def heading(page):
    """The function of the `map` whose checkpoint is kept."""
    return {"heading": page.get_text("h1")}


class Shop:
    """Served by `site`, under names without a port, as stored files hold their origins.

    Attributes:
        browser: A program for CDP_REPL_BROWSER, which finds those names on loopback.
        forms: The forms that were sent.
    """

    def __init__(self, site, folder):
        self.forms = []
        self._site = site
        site.page(SIGN_IN, "/in")
        site.page(ORDER, "/home")
        site.page("<h1>Terms</h1>", "/terms")
        site.route("/session", self._sign_in)
        site.route("/order", self._order)
        rule = f"--host-resolver-rules=MAP *.localhost 127.0.0.1:{site.port}"
        self.browser = folder / "browser"
        program = shlex.join([str(find_executable(Settings().browser)), rule])
        self.browser.write_text(f'#!/bin/sh\nexec {program} "$@"\n')
        self.browser.chmod(0o755)

    def _sign_in(self, request):
        self.forms.append(parse_qs(request.body.decode()))
        if self.forms[-1] == {"who": [USERNAME], "word": [PASSWORD]}:
            request.reply("", 303, {"Location": "/home", "Set-Cookie": "sid=made-up; HttpOnly"})
        else:
            request.reply(SIGN_IN)

    def _order(self, request):
        self.forms.append(parse_qs(request.body.decode()))
        request.reply("<title>Done</title><h1>Thanks</h1>")

    @property
    def cookies_sent(self):
        """With the latest request for /terms."""
        request = [each for each in self._site.requests if each.path == "/terms"][-1]
        return set(request.headers.get("Cookie", "").split("; "))

"""All of this package's verbs in one class."""

from typing import TYPE_CHECKING

from cdp_repl.page.verbs.dialogs import DialogVerbs
from cdp_repl.page.verbs.evaluate import EvalVerbs
from cdp_repl.page.verbs.find import FindVerbs
from cdp_repl.page.verbs.forms import FormVerbs
from cdp_repl.page.verbs.frames import FrameVerbs
from cdp_repl.page.verbs.getters import GetterVerbs
from cdp_repl.page.verbs.keyboard import KeyboardVerbs
from cdp_repl.page.verbs.locator import LocatorVerbs
from cdp_repl.page.verbs.navigation import NavigationVerbs
from cdp_repl.page.verbs.phrases import PhraseVerbs
from cdp_repl.page.verbs.pointer import PointerVerbs
from cdp_repl.page.verbs.screenshot import ScreenshotVerbs
from cdp_repl.page.verbs.scroll import ScrollVerbs
from cdp_repl.page.verbs.snapshot import SnapshotVerbs
from cdp_repl.page.verbs.transfer import TransferVerbs
from cdp_repl.page.verbs.wait import WaitVerbs

if TYPE_CHECKING:
    from cdp_repl.page.verbs._signatures import Signatures
else:

    class Signatures:
        """To a type checker, the verbs with their `timeout`."""


class PageVerbs(
    Signatures,
    DialogVerbs,
    EvalVerbs,
    FindVerbs,
    FormVerbs,
    FrameVerbs,
    GetterVerbs,
    KeyboardVerbs,
    LocatorVerbs,
    NavigationVerbs,
    PhraseVerbs,
    PointerVerbs,
    ScreenshotVerbs,
    ScrollVerbs,
    SnapshotVerbs,
    TransferVerbs,
    WaitVerbs,
):
    """The verbs that see, act on and wait for one tab."""

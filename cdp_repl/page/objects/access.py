"""What surrounds each use of a live object: guards, deadlines, confirmations and the log."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from cdp_repl.browser.activity import TabActivity
from cdp_repl.browser.tab import Tab
from cdp_repl.commands import Action, ActionLog, current_action
from cdp_repl.commands.confirmations import Confirmations
from cdp_repl.commands.declare import mapping_stack
from cdp_repl.page.objects.evaluate import Evaluation
from cdp_repl.page.objects.functions import lending_queue
from cdp_repl.page.objects.realm import Realm, RemoteObject
from cdp_repl.wire.deadline import deadline


def realm_in(tab: Tab) -> Realm:
    """The chosen realm of a tab that can answer."""
    if not tab.responsiveness.pause:
        tab.check_usable()
        tab.ready()
    return Realm.chosen(tab)


@contextmanager
def reading(realm: Realm) -> Iterator[Evaluation]:
    realm.channel.browser.last_activity = time.monotonic()
    with mapping_stack(realm.tab), Evaluation(realm, of_object=True) as run:
        yield run


@contextmanager
def running(realm: Realm) -> Iterator[Evaluation]:
    """For what may take long, or wait for a Python function."""
    if (tab := realm.tab) and not realm.debugger and realm.channel.shows_documents:
        tab.check_usable()
        tab.responsiveness.ping()
    browser = realm.channel.browser
    with deadline(None, browser.settings.timeout), lending_queue(browser), reading(realm) as run:
        yield run


@contextmanager
def acting(held: RemoteObject) -> Iterator[None]:
    """What may change the page is confirmed and logged, as the raw command that it is."""
    browser, tab = held.realm.channel.browser, held.realm.tab
    if current_action() or not tab:
        yield
        return
    method, params = "Runtime.callFunctionOn", {"objectId": held.id}
    action, log = Action.raw(method, params, tab.id), browser.state(ActionLog)
    with browser.state(Confirmations).around_method(method, params, tab):
        browser.hub.mark()
        log.start(action)
        try:
            with tab.state(TabActivity).commanding():
                yield
        except BaseException as error:
            log.finish(action, error)
            raise
        log.finish(action, None)

# Generated from the verbs' declarations by `python -m codegen`. Do not edit.
"""The awaitable twins, which `aio` gives."""

from cdp_repl.api.aio import AsyncRaw
from cdp_repl.api.contexts import Context
from cdp_repl.api.page import Page
from cdp_repl.api.session import Session
from cdp_repl.commands.aio import Forwarded, Twin, awaitable, chained, threaded
from cdp_repl.devtools.coverage.verbs import Coverage
from cdp_repl.devtools.debugger.verbs import Debug
from cdp_repl.devtools.heap.verbs import Heap
from cdp_repl.devtools.performance.profiler import CpuProfiler
from cdp_repl.devtools.performance.trace import Tracer
from cdp_repl.devtools.react.verbs import React
from cdp_repl.features.diff.verbs import Differ
from cdp_repl.features.emulation.clock import Clock
from cdp_repl.features.emulation.verbs import Emulate
from cdp_repl.features.network.verbs import Network
from cdp_repl.features.state.cookies import Cookies
from cdp_repl.features.state.site_data import SiteData
from cdp_repl.features.state.storage import LocalStorage, SessionStorage
from cdp_repl.features.state.verbs import State
from cdp_repl.features.vault.verbs import Auth
from cdp_repl.stream.verbs import Record, Stream
from cdp_repl.timeline.verbs import Timelines


class AsyncAuth(Twin[Auth]):
    """Auth, awaitable."""

    delete = staticmethod(threaded(Auth.delete))
    list = staticmethod(threaded(Auth.list))
    login = awaitable(Auth.login)
    save = staticmethod(threaded(Auth.save))
    show = staticmethod(threaded(Auth.show))


class AsyncClock(Twin[Clock]):
    """Clock, awaitable."""

    fast_forward = awaitable(Clock.fast_forward)
    install = awaitable(Clock.install)
    pause_at = awaitable(Clock.pause_at)
    resume = awaitable(Clock.resume)
    run_for = awaitable(Clock.run_for)
    set_fixed_time = awaitable(Clock.set_fixed_time)
    set_system_time = awaitable(Clock.set_system_time)


class AsyncContext(Twin[Context]):
    """Context, awaitable."""

    @property
    def clock(self) -> "AsyncClock":
        return AsyncClock(self._face.clock, self._browser)

    @property
    def cookies(self) -> "AsyncCookies":
        return AsyncCookies(self._face.cookies, self._browser)

    @property
    def emulate(self) -> "AsyncEmulate":
        return AsyncEmulate(self._face.emulate, self._browser)

    @property
    def network(self) -> "AsyncNetwork":
        return AsyncNetwork(self._face.network, self._browser)

    @property
    def state(self) -> "AsyncState":
        return AsyncState(self._face.state, self._browser)

    add_init_script = awaitable(Context.add_init_script)
    close = awaitable(Context.close)
    expose_function = awaitable(Context.expose_function)
    id = Forwarded(Context, lambda it: it.id)
    name = Forwarded(Context, lambda it: it.name)
    new_tab = awaitable(Context.new_tab)
    tabs = awaitable(Context.tabs)


class AsyncCookies(Twin[Cookies]):
    """Cookies, awaitable."""

    clear = awaitable(Cookies.clear)
    get = awaitable(Cookies.get)
    jar = awaitable(Cookies.jar)
    set = awaitable(Cookies.set)


class AsyncCoverage(Twin[Coverage]):
    """Coverage, awaitable."""

    start = awaitable(Coverage.start)
    stop = awaitable(Coverage.stop)


class AsyncCpuProfiler(Twin[CpuProfiler]):
    """CpuProfiler, awaitable."""

    start = awaitable(CpuProfiler.start)
    stop = awaitable(CpuProfiler.stop)


class AsyncDebug(Twin[Debug]):
    """Debug, awaitable."""

    break_at = awaitable(Debug.break_at)
    breakpoints = awaitable(Debug.breakpoints)
    clear = awaitable(Debug.clear)
    frame = awaitable(Debug.frame)
    next = awaitable(Debug.next)
    out = awaitable(Debug.out)
    pause = awaitable(Debug.pause)
    resume = awaitable(Debug.resume)
    scope = awaitable(Debug.scope)
    stack = awaitable(Debug.stack)
    step = awaitable(Debug.step)
    wait = awaitable(Debug.wait)


class AsyncDiffer(Twin[Differ]):
    """Differ, awaitable."""

    screenshot = awaitable(Differ.screenshot)
    snapshot = awaitable(Differ.snapshot)
    url = awaitable(Differ.url)


class AsyncEmulate(Twin[Emulate]):
    """Emulate, awaitable."""

    cpu = awaitable(Emulate.cpu)
    credentials = awaitable(Emulate.credentials)
    device = awaitable(Emulate.device)
    devices = staticmethod(threaded(Emulate.devices))
    geo = awaitable(Emulate.geo)
    headers = awaitable(Emulate.headers)
    locale = awaitable(Emulate.locale)
    media = awaitable(Emulate.media)
    network = awaitable(Emulate.network)
    offline = awaitable(Emulate.offline)
    reset = awaitable(Emulate.reset)
    show = awaitable(Emulate.show)
    timezone = awaitable(Emulate.timezone)
    user_agent = awaitable(Emulate.user_agent)
    viewport = awaitable(Emulate.viewport)


class AsyncHeap(Twin[Heap]):
    """Heap, awaitable."""

    diff = awaitable(Heap.diff)
    retainers = awaitable(Heap.retainers)
    snapshot = awaitable(Heap.snapshot)


class AsyncLocalStorage(Twin[LocalStorage]):
    """LocalStorage, awaitable."""

    clear = awaitable(LocalStorage.clear)
    get = awaitable(LocalStorage.get)
    set = awaitable(LocalStorage.set)


class AsyncNetwork(Twin[Network]):
    """Network, awaitable."""

    curl = awaitable(Network.curl)
    har_start = awaitable(Network.har_start)
    har_stop = awaitable(Network.har_stop)
    replay = awaitable(Network.replay)
    request = awaitable(Network.request)
    requests = awaitable(Network.requests)
    route = awaitable(Network.route)
    route_web_socket = awaitable(Network.route_web_socket)
    routes = awaitable(Network.routes)
    search = awaitable(Network.search)
    unroute = awaitable(Network.unroute)
    wait = awaitable(Network.wait)


class AsyncPage(AsyncRaw[Page]):
    """Page, awaitable."""

    @property
    def auth(self) -> "AsyncAuth":
        return AsyncAuth(self._face.auth, self._browser)

    @property
    def clock(self) -> "AsyncClock":
        return AsyncClock(self._face.clock, self._browser)

    @property
    def cookies(self) -> "AsyncCookies":
        return AsyncCookies(self._face.cookies, self._browser)

    @property
    def coverage(self) -> "AsyncCoverage":
        return AsyncCoverage(self._face.coverage, self._browser)

    @property
    def debugger(self) -> "AsyncDebug":
        return AsyncDebug(self._face.debugger, self._browser)

    @property
    def diff(self) -> "AsyncDiffer":
        return AsyncDiffer(self._face.diff, self._browser)

    @property
    def emulate(self) -> "AsyncEmulate":
        return AsyncEmulate(self._face.emulate, self._browser)

    @property
    def heap(self) -> "AsyncHeap":
        return AsyncHeap(self._face.heap, self._browser)

    @property
    def local_storage(self) -> "AsyncLocalStorage":
        return AsyncLocalStorage(self._face.local_storage, self._browser)

    @property
    def network(self) -> "AsyncNetwork":
        return AsyncNetwork(self._face.network, self._browser)

    @property
    def profiler(self) -> "AsyncCpuProfiler":
        return AsyncCpuProfiler(self._face.profiler, self._browser)

    @property
    def react(self) -> "AsyncReact":
        return AsyncReact(self._face.react, self._browser)

    @property
    def session_storage(self) -> "AsyncSessionStorage":
        return AsyncSessionStorage(self._face.session_storage, self._browser)

    @property
    def state(self) -> "AsyncState":
        return AsyncState(self._face.state, self._browser)

    @property
    def storage(self) -> "AsyncSiteData":
        return AsyncSiteData(self._face.storage, self._browser)

    @property
    def trace(self) -> "AsyncTracer":
        return AsyncTracer(self._face.trace, self._browser)

    a11y = awaitable(Page.a11y)
    add_init_script = awaitable(Page.add_init_script)
    add_locator_handler = awaitable(Page.add_locator_handler)
    back = awaitable(Page.back)
    batch = awaitable(Page.batch)
    check = awaitable(Page.check)
    click = awaitable(Page.click)
    clipboard_read = awaitable(Page.clipboard_read)
    clipboard_write = awaitable(Page.clipboard_write)
    complete_js = awaitable(Page.complete_js)
    console = awaitable(Page.console)
    css = awaitable(Page.css)
    dblclick = awaitable(Page.dblclick)
    deadline = Forwarded(Page, lambda it: it.deadline)
    dialog_accept = awaitable(Page.dialog_accept)
    dialog_dismiss = awaitable(Page.dialog_dismiss)
    dialog_status = awaitable(Page.dialog_status)
    download = awaitable(Page.download)
    drag = awaitable(Page.drag)
    element_at = awaitable(Page.element_at)
    errors = awaitable(Page.errors)
    eval = awaitable(Page.eval)
    eval_handle = awaitable(Page.eval_handle)
    events = Forwarded(Page, lambda it: it.events)
    expose_function = awaitable(Page.expose_function)
    extract = awaitable(Page.extract)
    fetch = awaitable(Page.fetch)
    fill = awaitable(Page.fill)
    find = awaitable(Page.find)
    find_and = awaitable(Page.find_and)
    find_nth_and = awaitable(Page.find_nth_and)
    focus = awaitable(Page.focus)
    forward = awaitable(Page.forward)
    frame = awaitable(Page.frame)
    frame_locator = chained(Page.frame_locator)
    get_attr = awaitable(Page.get_attr)
    get_box = awaitable(Page.get_box)
    get_by_alt_text = chained(Page.get_by_alt_text)
    get_by_label = chained(Page.get_by_label)
    get_by_placeholder = chained(Page.get_by_placeholder)
    get_by_role = chained(Page.get_by_role)
    get_by_test_id = chained(Page.get_by_test_id)
    get_by_text = chained(Page.get_by_text)
    get_by_title = chained(Page.get_by_title)
    get_cdp_url = awaitable(Page.get_cdp_url)
    get_count = awaitable(Page.get_count)
    get_html = awaitable(Page.get_html)
    get_styles = awaitable(Page.get_styles)
    get_text = awaitable(Page.get_text)
    get_title = awaitable(Page.get_title)
    get_url = awaitable(Page.get_url)
    get_value = awaitable(Page.get_value)
    highlight = awaitable(Page.highlight)
    hover = awaitable(Page.hover)
    id = Forwarded(Page, lambda it: it.id)
    inject_keyboard_event = awaitable(Page.inject_keyboard_event)
    inject_mouse_event = awaitable(Page.inject_mouse_event)
    inject_touch_event = awaitable(Page.inject_touch_event)
    inspect = awaitable(Page.inspect)
    is_checked = awaitable(Page.is_checked)
    is_enabled = awaitable(Page.is_enabled)
    is_screencasting = awaitable(Page.is_screencasting)
    is_visible = awaitable(Page.is_visible)
    issues = awaitable(Page.issues)
    js = Forwarded(Page, lambda it: it.js)
    keyboard_insert_text = awaitable(Page.keyboard_insert_text)
    keyboard_type = awaitable(Page.keyboard_type)
    keydown = awaitable(Page.keydown)
    keyup = awaitable(Page.keyup)
    label = Forwarded(Page, lambda it: it.label)
    listeners = awaitable(Page.listeners)
    locator = chained(Page.locator)
    mouse_down = awaitable(Page.mouse_down)
    mouse_move = awaitable(Page.mouse_move)
    mouse_up = awaitable(Page.mouse_up)
    mouse_wheel = awaitable(Page.mouse_wheel)
    on = Forwarded(Page, lambda it: it.on)
    on_event = Forwarded(Page, lambda it: it.on_event)
    open = awaitable(Page.open)
    pdf = awaitable(Page.pdf)
    press = awaitable(Page.press)
    pushstate = awaitable(Page.pushstate)
    query = awaitable(Page.query)
    query_all = awaitable(Page.query_all)
    read = awaitable(Page.read)
    reload = awaitable(Page.reload)
    remove_locator_handler = awaitable(Page.remove_locator_handler)
    replace = awaitable(Page.replace)
    screenshot = awaitable(Page.screenshot)
    scroll = awaitable(Page.scroll)
    scroll_into_view = awaitable(Page.scroll_into_view)
    select = awaitable(Page.select)
    select_text = awaitable(Page.select_text)
    snapshot = awaitable(Page.snapshot)
    source = awaitable(Page.source)
    sources = awaitable(Page.sources)
    start_screencast = awaitable(Page.start_screencast)
    stop_screencast = awaitable(Page.stop_screencast)
    submit = Forwarded(Page, lambda it: it.submit)
    swipe = awaitable(Page.swipe)
    table = awaitable(Page.table)
    tap = awaitable(Page.tap)
    target_id = Forwarded(Page, lambda it: it.target_id)
    type = awaitable(Page.type)
    uncheck = awaitable(Page.uncheck)
    upload = awaitable(Page.upload)
    url = Forwarded(Page, lambda it: it.url)
    vitals = awaitable(Page.vitals)
    wait = awaitable(Page.wait)
    wait_for = awaitable(Page.wait_for)


class AsyncReact(Twin[React]):
    """React, awaitable."""

    enable = awaitable(React.enable)
    inspect = awaitable(React.inspect)
    renders_start = awaitable(React.renders_start)
    renders_stop = awaitable(React.renders_stop)
    tree = awaitable(React.tree)


class AsyncRecord(Twin[Record]):
    """Record, awaitable."""

    start = awaitable(Record.start)
    stop = awaitable(Record.stop)


class AsyncSession(AsyncRaw[Session]):
    """Session, awaitable."""

    @property
    def auth(self) -> "AsyncAuth":
        return AsyncAuth(self._face.auth, self._browser)

    @property
    def clock(self) -> "AsyncClock":
        return AsyncClock(self._face.clock, self._browser)

    @property
    def cookies(self) -> "AsyncCookies":
        return AsyncCookies(self._face.cookies, self._browser)

    @property
    def emulate(self) -> "AsyncEmulate":
        return AsyncEmulate(self._face.emulate, self._browser)

    @property
    def local_storage(self) -> "AsyncLocalStorage":
        return AsyncLocalStorage(self._face.local_storage, self._browser)

    @property
    def network(self) -> "AsyncNetwork":
        return AsyncNetwork(self._face.network, self._browser)

    @property
    def page(self) -> "AsyncPage":
        return AsyncPage(self._face.page, self._browser)

    @property
    def record(self) -> "AsyncRecord":
        return AsyncRecord(self._face.record, self._browser)

    @property
    def session_storage(self) -> "AsyncSessionStorage":
        return AsyncSessionStorage(self._face.session_storage, self._browser)

    @property
    def state(self) -> "AsyncState":
        return AsyncState(self._face.state, self._browser)

    @property
    def storage(self) -> "AsyncSiteData":
        return AsyncSiteData(self._face.storage, self._browser)

    @property
    def stream(self) -> "AsyncStream":
        return AsyncStream(self._face.stream, self._browser)

    @property
    def timeline(self) -> "AsyncTimelines":
        return AsyncTimelines(self._face.timeline, self._browser)

    close = awaitable(Session.close)
    close_context = awaitable(Session.close_context)
    close_tab = awaitable(Session.close_tab)
    confirm = awaitable(Session.confirm)
    connect = awaitable(Session.connect)
    connected = Forwarded(Session, lambda it: it.connected)
    context = awaitable(Session.context)
    contexts = awaitable(Session.contexts)
    deadline = Forwarded(Session, lambda it: it.deadline)
    deny = awaitable(Session.deny)
    disconnect = awaitable(Session.disconnect)
    events = Forwarded(Session, lambda it: it.events)
    export = awaitable(Session.export)
    history = awaitable(Session.history)
    last_map = Forwarded(Session, lambda it: it.last_map)
    launch = awaitable(Session.launch)
    list_page_targets = awaitable(Session.list_page_targets)
    map = awaitable(Session.map)
    new_context = awaitable(Session.new_context)
    new_tab = awaitable(Session.new_tab)
    new_window = awaitable(Session.new_window)
    on = Forwarded(Session, lambda it: it.on)
    on_event = Forwarded(Session, lambda it: it.on_event)
    pick = awaitable(Session.pick)
    session_id = Forwarded(Session, lambda it: it.session_id)
    submit = Forwarded(Session, lambda it: it.submit)
    tab = awaitable(Session.tab)
    tabs = awaitable(Session.tabs)
    timeout = Forwarded(Session, lambda it: it.timeout)
    unregister_worker = awaitable(Session.unregister_worker)
    update_worker = awaitable(Session.update_worker)
    use = awaitable(Session.use)
    view = awaitable(Session.view)
    wait_for = awaitable(Session.wait_for)
    workers = awaitable(Session.workers)
    ws_url = Forwarded(Session, lambda it: it.ws_url)


class AsyncSessionStorage(Twin[SessionStorage]):
    """SessionStorage, awaitable."""

    clear = awaitable(SessionStorage.clear)
    get = awaitable(SessionStorage.get)
    set = awaitable(SessionStorage.set)


class AsyncSiteData(Twin[SiteData]):
    """SiteData, awaitable."""

    caches = awaitable(SiteData.caches)
    clear = awaitable(SiteData.clear)
    indexeddb = awaitable(SiteData.indexeddb)


class AsyncState(Twin[State]):
    """State, awaitable."""

    clear = awaitable(State.clear)
    dump = awaitable(State.dump)
    list = staticmethod(threaded(State.list))
    load = awaitable(State.load)
    save = awaitable(State.save)
    show = staticmethod(threaded(State.show))


class AsyncStream(Twin[Stream]):
    """Stream, awaitable."""

    disable = awaitable(Stream.disable)
    enable = awaitable(Stream.enable)
    status = awaitable(Stream.status)


class AsyncTimelines(Twin[Timelines]):
    """Timelines, awaitable."""

    show = staticmethod(threaded(Timelines.show))
    start = awaitable(Timelines.start)
    stop = awaitable(Timelines.stop)


class AsyncTracer(Twin[Tracer]):
    """Tracer, awaitable."""

    start = awaitable(Tracer.start)
    stop = awaitable(Tracer.stop)

// Runs in the page's own world, or a worker's, in place of its Date and its timers.

/**
 * Installs the clock unless it is there, and gives its controls.
 * `time` is what it showed at the real moment `at`; both are milliseconds since the epoch.
 * @param {{time: number, at: number, running: boolean, fixed: number | null}} start
 */
export function clock(start) {
  const scope = /** @type {Record<string | symbol, any>} */ (globalThis);
  const key = Symbol.for("cdp-repl clock");
  if (scope[key]) return scope[key];
  const { Date, MessageChannel } = globalThis;
  // A worker that has not begun gets its timer functions later, on a prototype of its scope.
  /** @param {string} name */
  const original = (name) => {
    const own = scope[name];
    return (/** @type {unknown[]} */ ...args) => (own ?? Object.getPrototypeOf(scope)[name])?.apply(scope, args);
  };
  const [setTimeout, clearTimeout] = ["setTimeout", "clearTimeout"].map(original);
  const realNow = performance.now.bind(performance);
  const FRAME = 16;

  let { running, fixed } = start;
  let synced = realNow();
  let ticks = synced;
  let origin = start.time + (running ? Date.now() - start.at : 0) - ticks;
  let isAdvancing = false;
  let isFiring = false;
  const tick = () => {
    const now = realNow();
    if (running && !isAdvancing) ticks += now - synced;
    synced = now;
    return ticks;
  };
  const wallTime = () => fixed ?? Math.round(origin + tick());

  /** @typedef {{id: number, due: number, every: number, run: () => unknown}} Timer */
  /** @type {Map<number, Timer>} */
  const timers = new Map();
  // Far above the ids of the timers that were set before, which are still the browser's.
  let lastId = 1e9;
  let wake = 0;

  const earliest = () => {
    let first;
    for (const each of timers.values()) if (!first || each.due < first.due) first = each;
    return first;
  };

  /** @param {Timer} timer */
  const fire = (timer) => {
    if (timer.every) timer.due = Math.max(timer.due + timer.every, isAdvancing ? 0 : ticks);
    else timers.delete(timer.id);
    isFiring = true;
    try {
      timer.run();
    } finally {
      isFiring = false;
    }
  };

  // Unlike a timer, a message is not slowed down when each sets the next.
  const { port1, port2 } = new MessageChannel();
  /** @type {((value?: unknown) => void)[]} */
  const waiting = [];
  port1.onmessage = () => waiting.shift()?.();
  /** @param {(value?: unknown) => void} then */
  const inNextTask = (then) => port2.postMessage(waiting.push(then));

  const fireDue = () => {
    const timer = earliest();
    try {
      if (timer && running && !isAdvancing && timer.due <= tick()) fire(timer);
    } finally {
      schedule();
    }
  };
  const schedule = () => {
    clearTimeout(wake);
    const timer = running && !isAdvancing && earliest();
    if (timer && timer.due > tick()) wake = setTimeout(fireDue, Math.min(Math.ceil(timer.due - ticks), 2 ** 30));
    else if (timer && !waiting.length) inNextTask(fireDue);
  };

  /** @type {(run: () => unknown, delay: unknown, repeats?: boolean) => number} */
  const add = (run, delay, repeats) => {
    // With no delay at all, a timer that sets itself again would keep the clock from moving.
    const wait = Math.max(Number(delay) | 0, repeats || isFiring ? 1 : 0);
    timers.set(++lastId, { id: lastId, due: tick() + wait, every: repeats ? wait : 0, run });
    schedule();
    return lastId;
  };
  /** @type {(handler: unknown, args: unknown[]) => () => unknown} */
  const callOf = (handler, args) => () => (typeof handler === "function" ? handler.apply(scope, args) : scope.eval(handler));

  Object.assign(scope, {
    setTimeout: (/** @type {unknown[]} */ ...[handler, delay, ...args]) => add(callOf(handler, args), delay),
    setInterval: (/** @type {unknown[]} */ ...[handler, delay, ...args]) => add(callOf(handler, args), delay, true),
  });
  if (scope.requestAnimationFrame) {
    scope.requestAnimationFrame = (/** @type {FrameRequestCallback} */ draw) =>
      add(() => draw(ticks), FRAME - (Math.floor(tick()) % FRAME));
  }
  if (scope.requestIdleCallback) {
    scope.requestIdleCallback = (/** @type {IdleRequestCallback} */ work) =>
      add(() => work({ didTimeout: false, timeRemaining: () => FRAME }), 1);
  }
  for (const name of ["clearTimeout", "clearInterval", "cancelAnimationFrame", "cancelIdleCallback"]) {
    const real = original(name);
    if (name.startsWith("clear") || scope[name]) {
      scope[name] = (/** @type {unknown} */ id) => void (timers.delete(Number(id)) || real(id));
    }
  }
  AbortSignal.timeout = (delay) => {
    const controller = new AbortController();
    add(() => controller.abort(new DOMException("signal timed out", "TimeoutError")), delay);
    return controller.signal;
  };
  performance.now = tick;
  Date.now = wallTime;
  Date.prototype.constructor = scope.Date = new Proxy(Date, {
    apply: () => String(new Date(wallTime())),
    construct: (_, args, newTarget) => Reflect.construct(Date, args.length ? args : [wallTime()], newTarget),
  });
  const formats = Intl.DateTimeFormat.prototype;
  const [{ formatToParts }, format] = [formats, Object.getOwnPropertyDescriptor(formats, "format")?.get];
  formats.formatToParts = function (/** @type {any} */ date = wallTime()) {
    return formatToParts.call(this, date);
  };
  Object.defineProperty(formats, "format", {
    get() {
      return (date = wallTime()) => format?.call(this)(date);
    },
  });
  if (scope.Temporal) {
    const { Now, Instant } = scope.Temporal;
    Now.instant = () => Instant.fromEpochMilliseconds(wallTime());
    Now.zonedDateTimeISO = (zone = Now.timeZoneId()) => Now.instant().toZonedDateTimeISO(zone);
    for (const part of ["PlainDateTime", "PlainDate", "PlainTime"]) {
      Now[`p${part.slice(1)}ISO`] = (/** @type {unknown} */ zone) => Now.zonedDateTimeISO(zone)[`to${part}`]();
    }
  }

  /**
   * Move on by some milliseconds. A jump fires each timer that it passes once, as a laptop that wakes does.
   * It goes on past a timer that throws, and then throws the first error.
   * @param {number} length
   * @param {boolean} jumps
   */
  const advance = async (length, jumps) => {
    const end = tick() + length;
    const errors = [];
    isAdvancing = true;
    if (jumps) {
      const inOrder = [...timers.values()].sort((a, b) => a.due - b.due);
      timers.clear();
      for (const each of inOrder) timers.set(each.id, Object.assign(each, { due: Math.max(each.due, end) }));
    }
    for (let timer; (timer = earliest()) && timer.due <= end + 1e-6; await new Promise(inNextTask)) {
      ticks = Math.max(ticks, timer.due);
      try {
        fire(timer);
      } catch (error) {
        errors.push(error);
      }
    }
    [ticks, synced, isAdvancing] = [end, realNow(), false];
    schedule();
    if (errors.length) throw errors[0];
  };

  const controls = {
    advance,
    /** @param {number} time */
    pauseAt(time) {
      tick();
      running = false;
      return advance(Math.max(time - origin - ticks, 0), true);
    },
    /** @param {{time?: number, running?: boolean, fixed?: number | null}} changes */
    set(changes) {
      origin = (changes.time ?? origin + tick()) - tick();
      ({ running = running, fixed = fixed } = changes);
      schedule();
    },
  };
  Object.defineProperty(scope, key, { value: controls });
  return controls;
}

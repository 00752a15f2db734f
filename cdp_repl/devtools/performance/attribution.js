// What a document's LCP and INP are made of. It runs in our own world, beside vitals.js.

/**
 * @typedef {{invoker: string, url: string, name: string, position: number, start: number, ms: number, layoutMs: number}} LongScript
 * @typedef {PerformanceEventTiming & {interactionId: number}} EventTiming
 * @typedef {{painted: number, start: number, end: number, worst: number, events: EventTiming[]}} Frame
 */

function watchCauses() {
  const [KEPT_SCRIPTS, KEPT_FRAMES, KEPT_EVENTS] = [10, 100, 50];
  const SHORTEST_EVENT = 16;
  const ROUNDING = 8; // of an event's duration, so those of one frame end this far apart

  /** @type {LargestContentfulPaint | undefined} */
  let paint;
  let isLazy = false;
  /** @type {Frame[]} */
  let frames = [];
  /** @type {LongScript[]} */
  let scripts = [];
  /** @type {Map<string, {url: string, ms: number, end: number}>} */
  const blocking = new Map();
  /** @type {Map<string, PerformanceResourceTiming>} */
  const resources = new Map();

  /** @param {EventTiming} event */
  function addEvent(event) {
    const painted = event.startTime + event.duration;
    let frame = frames.find((each) => Math.abs(each.painted - painted) <= ROUNDING);
    if (!frame) frames.push((frame = { painted, start: Infinity, end: 0, worst: 0, events: [] }));
    frame.start = Math.min(frame.start, event.processingStart);
    frame.end = Math.max(frame.end, event.processingEnd);
    frame.worst = Math.max(frame.worst, event.duration);
    if (event.interactionId && frame.events.length < KEPT_EVENTS) frame.events.push(event);
    if (frames.length > 2 * KEPT_FRAMES) {
      const rank = (/** @type {Frame} */ each) => (each === frame ? Infinity : each.events.length && each.worst);
      frames = frames.sort((a, b) => rank(b) - rank(a)).slice(0, KEPT_FRAMES);
    }
  }

  /** @type {Record<string, (entry: any) => void>} */
  const readers = {
    "largest-contentful-paint"(entry) {
      paint = entry;
      isLazy = entry.element?.loading === "lazy";
    },
    event: addEvent,
    "first-input": addEvent,
    resource(entry) {
      const { name: url, duration: ms, responseEnd: end } = entry;
      if (entry.renderBlockingStatus === "blocking") blocking.set(url, { url, ms, end });
      if (!resources.has(url) && resources.size < 5000) resources.set(url, entry);
    },
    "long-animation-frame"(entry) {
      for (const each of entry.scripts) {
        const { invoker, sourceURL: url, sourceFunctionName: name, sourceCharPosition: position } = each;
        const { startTime: start, duration: ms, forcedStyleAndLayoutDuration: layoutMs } = each;
        scripts.push({ invoker, url, name, position, start, ms, layoutMs });
      }
      scripts = scripts.sort((a, b) => b.ms - a.ms).slice(0, KEPT_SCRIPTS);
    },
  };
  const flushes = Object.entries(readers).map(([type, read]) => {
    const observer = new PerformanceObserver((list) => list.getEntries().forEach(read));
    const options = { type, buffered: true, durationThreshold: SHORTEST_EVENT };
    observer.observe(options);
    return () => observer.takeRecords().forEach(read);
  });

  /**
   * @param {number} value
   * @param {number} ttfb
   */
  function lcpPhases(value, ttfb) {
    const [navigation] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
    const resource = resources.get(paint?.url ?? "");
    const shown = navigation.activationStart ?? 0;
    /** @type {(time: number, floor: number) => number} */
    const within = (time, floor) => Math.min(Math.max(time - shown, floor), value);
    const firstByte = Math.min(ttfb, value);
    if (!resource && paint?.url.startsWith("http")) return { timeToFirstByte: firstByte };
    const asked = within(resource ? resource.requestStart || resource.startTime : 0, firstByte);
    const loaded = within(resource?.responseEnd ?? 0, asked);
    return {
      timeToFirstByte: firstByte,
      resourceLoadDelay: asked - firstByte,
      resourceLoadDuration: loaded - asked,
      elementRenderDelay: value - loaded,
    };
  }

  /** @param {{id: number, value: number}} interaction */
  function inpPhases({ id, value }) {
    for (const frame of frames) {
      const event = frame.events.find((each) => each.interactionId === id && each.duration === value);
      if (!event) continue;
      const start = Math.max(frame.start, event.startTime);
      const painted = Math.max(event.startTime + value, start);
      const end = Math.min(frame.end, painted);
      return { inputDelay: start - event.startTime, processingDuration: end - start, presentationDelay: painted - end };
    }
    return {};
  }

  function lcpImage() {
    const found = resources.get(paint?.url ?? "");
    if (!found) return null;
    const { name: url, startTime: start, initiatorType: initiator } = found;
    return { url, isLazy, initiator, start, asked: found.requestStart || start, bytes: found.encodedBodySize };
  }

  /** @param {{metrics: Record<string, {value: number} | undefined>, interactions: {id: number, value: number}[]}} found By vitals.js. */
  return ({ metrics: { LCP, TTFB }, interactions }) => {
    flushes.forEach((flush) => flush());
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return {
      lcpPhases: LCP ? lcpPhases(LCP.value, TTFB?.value ?? 0) : {},
      lcpImage: lcpImage(),
      interactions: interactions.map((each) => ({ ...each, phases: inpPhases(each) })),
      cached: [...resources.values()].filter((each) => /^cache/.test(Reflect.get(each, "deliveryType"))).length,
      redirects: navigation?.redirectCount ?? 0,
      blocking: [...blocking.values()],
      scripts,
    };
  };
}

if (!(Symbol.for("vitals causes") in globalThis)) {
  Reflect.set(globalThis, Symbol.for("vitals causes"), watchCauses());
}

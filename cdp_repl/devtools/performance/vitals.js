// Watches the Web Vitals of a top document, as web.dev defines them. It runs in our own world:
// as the document starts, or later, when it has to go by the entries that Chrome has buffered.
// In a frame it watches only interactions.
globalThis[Symbol.for("vitals")] ??= (() => {
  const SHIFT_GAP = 1000;
  const SHIFT_WINDOW = 5000;
  const SLOW_EVENT = 40;
  const KEPT_INTERACTIONS = 10;

  const late = document.readyState !== "loading" || document.documentElement !== null;
  const unseenInteractions = performance.interactionCount ?? 0;
  const overflowed = new Set();
  let fcp, lcp;
  let burst = null;
  let worstBurst = null;
  let slowest = [];

  const describe = (node) => {
    const element = node instanceof Element ? node : node?.parentElement;
    if (!element) return "";
    const id = element.getAttribute("id");
    const [firstClass] = element.classList;
    return element.localName + (id ? `#${id}` : firstClass ? `.${firstClass}` : "");
  };

  const interaction = (entry) => {
    if (!entry.interactionId) return;
    const known = slowest.find((each) => each.id === entry.interactionId);
    if (known && known.value >= entry.duration) return;
    const cause = [entry.name, describe(entry.target)].filter(Boolean).join(" on ");
    slowest = slowest
      .filter((each) => each !== known)
      .concat({ id: entry.interactionId, value: entry.duration, cause })
      .sort((a, b) => b.value - a.value)
      .slice(0, KEPT_INTERACTIONS);
  };

  const isTop = window === top;
  const shifts = isTop ? globalThis[Symbol.for("vitals shifts")](describe) : null;
  // Chrome takes a change of the viewport for input, and a phone's changes as the page begins.
  const followsInput = ({ hadRecentInput, lastInputTime }) =>
    hadRecentInput && lastInputTime > (performance.getEntriesByType("paint")[0]?.startTime ?? Infinity);

  const loadReaders = {
    paint(entry) {
      if (entry.name === "first-contentful-paint") fcp = { value: entry.startTime };
    },
    "largest-contentful-paint"(entry) {
      const url = entry.url.startsWith("data:") ? "" : entry.url;
      lcp = { value: entry.startTime, cause: `${describe(entry.element)} ${url}`.trim() };
    },
    "layout-shift"(entry) {
      const { startTime, value, sources } = entry;
      const counts = !followsInput(entry);
      shifts.add(entry, counts);
      if (!counts) return;
      if (!burst || startTime - burst.last >= SHIFT_GAP || startTime - burst.first >= SHIFT_WINDOW)
        burst = { first: startTime, value: 0, largest: 0 };
      burst.last = startTime;
      burst.value += value;
      if (value > burst.largest) {
        const moved = describe(sources[0]?.node);
        Object.assign(burst, { largest: value, cause: moved && `${moved} moved` });
      }
      if (burst.value > (worstBurst?.value ?? 0)) worstBurst = burst;
    },
  };
  const readers = { ...(isTop && loadReaders), "first-input": interaction, event: interaction };

  const flushes = Object.entries(readers).map(([type, read]) => {
    const observer = new PerformanceObserver((list, _, { droppedEntriesCount }) => {
      if (droppedEntriesCount) overflowed.add(type);
      list.getEntries().forEach(read);
    });
    observer.observe({ type, buffered: true, durationThreshold: SLOW_EVENT });
    return () => observer.takeRecords().forEach(read);
  });

  // Throttling holds a response back after `responseStart`, so the real wait for it is given.
  return async (throttledWait) => {
    // An entry is made only once its frame is on the screen. A hidden page draws no frames.
    await new Promise((resolve) => {
      if (!isTop && !navigator.userActivation.hasBeenActive) resolve();
      setTimeout(resolve, 1000);
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 50)));
    });
    flushes.forEach((flush) => flush());
    const [navigation] = performance.getEntriesByType("navigation");
    const hidden = performance.getEntriesByType("visibility-state").find((each) => each.name === "hidden");
    const shownAt = navigation?.activationStart ?? 0;
    const firstByte = navigation && Math.max(navigation.responseStart, navigation.requestStart + throttledWait);
    const sinceShown = (found) => found && { ...found, value: Math.max(found.value - shownAt, 0) };
    // What was painted after the page had been hidden says nothing about its loading.
    const seen = (paint) =>
      hidden && !shownAt && paint?.value >= hidden.startTime ? undefined : sinceShown(paint);
    return {
      metrics: {
        TTFB: navigation?.responseStart ? sinceShown({ value: firstByte }) : undefined,
        FCP: seen(fcp),
        LCP: seen(lcp),
        CLS: seen(fcp) && (worstBurst ?? { value: 0 }),
      },
      ...shifts?.read(),
      status: navigation?.responseStatus ?? 0,
      timeOrigin: performance.timeOrigin,
      interactions: slowest,
      interactionCount: performance.interactionCount ?? 0,
      unseenInteractions,
      overflowed: late ? [...overflowed] : [],
    };
  };
})();

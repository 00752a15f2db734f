// What pushed each layout shift: the box before the moved one whose size changed by as much.
// Sizes come from an IntersectionObserver, which forces no layout. A ResizeObserver would make
// the page's own observers raise "loop completed" errors. It runs in our own world, before vitals.js.

/**
 * @typedef {"width" | "height"} Side
 * @typedef {{width: number, height: number, since: number}} Size `since` is when it was first laid out.
 * @typedef {{node: Node | null, previousRect: DOMRectReadOnly, currentRect: DOMRectReadOnly}} Source
 * @typedef {{startTime: number, value: number, sources: Source[]}} ShiftEntry
 * @typedef {{name: string, change: "appeared" | "resized" | "removed" | "animated", by: number, unsized?: boolean}} Push
 * @typedef {{time: number, value: number, count: number, moved: string, side: Side, by: number | null, push: Push | null}} Shift
 */

/** @param {(node: Node | null) => string} describe */
function watchShifts(describe) {
  const [MAX_PENDING, MAX_CANDIDATES, KEPT_REMOVALS, KEPT_SHIFTS] = [1500, 300, 50, 100];
  const [SAME_FRAME, RECENT] = [50, 1000]; // milliseconds
  const MARGINS = 48; // pixels by which a box's size may differ from the distance that it pushes

  /** @type {WeakMap<Element, Size>} */
  const sizes = new WeakMap();
  /** @type {WeakSet<Element>} */
  const pending = new WeakSet();
  /** @type {{name: string, size: Size, time: number}[]} */
  let removals = [];
  /** @type {Shift[]} */
  let shifts = [];
  /** @type {Shift | undefined} */
  let latest;
  let [pendingCount, dropped] = [0, 0];
  const start = document.documentElement ? performance.now() : 0;

  /** @param {IntersectionObserverEntry[]} entries */
  function noteSizes(entries) {
    for (const { target, time, boundingClientRect: { width, height } } of entries) {
      measurer.unobserve(target);
      if (!pending.delete(target)) continue;
      pendingCount--;
      if (!sizes.has(target)) sizes.set(target, { width, height, since: time });
    }
  }
  const measurer = new IntersectionObserver(noteSizes);

  /** @param {Element} root */
  function measureLater(root) {
    if (pending.has(root)) return; // and so is what it had then
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    /** @type {Element | null} */
    let each = root;
    for (; each && pendingCount < MAX_PENDING; each = /** @type {Element | null} */ (walker.nextNode())) {
      if (pending.has(each) || sizes.has(each)) continue;
      pending.add(each);
      pendingCount++;
      measurer.observe(each);
    }
  }

  new MutationObserver((records) => {
    for (const { addedNodes, removedNodes } of records) {
      if (pendingCount < MAX_PENDING) for (const node of addedNodes) if (node instanceof Element) measureLater(node);
      for (const node of removedNodes) {
        const size = node instanceof Element && !node.isConnected && sizes.get(node);
        if (!size) continue;
        sizes.delete(/** @type {Element} */ (node));
        if (removals.push({ name: describe(node), size, time: performance.now() }) > KEPT_REMOVALS) removals.shift();
      }
    }
  }).observe(document, { childList: true, subtree: true });
  if (document.documentElement) measureLater(document.documentElement);

  /**
   * The elements that are laid out before a node, nearest first.
   * @param {Node} node
   */
  function before(node) {
    /** @type {Element[]} */
    const found = [];
    /** @type {Node | null} */
    let each = node;
    for (; each; each = each instanceof ShadowRoot ? each.host : each.parentNode) {
      for (let other = each.previousSibling; other && found.length < MAX_CANDIDATES; other = other.previousSibling) {
        if (other instanceof Element) found.push(other);
      }
    }
    return found;
  }

  /**
   * How an element's size has changed since it was last measured, which it then is again.
   * @param {Element} element
   * @param {Side} side
   * @param {number} time That of the shift.
   * @returns {Push | null}
   */
  function changeOf(element, side, time) {
    const known = sizes.get(element);
    if (!known && !pending.has(element)) return null;
    const { width, height } = element.getBoundingClientRect();
    const isNew = !known || known.since >= time - SAME_FRAME;
    const now = { width, height, since: -Infinity };
    sizes.set(element, now);
    const was = known && (!isNew || known[side] !== now[side]) ? known[side] : 0;
    const by = now[side] - was;
    if (Math.abs(by) < 1 || /^(absolute|fixed)$/.test(getComputedStyle(element).position)) return null;
    if (was || !isNew) {
      const inner = [...element.children].slice(0, MAX_CANDIDATES).map((child) => changeOf(child, side, time));
      const cause = closest(inner, by);
      if (cause) return cause;
    }
    const unsized = element.matches(":is(img, video):not([width][height])");
    return { name: describe(element), change: was || !isNew ? "resized" : "appeared", by, unsized };
  }

  /**
   * The change that best explains a distance; the largest, if the distance is not known.
   * @param {(Push | null)[]} changes
   * @param {number | null} distance
   */
  function closest(changes, distance) {
    const found = changes.filter((each) => each !== null);
    if (distance === null) return found.sort((a, b) => b.by - a.by)[0] ?? null;
    const error = (/** @type {Push} */ each) => Math.abs(each.by - distance);
    const fits = found.filter((each) => each.by * distance > 0 && error(each) <= Math.max(MARGINS, Math.abs(distance) / 2));
    return fits.sort((a, b) => error(a) - error(b))[0] ?? null;
  }

  /**
   * @param {Node} node
   * @param {Side} side
   * @param {number | null} distance
   * @param {number} time
   * @returns {Push | null}
   */
  function pushOf(node, side, distance, time) {
    noteSizes(measurer.takeRecords());
    /** @type {Push[]} */
    const removed = removals
      .filter((each) => each.time <= time && each.time > time - RECENT)
      .map(({ name, size }) => ({ name, change: "removed", by: -size[side] }));
    removals = removals.filter((each) => each.time > time);
    const found = closest([...before(node).map((each) => changeOf(each, side, time)), ...removed], distance);
    if (found || !(node instanceof Element)) return found;
    const movesIt = (/** @type {Animation} */ { effect }) =>
      effect instanceof KeyframeEffect &&
      effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => /^(top|right|bottom|left|margin)/.test(name)));
    return node.getAnimations().some(movesIt) ? { name: describe(node), change: "animated", by: 0 } : null;
  }

  /**
   * @param {ShiftEntry} entry
   * @param {boolean} counts One that does not still changes the sizes that later ones start from.
   */
  function add({ startTime: time, value, sources }, counts) {
    const { node = null, previousRect: from, currentRect: to } = sources.find((each) => each.node) ?? sources[0] ?? {};
    const isInView = from?.height && to?.height; // rectangles are clipped to the viewport
    const [dx, dy] = isInView ? [to.x - from.x, to.y - from.y || to.bottom - from.bottom] : [0, 0];
    const side = Math.abs(dx) > Math.abs(dy) ? "width" : "height";
    const by = (side === "width" ? dx : dy) || null;
    const push = node && time > start ? pushOf(node, side, by, time) : null;
    if (!counts) return;
    const moved = describe(node);
    const isSameCause = latest?.moved === moved && latest.push?.name === push?.name && latest.push?.change === push?.change;
    if (latest && isSameCause && (latest.by ?? 0) * (by ?? 0) > 0 && time - latest.time < RECENT) {
      // The frames of an animation are one row.
      latest.value += value;
      latest.count++;
      latest.by = (latest.by ?? 0) + (by ?? 0);
      if (latest.push && push) latest.push.by += push.by;
      return;
    }
    shifts.push((latest = { time, value, count: 1, moved, side, by, push }));
    if (shifts.length > KEPT_SHIFTS) {
      shifts = shifts.sort((a, b) => b.value - a.value).slice(0, KEPT_SHIFTS);
      dropped++;
    }
  }

  return { add, read: () => ({ shifts, droppedShifts: dropped, watchedFrom: start }) };
}

Reflect.set(globalThis, Symbol.for("vitals shifts"), watchShifts);

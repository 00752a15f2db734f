// Moving through a list as a person would, waiting for the page to draw, and putting all back.

import { styleOf, textContentOf } from "../dom/natives.js";
import { nextFrameAndTask, nextTask } from "../dom/timing.js";
import { ancestorsOf, offsetOf, pageScroller, rangeOf, standsForPage, windowOf } from "./scrollers.js";

/** @import { AnyElement, Item } from "../types.js" */

export const FAR = 1e9;
const MAX_BUSY_FRAMES = 8;
// In milliseconds. Python waits longer for a list that has not drawn by then.
export const DRAW_TIMEOUT = 600;
// A larger view ends by itself if the scan is abandoned.
const LARGE_VIEW = { height: 4000, lasts: 30_000 };
const CHANGES = { subtree: true, childList: true, characterData: true, attributeFilter: ["src", "aria-rowindex"] };

/**
 * What a person sees of some rows. It stays the same only if they neither move nor change.
 * @param {Item[]} rows
 */
export const appearanceOf = (rows) =>
  rows.map(({ box, index, element }) => `${Math.round(box.top)} ${index} ${textContentOf(element)}`).join("\0");

export class Scrolling {
  /** @type {AnyElement} */
  element = pageScroller();
  /** @type {(() => AnyElement | undefined) | null} Where to turn the wheel, for a list that only that moves. */
  wheelTarget = null;
  /** How often the page has changed the list's DOM. */
  changes = 0;
  #wheeled = 0;
  #observer = new MutationObserver(() => this.changes++);
  /** @type {Map<AnyElement, ScrollToOptions>} */
  #positions = new Map();
  /** @type {Animation | null} */
  #enlargement = null;

  get offset() {
    return this.wheelTarget ? this.#wheeled : offsetOf(this.element);
  }

  get view() {
    return windowOf(this.element);
  }

  /** How far it can still scroll down. */
  get rest() {
    return rangeOf(this.element) - offsetOf(this.element);
  }

  get isEnlarged() {
    return this.#enlargement !== null;
  }

  /** @param {AnyElement} element */
  keepPosition(element) {
    if (!this.#positions.has(element)) this.#positions.set(element, { top: element.scrollTop, left: element.scrollLeft });
  }

  /** @param {Node} node */
  observe(node) {
    this.#observer.observe(node, CHANGES);
  }

  /**
   * Wait until a frame has changed nothing and `isDrawn`. False if that did not come in time.
   * @param {() => boolean} isDrawn
   * @param {number} [timeout]
   */
  async drawn(isDrawn, timeout = DRAW_TIMEOUT) {
    await nextTask();
    const until = performance.now() + timeout;
    for (let frames = 1; ; frames++) {
      const before = this.changes;
      await nextFrameAndTask();
      if (this.changes !== before && frames < MAX_BUSY_FRAMES) continue;
      if (isDrawn()) return true;
      // On a busy machine, time passes with no frame in which the page could draw.
      if (performance.now() > until && frames > timeout / 60) return false;
    }
  }

  /**
   * @param {AnyElement} scroller
   * @param {ScrollToOptions} to
   */
  scroll(scroller, to) {
    this.keepPosition(scroller);
    scroller.scrollTo({ ...to, behavior: "instant" });
    // The browser's own event comes a frame later.
    const isPage = scroller === pageScroller();
    (isPage ? document : scroller).dispatchEvent(new Event("scroll", { bubbles: isPage }));
  }

  /** @param {number} offset */
  moveTo(offset) {
    const distance = offset - this.offset;
    if (!this.wheelTarget) return this.scroll(this.element, { top: this.element.scrollTop + distance });
    turnWheel(this.wheelTarget() ?? this.element, distance);
    this.#wheeled = Math.max(offset, 0);
  }

  /**
   * After a turn of the wheel that moved nothing.
   * @param {number} offset
   */
  stayAt(offset) {
    this.#wheeled = offset;
  }

  /**
   * Bring a list's end into view afresh, in every scroller around it. A feed may have ignored the
   * last scroll as it was busy, or may scroll in a box that hardly overflows as yet.
   * @param {AnyElement} last
   */
  async revisitEnd(last) {
    const scrolls = (/** @type {AnyElement} */ each) =>
      !standsForPage(each) && rangeOf(each) > 0 && /auto|scroll/.test(styleOf(each).overflowY);
    const around = ancestorsOf(last);
    const inner = around.slice(0, Math.max(around.indexOf(this.element), 0)).filter(scrolls);
    if (!this.wheelTarget) this.scroll(this.element, { top: this.element.scrollTop - this.view.height });
    await nextFrameAndTask();
    if (last.isConnected) last.scrollIntoView({ block: "center", behavior: "instant" });
    for (const each of inner) this.scroll(each, { top: FAR });
    await nextFrameAndTask();
    await nextFrameAndTask();
    this.moveTo(this.offset + (this.wheelTarget ? 0 : FAR));
  }

  /**
   * Make the scroller taller, so that a virtual list draws more rows at a time. An animation does
   * that without touching the DOM. False if the list is too short to gain by it.
   */
  enlarge() {
    const { height, lasts } = LARGE_VIEW;
    const gains = this.rest > (this.#enlargement ? 2 : 4) * height && this.element !== pageScroller();
    if (!gains || this.wheelTarget) return false;
    this.#enlargement ??= this.element.animate({ minHeight: [`${height}px`, `${height}px`] }, lasts);
    this.#enlargement.currentTime = 0;
    this.#enlargement.play();
    return true;
  }

  shrink() {
    this.#enlargement?.cancel();
    this.#enlargement = null;
  }

  end() {
    this.shrink();
    this.#observer.disconnect();
    if (this.wheelTarget) this.moveTo(-FAR);
    for (const [element, position] of this.#positions) element.scrollTo({ ...position, behavior: "instant" });
  }
}

/**
 * Whether a script took the turn as its own. One that scrolls the whole page does not hear of it.
 * @param {AnyElement} target
 * @param {number} deltaY
 */
export function turnWheel(target, deltaY) {
  const { left, top, width, height } = target.getBoundingClientRect();
  const at = { clientX: left + Math.min(width / 2, 50), clientY: top + height / 2 };
  const event = new WheelEvent("wheel", { deltaY, ...at, bubbles: true, cancelable: true, composed: true });
  const stop = () => event.stopPropagation();
  document.body.addEventListener("wheel", stop, { passive: true });
  target.dispatchEvent(event);
  document.body.removeEventListener("wheel", stop);
  return event.defaultPrevented;
}

// A document while it is pictured in tiles. Styles are overridden by animations, which leave the DOM alone.

import { elementOf } from "../dom/ids.js";
import { boundsOf, isElement, styleOf } from "../dom/natives.js";
import { nextFrame } from "../dom/timing.js";
import { allRoots, hostOrParent } from "../dom/tree.js";
import { extentOf, visibleProxyOf } from "../dom/visibility.js";
import { coverOf, hidesContent, isInView, loadingImages, mainPane, scrollingPanes, startTag } from "./gaps.js";
import { holds, isMenuOpen, openPopups, overlaysOf, positionedElements } from "./overlays.js";
import { clipped, clippersOf, isZoomed, pageScroller, scrollTo, scrollToBox, scrollportOf } from "./scrolling.js";

/** @import { AnyElement } from "../types.js" */

const ABANDONED_MS = 30_000;
const RESTLESS = 4; // changes, after which a node is taken for a clock or a ticker
const HIDDEN = { opacity: "0", clipPath: "inset(50%)" };
const UNSTUCK = { top: "auto", right: "auto", bottom: "auto", left: "auto" };
const CLOSE_MENUS = "scroll scrollend mouseover mouseout mouseleave mousemove pointerover pointerout pointerleave";

/** @param {DOMRect} box */
const asBox = ({ x, y, width, height }) => [x, y, width, height];

class Stage {
  /** @type {Map<AnyElement, [number, number]>} Where each scroller was. */
  positions = new Map();
  /** @type {Animation[]} */
  overrides = [];
  /** @type {Animation[]} */
  hiding = [];
  /** @type {Set<AnyElement>} */
  unstuck = new Set();
  /** @type {Map<Node, number>} */
  changes = new Map();
  /** @type {AnyElement[] | null} */
  positioned = null;
  /** @type {AnyElement[]} */
  clippers = [];
  subject = pageScroller();
  /** For a scroller whose content is pictured: its offsets at the top left, which are negative from right to left. */
  origin = /** @type {[number, number] | null} */ (null);
  ended = new AbortController();
  timer = 0;
  changed = false;
  popups = openPopups();
  holdsEvents = isMenuOpen();
  observer = new MutationObserver((records) => {
    this.positioned = null;
    for (const target of new Set(records.map((record) => record.target))) {
      const count = (this.changes.get(target) ?? 0) + 1;
      this.changes.set(target, count);
      const element = isElement(target) ? target : hostOrParent(target);
      this.changed ||= count < RESTLESS && Boolean(element && isInView(element));
    }
  });

  constructor() {
    for (const root of allRoots()) this.observer.observe(root, { subtree: true, childList: true, attributes: true });
    for (const type of this.holdsEvents ? CLOSE_MENUS.split(" ") : []) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true, signal: this.ended.signal });
    }
  }

  /** @param {AnyElement} scroller */
  willScroll = (scroller) => {
    if (this.positions.has(scroller)) return;
    this.positions.set(scroller, [scroller.scrollLeft, scroller.scrollTop]);
    this.overrides.push(override(scroller, { scrollSnapType: "none" }));
  };

  box() {
    const { subject, origin } = this;
    if (!origin) return extentOf(subject);
    const { x, y, width, height } = scrollportOf(subject);
    // Of a pane, only the height is unrolled.
    const [left, wide] =
      subject === pageScroller() ? [subject.scrollLeft - origin[0], Math.max(subject.scrollWidth, width)] : [0, width];
    return new DOMRect(x - left, y - subject.scrollTop + origin[1], wide, Math.max(subject.scrollHeight, height));
  }

  /** Leave what sticks in its own place. The subject itself stays where a person sees it. */
  unstick() {
    this.positioned ??= positionedElements();
    for (const each of this.positioned) {
      if (styleOf(each).position !== "sticky" || this.unstuck.has(each) || holds(each, this.subject)) continue;
      this.unstuck.add(each);
      this.overrides.push(override(each, UNSTUCK));
    }
    return this.positioned;
  }

  showOverlays() {
    for (const animation of this.hiding.splice(0)) animation.cancel();
  }

  async end() {
    clearTimeout(this.timer);
    this.observer.disconnect();
    this.showOverlays();
    for (const [scroller, position] of this.positions) scrollTo(scroller, ...position);
    for (const animation of this.overrides) animation.cancel();
    if (this.positions.size) await nextFrame().then(nextFrame); // in which the last scroll event comes
    this.ended.abort();
  }
}

/** @type {Stage | null} */
let current = null;

/** The stage ends by itself if Python is gone. */
function stage() {
  current ??= new Stage();
  clearTimeout(current.timer);
  current.timer = setTimeout(endPicture, ABANDONED_MS);
  return current;
}

/**
 * @param {AnyElement} element
 * @param {Record<string, string>} style
 */
const override = (element, style) => Element.prototype.animate.call(element, [style, style], { fill: "forwards" });

/**
 * Choose what to picture: an element, by its id, or the content of the "page" or of its main "pane".
 * Gives its box and, for content, the box in which that shows; or null.
 * @param {number | "page" | "pane"} what
 */
export function beginPicture(what) {
  const self = stage();
  const found = what === "page" ? pageScroller() : what === "pane" ? mainPane() : elementOf(what);
  if (!found) return null;
  self.showOverlays();
  const subject = (self.subject = visibleProxyOf(found));
  self.clippers = what === "page" ? [] : clippersOf(subject);
  self.origin = null;
  if (typeof what === "string") {
    self.willScroll(subject);
    scrollTo(subject, what === "page" ? -1e9 : subject.scrollLeft, -1e9);
    self.origin = [subject.scrollLeft, subject.scrollTop];
    self.clippers.unshift(subject);
  }
  return { box: asBox(self.box()), port: asBox(scrollportOf(subject)), isZoomed: isZoomed() };
}

/**
 * Scroll to a part of the subject, counted from its corner. Gives whether anything moved, and the part in view.
 * @param {[number, number, number, number]} part
 */
export function showPart([x, y, width, height]) {
  const self = stage();
  self.changes.clear();
  self.unstick();
  const measure = () => {
    const box = self.box();
    return new DOMRect(box.x + x, box.y + y, Math.min(width, box.width - x), Math.min(height, box.height - y));
  };
  const moved = scrollToBox(measure, self.clippers, self.willScroll);
  return [moved, asBox([...self.clippers, pageScroller()].reduce(clipped, measure()))];
}

/** After the next frames: whether the view has changed since the last call, and how much in it is still under way. */
export async function pictureProgress() {
  const self = stage();
  await nextFrame().then(nextFrame);
  const animations = allRoots()
    .flatMap((root) => root.getAnimations())
    .filter(({ playState, effect, timeline }) => {
      const target = effect instanceof KeyframeEffect && effect.target;
      const ends = timeline === document.timeline && Number(effect?.getComputedTiming().endTime) < 5000;
      return playState === "running" && ends && target && isInView(target);
    });
  const { changed } = self;
  self.changed = false;
  return { changed, animations: animations.length, images: loadingImages().length };
}

/**
 * Hide the overlays that do not belong in this tile, and measure. On a page, those at the top show in the
 * first tile and those at the bottom in the last; an open menu or dialog shows where the page was scrolled to.
 * @param {boolean} forPopups
 */
export function frameTile(forPopups) {
  const self = stage();
  const { subject, origin, clippers } = self;
  self.showOverlays();
  if (forPopups) scrollTo(subject, ...(self.positions.get(subject) ?? [0, 0]));
  const positioned = self.unstick();
  const box = self.box();
  const seen = [...clippers, pageScroller()].reduce(clipped, box);
  const scroller = clippers.find((each) => self.positions.has(each)) ?? clippers.at(-1);
  const [isFirst, isLast] = [seen.top - box.top < 1 && seen.left - box.left < 1, box.bottom - seen.bottom < 1];
  const kept = [];
  let hasPopups = false;
  for (const overlay of overlaysOf(positioned, subject, scroller, scrollportOf(scroller ?? pageScroller()))) {
    const own = extentOf(overlay);
    const isPopup = self.popups.some((popup) => holds(overlay, popup));
    const isLow = own.top > seen.top + seen.height / 2;
    hasPopups ||= isPopup;
    let shows = isPopup || holds(subject, overlay) || !clippers.length;
    if (origin) shows = (isFirst && isLast) || (isPopup ? forPopups : isLow ? isLast : isFirst);
    if (!shows) self.hiding.push(override(overlay, HIDDEN));
    else if (origin) kept.push(asBox(own));
  }
  const cover = origin ? null : coverOf(subject, seen);
  return {
    box: asBox(box),
    seen: asBox(seen),
    kept,
    hasPopups,
    cover: cover && startTag(cover),
    images: loadingImages().filter((image) => origin || holds(subject, image)).length,
    elements: document.getElementsByTagName("*").length,
  };
}

/** The panes of the subject that show only a part of their content, and whether events were held back. */
export function pictureGaps() {
  const { subject, origin, holdsEvents } = stage();
  const panes = scrollingPanes(origin ? pageScroller() : subject).filter(
    (pane) => !origin || pane !== subject || hidesContent(pane, true),
  );
  const area = (/** @type {AnyElement} */ pane) => boundsOf(pane).width * boundsOf(pane).height;
  return { panes: panes.sort((one, other) => area(other) - area(one)).map(startTag), holdsEvents };
}

/** @param {AnyElement} element */
export const isPictured = (element) => {
  const { subject, origin } = stage();
  return boundsOf(element).height > 1 && (Boolean(origin) || holds(subject, element));
};

export async function endPicture() {
  const ending = current;
  current = null;
  await ending?.end();
}

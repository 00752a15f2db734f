// Scrolling on request.

import { view, viewPosition } from "../dom/document.js";
import { boxesInView } from "../dom/geometry.js";
import { scrollElementBy } from "../dom/natives.js";
import { canScroll, scrollIntoView } from "../dom/scrolling.js";
import { nextFrame } from "../dom/timing.js";
import { allElements, closestFlat, shadowOf } from "../dom/tree.js";
import { clickTargetsOf, extentOf, isRendered, isVisible } from "../dom/visibility.js";
import { openingTag } from "./obstacles.js";

/** @import { AnyElement } from "../types.js" */

const MAX_SETTLE_FRAMES = 120;

/**
 * The page if it scrolls; or else, as in an app with a fixed shell, its largest pane that does.
 * @param {Node} root
 * @param {boolean} across
 * @returns {AnyElement | null}
 */
function mainScroller(root, across) {
  const page = document.scrollingElement;
  if (root === document && page && canScroll(page, across)) return page;
  /** @param {AnyElement} each */
  const area = (each) => each.clientWidth * each.clientHeight;
  const panes = allElements(root).filter(
    (each) => canScroll(each, across) && isVisible(each) && (root !== document || boxesInView(each).length),
  );
  return panes.reduce(
    (best, each) => (best && area(best) >= area(each) ? best : each),
    /** @type {AnyElement | null} */ (null),
  );
}

/** A phone, or a pinch, may show only a part of the viewport that scripts can scroll. */
const isZoomedIn = () => self === top && view().width < innerWidth && view().height < innerHeight;

/**
 * The box, within <html>, that has to be scrolled into view for the view to move this far.
 * @param {number} dx
 * @param {number} dy
 */
function viewMovedBy(dx, dy) {
  const { offsetLeft, offsetTop, width, height } = view();
  const origin = document.documentElement.getBoundingClientRect();
  const style = getComputedStyle(document.documentElement);
  /** @param {"Left" | "Top" | "Right" | "Bottom"} side @param {number} size */
  const padding = (side, size) => {
    const value = style[`scrollPadding${side}`];
    return (parseFloat(value) || 0) * (value.endsWith("%") ? size / 100 : 1);
  };
  const [left, top] = [padding("Left", width), padding("Top", height)];
  return {
    x: offsetLeft - origin.left + dx + left,
    y: offsetTop - origin.top + dy + top,
    width: width - left - padding("Right", width),
    height: height - top - padding("Bottom", height),
  };
}

/**
 * `rest` is the box to show for the part of the way that is beyond a script's reach.
 * @param {AnyElement | null} pane
 * @param {number} dx
 * @param {number} dy
 */
async function scrollPane(pane, dx, dy) {
  if (!pane) return null;
  const position = () => (dx ? pane.scrollLeft : pane.scrollTop);
  const before = position();
  scrollElementBy(pane, { left: dx, top: dy, behavior: "instant" });
  const moved = Math.round(Math.abs(position() - before));
  await nextFrame(); // which brings the page its scroll event
  if (pane !== document.scrollingElement) {
    return { moved, name: openingTag(pane), x: Math.round(pane.scrollLeft), y: Math.round(pane.scrollTop) };
  }
  const short = Math.abs(dx + dy) - moved;
  const rest = short >= 1 && isZoomedIn() ? viewMovedBy(Math.sign(dx) * short, Math.sign(dy) * short) : undefined;
  return { moved, name: "the page", ...viewPosition(), rest };
}

/**
 * @param {number} dx
 * @param {number} dy
 */
export const scrollPage = (dx, dy) => scrollPane(mainScroller(document, dx !== 0) ?? document.scrollingElement, dx, dy);

/**
 * Scroll an element, or else the pane in it, or else the pane that it is in.
 * @param {AnyElement} element
 * @param {number} dx
 * @param {number} dy
 */
export function scrollElement(element, dx, dy) {
  if (element === document.body || element === document.documentElement) return scrollPage(dx, dy);
  if (!isVisible(element)) return { obstacle: "not_visible" };
  /** @param {AnyElement} each */
  const scrolls = (each) => each !== document.scrollingElement && canScroll(each, dx !== 0);
  const pane = scrolls(element)
    ? element
    : (mainScroller(shadowOf(element) ?? element, dx !== 0) ?? closestFlat(element, scrolls));
  return pane
    ? scrollPane(pane, dx, dy)
    : { refusal: "does not scroll that way", hint: "Leave out -s to scroll the page." };
}

/**
 * Scroll to an element, which must then be in the viewport.
 * @param {AnyElement} element
 */
export async function bringIntoView(element) {
  const [target] = clickTargetsOf(element);
  // An empty marker, such as the one that ends an endless list, is worth scrolling to as well.
  if (!target && !isRendered(element)) return { obstacle: "not_visible" };
  scrollIntoView(target ?? element, "center");
  const { left, top, right, bottom } = extentOf(target ?? element);
  await nextFrame();
  return right < 0 || bottom < 0 || left > innerWidth + 1 || top > innerHeight + 1 ? { obstacle: "out_of_view" } : null;
}

/** Wait until a wheel or a finger has stopped scrolling anything. */
export async function waitForScrollEnd() {
  let quiet = 0;
  const ending = new AbortController();
  addEventListener("scroll", () => (quiet = 0), { capture: true, signal: ending.signal });
  for (let frames = 0; quiet++ < 4 && frames < MAX_SETTLE_FRAMES; frames++) await nextFrame();
  ending.abort();
}

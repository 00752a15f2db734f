// What a picture lacks: images that have not come, panes that hold more, and what covers an element.

import { attr, boundsOf, hasBox, styleOf, tagOf } from "../dom/natives.js";
import { canScroll } from "../dom/scrolling.js";
import { truncate } from "../dom/strings.js";
import { allElements, allRoots, deepElementAt } from "../dom/tree.js";
import { holds } from "./overlays.js";
import { clipped, clippersOf, ownsOverflow, pageScroller, scrollportOf } from "./scrolling.js";

/** @import { AnyElement } from "../types.js" */

const MIN_HIDDEN = 20; // CSS pixels; less is a rounding or a margin

/** @param {AnyElement} element */
export function startTag(element) {
  const name = ["id", "aria-label", "class"].find((each) => attr(element, each));
  return `<${tagOf(element)}${name ? ` ${name}=${JSON.stringify(truncate(attr(element, name) ?? "", 40))}` : ""}>`;
}

/** @param {AnyElement} element */
export function isInView(element) {
  const { top, left, bottom, right } = boundsOf(element);
  return bottom >= 0 && right >= 0 && top < innerHeight && left < innerWidth && hasBox(element);
}

/** The images in view that are still to come. A lazy one that a pane hides is not on its way. */
export const loadingImages = () =>
  allRoots()
    .flatMap((root) => [...root.querySelectorAll("img")])
    .filter((image) => {
      if (image.complete || !isInView(image)) return false;
      const { x, y, width, height } = boundsOf(image);
      const seen = clippersOf(image).reduce(clipped, new DOMRect(x, y, width || 1, height || 1));
      return seen.width > 0 && seen.height > 0;
    });

export const countLoadingImages = () => loadingImages().length;

/**
 * @param {AnyElement} pane
 * @param {boolean} across
 */
export function hidesContent(pane, across) {
  const hidden = across ? pane.scrollWidth - pane.clientWidth : pane.scrollHeight - pane.clientHeight;
  return hidden >= MIN_HIDDEN && canScroll(pane, across);
}

export const documentScrolls = () => hidesContent(pageScroller(), false) || hidesContent(pageScroller(), true);

/**
 * The panes in an element, or itself, that hold more than they show.
 * @param {AnyElement} top
 */
export const scrollingPanes = (top) =>
  (top === pageScroller() ? allElements() : [top, ...allElements(top)]).filter(
    (each) =>
      /auto|scroll/.test(styleOf(each).overflow) &&
      ownsOverflow(each) &&
      hasBox(each, { visibilityProperty: true }) &&
      each.clientHeight > 1 &&
      (hidesContent(each, false) || hidesContent(each, true)),
  );

/** The pane that a page scrolls in, if the document itself hardly does. */
export function mainPane() {
  const port = scrollportOf(pageScroller());
  if (pageScroller().scrollHeight > 1.5 * port.height) return null;
  /** @param {AnyElement} pane */
  const areaOf = (pane) => {
    const { width, height } = clipped(boundsOf(pane), pageScroller());
    return width * height;
  };
  const panes = scrollingPanes(pageScroller()).filter((each) => hidesContent(each, false));
  const [largest] = panes.sort((one, other) => areaOf(other) - areaOf(one));
  return largest && areaOf(largest) >= 0.35 * port.width * port.height ? largest : null;
}

/**
 * Something that is drawn over the part of an element that is in view, or null.
 * @param {AnyElement} element
 * @param {DOMRect} seen
 */
export function coverOf(element, { x, y, width, height }) {
  const parts = [0.1, 0.5, 0.9];
  for (const point of parts.flatMap((across) => parts.map((down) => [x + width * across, y + height * down]))) {
    const stack = document.elementsFromPoint(point[0], point[1]);
    const at = stack.findIndex((each) => holds(element, each) || holds(each, element));
    const top = deepElementAt(point[0], point[1]);
    if (!top || holds(element, top) || at < 0 || !holds(element, stack[at])) continue;
    const cover = stack.slice(0, at).find((each) => {
      const { backgroundColor, backgroundImage } = styleOf(each);
      const isFilled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
      return (isFilled || /^(img|canvas|video|iframe)$/.test(tagOf(each))) && hasBox(each, { opacityProperty: true });
    });
    if (cover) return cover;
  }
  return null;
}

// What stays in place while a page scrolls, and so would repeat in a stitched picture or lie over an element.

import { boundsOf, hasBox, matchesCss, styleOf, tagOf } from "../dom/natives.js";
import { allElements, allRoots, closestFlat } from "../dom/tree.js";
import { clippersOf, intersection } from "./scrolling.js";

/** @import { AnyElement } from "../types.js" */

const POPUPS = ":popover-open,dialog[open],[role=dialog],[role=alertdialog],[role=menu],[role=listbox]";
const OPENERS = "[aria-expanded=true]:is([aria-haspopup],[role=combobox])";

/**
 * @param {AnyElement} outer
 * @param {AnyElement} inner
 */
export const holds = (outer, inner) => Boolean(closestFlat(inner, (each) => each === outer));

/** @param {string} selector */
const shownMatches = (selector) =>
  allRoots()
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((each) => hasBox(each, { visibilityProperty: true }) && boundsOf(each).height > 1);

/** The menus and dialogs that are open. A menu that is a part of the page's layout is none. */
export const openPopups = () =>
  shownMatches(POPUPS).filter((popup) => {
    const layer = closestFlat(popup, (each) => /absolute|fixed/.test(styleOf(each).position));
    return layer && !(matchesCss(popup, "[role=menu]") && popup.closest("nav,aside,header"));
  });

export const isMenuOpen = () => shownMatches(OPENERS).length > 0 || openPopups().some(isTransient);

/** @param {AnyElement} popup */
const isTransient = (popup) => matchesCss(popup, ":popover-open,[role=menu],[role=listbox]");

/** The elements that are taken out of the flow, or stick. */
export const positionedElements = () =>
  allElements().filter((each) => /^(fixed|sticky|absolute)$/.test(styleOf(each).position) && hasBox(each));

/**
 * Whether a layer is the page's background, or holds its content and is moved by a script.
 * @param {AnyElement} layer
 * @param {DOMRect} port
 */
function isScenery(layer, port) {
  if (Number(styleOf(layer).zIndex) < 0) return true;
  const { x, y, width, height } = intersection(boundsOf(layer), port);
  if (width * height < 0.8 * port.width * port.height) return false;
  if (layer.scrollHeight > 1.5 * port.height && !/auto|scroll/.test(styleOf(layer).overflowY)) return true;
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  if (!stack.includes(layer)) return /^(canvas|img|video)$/.test(tagOf(layer)) || !layer.firstElementChild;
  return stack.slice(0, stack.indexOf(layer)).some((each) => !holds(layer, each) && clippersOf(each).length);
}

/**
 * The elements that lie over a scroller's content and do not move with it.
 * @param {AnyElement[]} positioned
 * @param {AnyElement} subject What is pictured.
 * @param {AnyElement | undefined} scroller
 * @param {DOMRect} port
 */
export function overlaysOf(positioned, subject, scroller, port) {
  const isPage = !scroller || matchesCss(scroller, "html,body");
  const overlays = positioned.filter((each) => {
    const { position } = styleOf(each);
    if (position === "sticky" || (position === "absolute" && isPage) || holds(each, subject)) return false;
    if (scroller && clippersOf(each).includes(scroller)) return false;
    return !isScenery(each, port);
  });
  const all = new Set(overlays);
  return overlays.filter((each) => !closestFlat(each, (outer) => outer !== each && all.has(outer)));
}

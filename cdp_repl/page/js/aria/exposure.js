// Where ARIA and the screen disagree: controls that show under aria-hidden, and options that do not show.

import { attr, boundsOf, hasAttr, hasBox, hasTag, styleOf, tagOf } from "../dom/natives.js";
import { canScroll } from "../dom/scrolling.js";
import { closestFlat, deepElementAt, flatParent } from "../dom/tree.js";
import { extentOf, isVisible, visibleProxyOf } from "../dom/visibility.js";

/** @import { AnyElement } from "../types.js" */

const PROBES = [0.5, 0.15, 0.85];

/**
 * Whether the pointer can hit an element; null if none of it is in view.
 * @param {AnyElement} element
 * @param {DOMRect} box
 */
function canBeHit(element, box) {
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
  if (width < 1 || height < 1) return null;
  /** @param {AnyElement} each */
  const isPart = (each) => each === element || (hasTag(each, "label") && each.control === element);
  return PROBES.some((part) => closestFlat(deepElementAt(left + width * part, top + height * part), isPart));
}

/**
 * Whether something lies over a hidden part of the page, as the backdrop of a dialog does.
 * @param {AnyElement} part
 */
function isCovered(part) {
  const hit = canBeHit(part, extentOf(part));
  if (hit !== null) return !hit;
  return Boolean(closestFlat(deepElementAt(1, innerHeight / 2), (each) => styleOf(each).position === "fixed"));
}

/**
 * "scrolled" if a person can scroll a box into view, "cut" if not, and "" if it is in view.
 * @param {AnyElement} element
 * @param {DOMRect} box
 */
function clippingOf(element, box) {
  let clipping = "";
  let [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (let /** @type {AnyElement | null} */ each = element; each; each = flatParent(each)) {
    const { overflow, position } = styleOf(each);
    if (each !== element && overflow !== "visible" && hasBox(each) && !/^(html|body)$/.test(tagOf(each))) {
      const { left, top, right, bottom } = boundsOf(each);
      const [across, down] = [x < left || x > right, y < top || y > bottom];
      if ((across && !canScroll(each, true)) || (down && !canScroll(each, false))) return "cut";
      if (across || down) [clipping, x, y] = ["scrolled", (left + right) / 2, (top + bottom) / 2];
    }
    if (position === "fixed") return x < 0 || y < 0 || x > innerWidth || y > innerHeight ? "cut" : clipping;
  }
  const page = document.scrollingElement ?? document.documentElement;
  const [across, down] = [x < 0 || x > innerWidth, y < 0 || y > innerHeight];
  if ((across && (x + scrollX < 0 || !canScroll(page, true))) || (down && (y + scrollY < 0 || !canScroll(page, false))))
    return "cut";
  return across || down ? "scrolled" : clipping;
}

/**
 * Whether a person can see and use a control in a part of the page that is `aria-hidden`.
 * Pages leave that behind after a dialog, but also put it on what a dialog covers, and on slides out of view.
 * @param {AnyElement} control
 * @param {AnyElement} part
 */
export function worksWhileAriaHidden(control, part) {
  // A link that is also out of the tab order repeats one beside it.
  if (control === part && hasAttr(control, "href") && attr(control, "tabindex") === "-1") return false;
  const target = visibleProxyOf(control);
  const box = extentOf(target);
  if (!isVisible(target) || box.width * box.height <= 1 || styleOf(target).pointerEvents === "none") return false;
  // A checkbox is often transparent over its drawing.
  const drawn = /^(checkbox|radio)$/.test(target.type ?? "") ? flatParent(target) : target;
  if (drawn && hasBox(drawn) && !hasBox(drawn, { opacityProperty: true })) return false;
  const clipping = clippingOf(target, box);
  return clipping ? clipping === "scrolled" && !isCovered(part) : Boolean(canBeHit(target, box));
}

/**
 * Whether a list or an option is there only for screen readers, while other elements take the clicks.
 * @param {AnyElement} element
 * @param {string} role
 */
export function isStandIn(element, role) {
  if ((role !== "option" && role !== "listbox") || /^(option|select)$/.test(tagOf(element))) return false;
  /** @param {AnyElement | null} each */
  const hidesAll = (each) => {
    if (!each || !hasBox(each) || styleOf(each).overflow === "visible") return false;
    const { width, height } = boundsOf(each);
    return width <= 1 || height <= 1;
  };
  if (hidesAll(element) || hidesAll(flatParent(element))) return true;
  if (role === "listbox") return false;
  return !isVisible(element) || hidesAll(closestFlat(element, (each) => attr(each, "role") === "listbox"));
}

// Room that a virtual list or an editor keeps for content that it has not drawn.

import { boundsOf, hasTag, isElement, isTextNode, matchesCss, selectIn, styleOf, textContentOf } from "../dom/natives.js";
import { hasText } from "../dom/strings.js";
import { allElements, closestFlat, shadowOf, someChild } from "../dom/tree.js";
import { isRendered } from "../dom/visibility.js";

/** @import { AnyElement } from "../types.js" */

const PICTURES = "canvas,embed,iframe,img,object,svg,textarea,video";
const MIN_VIEW = 40;
// Empty room is only a page's design, unless it scrolls or lies beside a run of lines or rows.
const MIN_ROWS = 8;

/** @param {AnyElement} element */
const scrolls = (element) => /^(auto|scroll)$/.test(styleOf(element).overflowY);

/**
 * The share of an element's height, from 0 to 1, that is kept for content which is not drawn.
 * @param {AnyElement} element
 */
export function undrawnShare(element) {
  const shadow = shadowOf(element);
  const around = closestFlat(element, (each) => scrolls(each) && each.scrollHeight > each.clientHeight);
  let share = shareIn(element, Math.min(around?.clientHeight ?? innerHeight, innerHeight));
  for (const each of allElements(element, shadow ? allElements(shadow) : [])) {
    const view = each.clientHeight;
    if (view < MIN_VIEW || each.scrollHeight < view * 2 || styleOf(each).overflowY === "visible") continue;
    share = Math.max(share, shareIn(each, view));
  }
  return share;
}

/**
 * @param {AnyElement} container
 * @param {number} view The height that shows at once. A smaller gap is no room for content.
 */
function shareIn(container, view) {
  const height = container.scrollHeight;
  if (view < MIN_VIEW || !(height >= view * 2) || matchesCss(container, PICTURES)) return 0;
  /** @type {[top: number, bottom: number][]} */
  const spans = [];
  let mostRows = 0;
  /** @param {AnyElement} parent */
  const survey = (parent) => {
    let rows = 0;
    someChild(parent, (node) => {
      if (isTextNode(node) && hasText(node.data)) {
        const range = new Range();
        range.selectNode(node);
        const { top, bottom } = range.getBoundingClientRect();
        spans.push([top, bottom]);
      }
      if (!isElement(node) || !isRendered(node)) return;
      const { top, bottom, height } = boundsOf(node);
      const isPicture = matchesCss(node, PICTURES);
      const isOwnScroller = node.scrollHeight > height + 1 && styleOf(node).overflowY !== "visible";
      if (!isPicture && !isOwnScroller && (height > view || !height)) return survey(node);
      const draws = isPicture || hasText(textContentOf(node)) || shadowOf(node) || selectIn(node, `${PICTURES},br`);
      if (draws && ++rows) spans.push([top, bottom]);
    });
    mostRows = Math.max(mostRows, rows);
  };
  survey(container);
  const isPage = container === document.documentElement || container === document.body;
  if (mostRows < MIN_ROWS && (isPage || !scrolls(container))) return 0;
  const start = boundsOf(container).top - (container === document.scrollingElement ? 0 : container.scrollTop);
  spans.sort(([a], [b]) => a - b).push([start + height, start + height]);
  let [reached, undrawn] = [start, 0];
  for (const [top, bottom] of spans) {
    if (top - reached > view * (isPage ? 3 : 0.9)) undrawn += top - reached;
    reached = Math.max(reached, bottom);
  }
  return Math.min(undrawn / height, 1);
}

/**
 * Large enough for a chart or a grid, whose text and figures are only pixels.
 * @param {AnyElement} canvas
 */
export const isLargeCanvas = (canvas) => canvas.clientWidth >= 150 && canvas.clientHeight >= 80;

export const showsCanvas = () => allElements(document).some((each) => hasTag(each, "canvas") && isLargeCanvas(each));

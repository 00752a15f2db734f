// Whether the rows that are drawn account for all that can be scrolled to. Blank room counts as
// kept for other rows unless it is too small for that, or something else explains it.

import { attr, boundsOf, hasBox, isElement, matchesCss, selectAllIn, styleOf, textContentOf } from "../dom/natives.js";
import { hasText } from "../dom/strings.js";
import { shadowOf, someChild } from "../dom/tree.js";
import { ancestorsOf, clipOf, offsetOf, pageScroller, rangeOf, scrollerOf, windowOf } from "./scrollers.js";

/** @import { AnyElement, Item } from "../types.js" */
/** @typedef {{ top: number, bottom: number }} Stretch */

const MEDIA = "img,canvas,svg,video,iframe,input,select,textarea";
// Margins and padding that a style sheet may put around a list, in pixels.
const USUAL_PADDING = 120;
// Spacing that a page may give inline, with no rows in mind.
const USUAL_SPACING = 48;
const VERTICAL = /^\s*(?:(?:min-)?(?:height|block-size)|padding|margin|top|flex|grid-template-rows|transform|--)/;

/** @param {AnyElement} element */
export const hasContent = (element) =>
  hasText(textContentOf(element)) || Boolean(shadowOf(element)) || matchesCss(element, `${MEDIA},:has(${MEDIA})`);

/**
 * The lengths in an element's own style that may take up height. A script that keeps room must
 * write its size somewhere. One that only the browser can work out is NaN.
 * @param {AnyElement} element
 */
function inlineLengths(element) {
  const declarations = (attr(element, "style") ?? "").split(";").filter((each) => VERTICAL.test(each));
  const lengths = [...declarations.join().matchAll(/([\d.]+(?:e\+?\d+)?)(px|r?em)/g)].map(
    ([, number, unit]) => Number(number) * (unit === "px" ? 1 : 16),
  );
  const isComputed = declarations.some((each) => /^\s*height.*(var|calc)\(/.test(each));
  return [...lengths, Number(attr(element, "height")), ...(isComputed ? [Number.NaN] : [])].filter((each) => each !== 0);
}

/**
 * @param {number[]} lengths
 * @param {number} length
 * @param {number} tolerance
 */
const hasLength = (lengths, length, tolerance) => lengths.some((each) => !(Math.abs(each - length) > tolerance));

/**
 * What some stretches leave of another.
 * @param {Stretch} whole
 * @param {Stretch[]} covered
 */
function gapsIn(whole, covered) {
  /** @type {Stretch[]} */
  const gaps = [];
  let reached = whole.top;
  for (const { top, bottom } of [...covered.toSorted((a, b) => a.top - b.top), { top: whole.bottom, bottom: 0 }]) {
    if (Math.min(top, whole.bottom) > reached) gaps.push({ top: reached, bottom: Math.min(top, whole.bottom) });
    reached = Math.max(reached, bottom);
  }
  return gaps;
}

/** @param {Stretch} stretch */
const lengthOf = ({ top, bottom }) => bottom - top;

/**
 * @param {Stretch[]} stretches
 * @returns {Stretch}
 */
const hullOf = (stretches) => ({
  top: stretches.reduce((least, { top }) => Math.min(least, top), Infinity),
  bottom: stretches.reduce((most, { bottom }) => Math.max(most, bottom), -Infinity),
});

/**
 * All that a scroller can bring into view, placed as it is now.
 * @param {AnyElement} scroller
 */
function contentOf(scroller) {
  const top = windowOf(scroller).top - offsetOf(scroller);
  return { top, bottom: top + scroller.scrollHeight };
}

/**
 * An element's children other than the list's: the boxes of those that show something, of those
 * among them that do not scroll, and whether a script has sized one of the empty ones.
 * @param {AnyElement} parent
 * @param {Set<AnyElement>} skipped
 */
function othersIn(parent, skipped) {
  const others = { boxes: /** @type {DOMRect[]} */ ([]), pinned: /** @type {DOMRect[]} */ ([]), hasSpacer: false };
  /** @param {Node} node */
  const visit = (node) => {
    if (!isElement(node)) {
      if (node.nodeType !== Node.TEXT_NODE || !hasText(node.textContent)) return;
      const range = new Range();
      range.selectNode(node);
      others.boxes.push(range.getBoundingClientRect());
    } else if (skipped.has(node)) return;
    else if (!hasBox(node)) {
      if (styleOf(node).display === "contents") someChild(node, visit);
    } else if (hasContent(node)) {
      const box = boundsOf(node);
      others.boxes.push(box);
      if (/sticky|fixed/.test(styleOf(node).position)) others.pinned.push(box);
    } else others.hasSpacer ||= [node, ...selectAllIn(node, "[style],[height]")].some((each) => inlineLengths(each).length);
  };
  someChild(parent, visit);
  return others;
}

/**
 * The blank stretches of a scroller's content that may be kept for rows, in the viewport's coordinates.
 * @param {Item[]} items
 * @param {AnyElement} scroller
 * @returns {Stretch[]}
 */
export function undrawnRoom(items, scroller) {
  if (!items.length || rangeOf(scroller) < 2) return [];
  const isLong = items.length > 400;
  const boxes = (isLong ? [...items.slice(0, 200), ...items.slice(-200)] : items).map(({ box }) => box);
  const [view, rows, content] = [windowOf(scroller), hullOf(boxes), contentOf(scroller)];
  // A virtual list fills its first view; a short list in a tall box does not.
  if (lengthOf(rows) < Math.min(view.height / 3, 200) && rows.bottom - content.top < view.height) return [];
  const spacings = gapsIn(rows, boxes).map(lengthOf).sort((a, b) => a - b);
  const spacing = spacings.length > boxes.length / 8 + 1 ? spacings[spacings.length >> 1] : 0;
  const oneRow = Math.max(Math.min(...boxes.map(({ height }) => height)) * 0.9, 16) + spacing;
  const { elements } = items[items.length >> 1];
  const start = elements.find((each) => scroller.contains(each)) ?? elements[0];
  const around = ancestorsOf(start);
  const isBar = !around.includes(scroller);
  const skipped = new Set(items.flatMap((item) => item.elements));
  /** @type {Stretch[][]} */
  let [covered, certain, doubtful] = [isLong ? [rows] : boxes, [], []];
  /** @type {Stretch[]} Other content, past which an empty element is not the list's spacer. */
  const fences = [];
  /** @param {Stretch} gap */
  const isFenced = (gap) =>
    fences.some(({ top, bottom }) => (top >= rows.bottom - 1 && bottom <= gap.top + 1) || (bottom <= rows.top + 1 && top >= gap.bottom - 1));
  for (const parent of isBar ? [scroller] : around.slice(0, around.indexOf(scroller) + 1)) {
    const others = othersIn(parent, skipped);
    const isScroller = parent === scroller;
    const whole = isScroller ? content : boundsOf(parent);
    // A column may be blank because the one beside it is longer.
    doubtful = doubtful.flatMap((gap) => gapsIn(gap, others.boxes));
    // A list need not draw what would be behind its heading.
    const bars = others.pinned.filter(({ height }) => height < view.height / 3);
    certain = certain.flatMap((gap) => gapsIn(gap, bars));
    skipped.add(parent);
    if (parent !== around[0]) fences.push(...others.boxes.filter((box) => box.height && !others.pinned.includes(box)));
    const gaps = gapsIn(whole, [...covered, ...others.boxes]);
    // A box that fits in the view has no room out of sight. Its gaps may yet be the scroller's.
    if (lengthOf(whole) <= view.height + 1 && !isScroller) {
      covered = [hullOf([...covered, ...others.boxes.filter(lengthOf)])];
      if (lengthOf(whole) && styleOf(parent).position === "sticky") covered = [whole];
      continue;
    }
    const isOwnScroller = isScroller && scroller !== pageScroller();
    const own = isOwnScroller ? inlineLengths(parent).filter((each) => each > view.height + 20) : inlineLengths(parent);
    const isSizer = isBar || (!isScroller && hasLength(own, lengthOf(whole), oneRow));
    const level = around.indexOf(parent);
    const offsets = [...own, ...inlineLengths(around[level - 1] ?? start)].filter((each) => each > USUAL_SPACING);
    const least = isOwnScroller ? Math.max(3 * oneRow, USUAL_PADDING) : Math.max(view.height, 3 * oneRow);
    for (const gap of gaps) {
      const length = lengthOf(gap);
      const hasSpacer = others.hasSpacer && (level < 2 || length > USUAL_SPACING);
      const isKept = isSizer || ((hasSpacer || hasLength(offsets, length, 4)) && !isFenced(gap));
      if (length > (isKept ? oneRow : least)) (isKept ? certain : doubtful).push(gap);
    }
    covered = [hullOf([...covered, whole])];
  }
  // Room that shows before anything has scrolled would have been filled at once.
  const isOutOfSight = (/** @type {Stretch} */ gap) => gap.bottom - content.top > view.height || gap.top >= rows.bottom;
  const isAbove = (/** @type {Stretch} */ gap) => gap.bottom <= rows.top + 1 && offsetOf(scroller) > 0;
  return [...certain, ...doubtful.filter((gap) => lengthOf(gap) > USUAL_PADDING)].filter(
    (gap) => isOutOfSight(gap) || isAbove(gap),
  );
}

/**
 * Whether there is room beside the cells that is kept for more columns.
 * @param {Item[]} items
 */
export function reservesColumns(items) {
  const rows = items.filter(({ section }) => section === "body");
  const scroller = rows[0]?.cells.length ? scrollerOf(rows, true) : null;
  if (!scroller) return false;
  // A filler may get its width from another row. Unlike an empty column, it has no heading.
  /** @param {Item} row @param {number} at */
  const isBlank = ({ cells, section }, at) =>
    !cells[at] || (section === "head" ? !textContentOf(cells[at]).trim() : !cells[at].hasChildNodes());
  const first = items.slice(0, 30);
  const blanks = new Set(
    rows[0].cells.flatMap((_, at) => (first.every((row) => isBlank(row, at)) ? rows.slice(0, 30).map(({ cells }) => cells[at]) : [])),
  );
  /** @param {AnyElement} cell */
  const isSized = (cell) => /width|padding/.test(attr(cell, "style") ?? "") || (cell.colSpan ?? 1) > 1;
  /** @param {AnyElement} cell */
  const isFiller = (cell) => !hasContent(cell) && !attr(cell, "aria-colindex") && (isSized(cell) || blanks.has(cell));
  const view = windowOf(scroller);
  const isOver = (/** @type {DOMRect} */ box) => box.right > view.left + 4 && box.left < view.right - 4;
  /** @param {Item} row */
  const drawnCells = (row) => {
    // A frozen cell counts if it lies over the scroller, and not if it is beside it.
    const inside = row.cells.filter((cell) => scroller.contains(cell) || isOver(boundsOf(cell)));
    const cells = inside.length ? inside : row.cells;
    return cells.filter((cell, at) => !((!at || at === cells.length - 1) && isFiller(cell)));
  };
  const sample = rows.slice(0, 30).map(drawnCells);
  const count = Math.max(...sample.map((cells) => cells.length));
  const drawn = Math.max(...sample.map((cells) => cells.reduce((sum, cell) => sum + boundsOf(cell).width, 0)));
  const [style, outer] = [styleOf(rows[0].element), styleOf(scroller)];
  const gap = Number.parseFloat(style.display === "table-row" ? style.borderSpacing : style.columnGap) || 0;
  const padding = Math.min(Number.parseFloat(outer.paddingLeft) + Number.parseFloat(outer.paddingRight), USUAL_PADDING);
  const spare = scroller.scrollWidth - drawn - gap * count - padding;
  const fillsView = drawn + gap * count >= scroller.clientWidth - padding - 20;
  // The scroller may be that wide for the sake of something else.
  const own = rows.flatMap(({ elements }) => elements).reduce((sum, each) => sum + textContentOf(each).length, 200);
  const isOwn = textContentOf(scroller).length < 2 * own;
  return fillsView && isOwn && spare > Math.max((drawn / count) * 0.6, 40);
}

/**
 * The ways in which a list with no undrawn room could still get more rows. Only Python can see
 * whether the elements have listeners.
 * @param {Item[]} items
 * @param {AnyElement} scroller
 */
export function waysToGrow(items, scroller) {
  if (!document.scripts.length) return { wheeled: [], scrolled: null, endsLikeFeed: false, mayObserve: false };
  const clip = clipOf(items, scroller);
  const wheeled = clip ? ancestorsOf(items[0].element) : [];
  const last = items.at(-1);
  // A feed is the last large thing in its scroller.
  const [after, view] = [last ? contentOf(scroller).bottom - last.box.bottom : Infinity, windowOf(scroller)];
  const endsScroller = last && rangeOf(scroller) > 2 && after < view.height;
  return {
    wheeled: clip ? wheeled.slice(0, wheeled.indexOf(clip) + 3).filter((each) => !matchesCss(each, "html,body")) : [],
    scrolled: endsScroller ? scroller : null,
    // A feed has no footer to speak of, as nobody could reach it.
    endsLikeFeed: Boolean(endsScroller && (after < USUAL_PADDING || hasSentinel(last.element, scroller))),
    mayObserve: [...document.scripts].some(({ src, text }) => src || /IntersectionObserver|import/.test(text)),
  };
}

/**
 * Whether an empty element follows a list, such as a script watches to load more.
 * @param {AnyElement} last
 * @param {AnyElement} scroller
 */
function hasSentinel(last, scroller) {
  for (const branch of [last, ...ancestorsOf(last).slice(0, 2)]) {
    if (branch === scroller || branch === document.body) break;
    let next = branch.nextElementSibling;
    while (next && !hasBox(next)) next = next.nextElementSibling;
    if (!next) continue;
    const { position, clear } = styleOf(next);
    return !hasContent(next) && !matchesCss(next, "br,hr,p") && clear === "none" && !/fixed|absolute/.test(position);
  }
  return false;
}

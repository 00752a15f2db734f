// What a drag did to its source and its target. Boxes here do not change with scrolling.

import { attr, attributeNamesOf, boundsOf, isConnected, matchesCss, styleOf, tagOf, textContentOf } from "../dom/natives.js";
import { collapseSpace } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { allElements, closestFlat, flatParent, someChild } from "../dom/tree.js";
import { extentOf, isVisible } from "../dom/visibility.js";
import { flatDescendants, isInside } from "./widget_box.js";

/** @import { AnyElement, Point } from "../types.js" */

// A smaller shift may come from a border that marks a selection.
const MIN_SHIFT = 3;

/**
 * How far the panes around an element have scrolled it.
 * @param {AnyElement} element
 * @returns {Point}
 */
function scrollAround(element) {
  let [x, y] = [0, 0];
  for (let each = element, pane; styleOf(each).position !== "fixed" && (pane = flatParent(each)); each = pane)
    [x, y] = [x + pane.scrollLeft, y + pane.scrollTop];
  return [x, y];
}

/** @param {AnyElement} element */
function placeOf(element) {
  const [{ x, y, width, height }, [left, top]] = [extentOf(element), scrollAround(element)];
  return new DOMRect(x + left, y + top, width, height);
}

/** @type {(from: DOMRect, to: DOMRect) => Point} */
const shiftOf = (from, to) => [to.x + to.width / 2 - from.x - from.width / 2, to.y + to.height / 2 - from.y - from.height / 2];

/** @type {(one: DOMRect, other: DOMRect) => number} */
const gapBetween = (one, other) =>
  Math.max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom, 0);

/** @type {(shift: Point, way: Point) => boolean} */
const goesAlong = ([x, y], [dx, dy]) => x * dx + y * dy >= Math.min(MIN_SHIFT, Math.hypot(dx, dy) / 2) * Math.hypot(dx, dy);

/** @param {AnyElement} element */
const textOf = (element) => collapseSpace(textContentOf(element));

/**
 * What a person knows an element by, which outlasts its being drawn anew. A rank before its words does not count.
 * @param {AnyElement} element
 */
function lookOf(element) {
  const text = textOf(element).replace(/^\P{L}*\d\P{L}*(?=\p{L})/u, "");
  return text || ["class", "src", "fill", "aria-label"].map((name) => attr(element, name)).join();
}

/** An element that may be moved, copied, drawn anew, or given another row's content. */
class Tracked {
  /** @param {AnyElement} element */
  constructor(element) {
    this.element = element;
    this.neighbours = new Set([...(flatParent(element)?.children ?? [])].filter((each) => each !== element).map(lookOf));
    this.look = lookOf(element);
    this.place = placeOf(element);
    this.placesBefore = this.lookAlikes().map(placeOf);
  }

  lookAlikes() {
    const tag = tagOf(this.element);
    const holdsText = Boolean(textOf(this.element));
    /** @param {AnyElement} each */
    const isAlike = (each) => tagOf(each) === tag && lookOf(each) === this.look && isVisible(each);
    // A list of one row reads as that row does.
    /** @param {AnyElement} each */
    const isInnermost = (each) => !holdsText || ![...each.children].some(isAlike);
    return allElements().filter((each) => isAlike(each) && isInnermost(each));
  }

  /** The look-alikes that are where none was. */
  arrivals() {
    /** @param {DOMRect} place */
    const isNew = (place) => this.placesBefore.every((old) => Math.hypot(...shiftOf(old, place)) >= MIN_SHIFT);
    return this.lookAlikes().filter((each) => isNew(placeOf(each)));
  }

  /** Itself, or what stands for it now. Null if it is gone. */
  current() {
    const { element } = this;
    const shows = isConnected(element) && isVisible(element);
    if (shows && lookOf(element) === this.look) return element;
    const alike = this.lookAlikes();
    // A list may give the element of a row that has left to the next row.
    if (alike.length < this.placesBefore.length) return shows && !this.neighbours.has(lookOf(element)) ? element : null;
    /** @param {AnyElement} each */
    const distance = (each) => Math.hypot(...shiftOf(this.place, placeOf(each)));
    return this.arrivals()[0] ?? alike.sort((one, other) => distance(one) - distance(other))[0] ?? null;
  }
}

/**
 * The row or card of which an element may be only the handle.
 * @param {AnyElement} element
 * @param {AnyElement | null} other It is no part of that.
 */
function itemAround(element, other) {
  const item = closestFlat(element, (each) => /[\p{L}\p{N}]/u.test(textContentOf(each)));
  return item && !matchesCss(item, "html,body,svg") && !(other && isInside(other, item)) ? item : element;
}

/**
 * Whether two elements are in like rows of one list, or of two.
 * @param {AnyElement} one
 * @param {AnyElement} other
 */
function arePeers(one, other) {
  /** @param {AnyElement} each */
  const kindOf = (each) => [tagOf(each), each.classList[0], attr(each, "role"), attr(each, "draggable")].join();
  const isList = flatParent(one) === flatParent(other) && !matchesCss(flatParent(one) ?? one, "body");
  return kindOf(one) === kindOf(other) && (isList || one.classList.length > 0);
}

/**
 * Whether other rows lie between those of two elements, in a list that lays them out in order.
 * @param {AnyElement} one
 * @param {AnyElement} other
 */
function hasRowsBetween(one, other) {
  const list = closestFlat(one, (each) => isInside(other, each));
  const rows = [...(list?.children ?? [])].filter((each) => isVisible(each) && styleOf(each).position !== "absolute");
  const [from, to] = [one, other].map((inner) => rows.findIndex((row) => isInside(inner, row)));
  return from >= 0 && to >= 0 && rows.slice(Math.min(from, to) + 1, Math.max(from, to)).some((row) => arePeers(row, rows[to]));
}

/** @param {AnyElement} element */
function ownText(element) {
  let text = "";
  someChild(element, (node) => void (text += node.nodeType === Node.TEXT_NODE ? node.nodeValue : ""));
  return text.trim();
}

/** The place and text of each element that shows. */
function readLayout() {
  const shown = allElements().filter((each) => {
    const { width, height } = boundsOf(each);
    return width > 1 || height > 1;
  });
  return new Map(
    shown.map((each) => {
      const transform = styleOf(each).transform.replace("matrix(1, 0, 0, 1, 0, 0)", "none");
      const isPinned = /sticky|fixed/.test(styleOf(each).position);
      const place =
        each instanceof HTMLElement
          ? [isPinned || [each.offsetLeft, each.offsetTop], each.offsetWidth, each.offsetHeight, transform, attr(each, "src")]
          : attributeNamesOf(each).map((name) => attr(each, name));
      return [each, { place: place.join(), text: ownText(each) }];
    }),
  );
}

/** Where things were before a drag, to judge it by. */
export class DragScene {
  /**
   * @param {AnyElement} source
   * @param {AnyElement | null} goal Null if there is none, or it is in another document.
   */
  constructor(source, goal) {
    const item = itemAround(source, goal);
    this.source = source;
    this.sourcePlace = placeOf(source);
    this.item = new Tracked(item);
    this.goal = goal && new Tracked(goal);
    this.peerSide = goal && this.sideOfPeer(goal);
    this.layout = readLayout();
    this.goalContent = goal && this.contentOf(goal);
    this.goalStyle = goal && attr(goal, "class") + styleOf(goal).backgroundImage;
    this.parts = new Map(goal ? [] : flatDescendants(source).slice(0, 2000).map((each) => [each, boundsOf(each)]));
    this.sourceBounds = boundsOf(source);
    /** @type {Set<AnyElement>} Their text changes whatever is dragged. */
    this.ticking = new Set();
  }

  /**
   * If the source and the target are in like rows: the far side of the target, as signs across and down.
   * @param {AnyElement} goal
   * @returns {Point | null}
   */
  sideOfPeer(goal) {
    /** @param {AnyElement} inner @param {AnyElement} other */
    const rowsAround = (inner, other) => {
      const rows = [];
      for (let /** @type {AnyElement | null} */ each = inner; each && !isInside(other, each) && rows.length < 4; each = flatParent(each))
        if (boundsOf(each).height < 4 * boundsOf(inner).height) rows.push(each);
      return rows;
    };
    const own = rowsAround(this.item.element, goal);
    const other = rowsAround(goal, this.source).findLast((row) => own.some((each) => arePeers(each, row)));
    const row = other && own.findLast((each) => arePeers(each, other));
    if (!other || !row) return null;
    const [dx, dy] = shiftOf(placeOf(row), placeOf(other)).map((each) => (Math.abs(each) < MIN_SHIFT ? 0 : Math.sign(each)));
    if (flatParent(row) !== flatParent(other)) return [0, 0];
    // In a grid, a later tile is passed on its right, wherever the drag comes from.
    return dy ? [dy * (styleOf(row).direction === "rtl" ? -1 : 1), dy] : [dx, 0];
  }

  /** @param {AnyElement} element */
  contentOf(element) {
    return [textOf(element), flatDescendants(element).filter(isVisible).length, attr(element, "src")].join();
  }

  /** Where the source is now and was before; or else its row, if only that can be found. */
  sourceNow() {
    const item = this.item.current();
    if (item === this.item.element && isInside(this.source, item)) return { was: this.sourcePlace, now: placeOf(this.source), item };
    return item && { was: this.item.place, now: placeOf(item), item };
  }

  /**
   * For a drop on an element: whether it {arrived}, was {removed}, or went {astray}; and whether the target changed.
   * @param {Tracked} goal
   */
  judgeDrop(goal) {
    const [source, target] = [this.sourceNow(), goal.current()];
    const places = [goal.place, ...(target ? [placeOf(target)] : [])];
    const around = isInside(this.source, goal.element);
    const changed = target && !around && this.contentOf(target) !== this.goalContent;
    const facts = { goalChanged: changed ? leadingText(target, 80) : null };
    if (!source) return { ...facts, removed: true };
    /** @param {DOMRect} box @param {number} reach */
    const isAtGoal = (box, reach) => places.some((each) => gapBetween(box, each) <= reach);
    const isCopied = this.item.lookAlikes().length > this.item.placesBefore.length;
    if (isCopied && !around && this.item.arrivals().some((each) => isAtGoal(placeOf(each), 0))) return { arrived: true };
    // A message that pushes the page down moves the source and the target alike.
    const [dx, dy] = shiftOf(source.was, source.now);
    const [gx, gy] = target && !around ? shiftOf(goal.place, placeOf(target)) : [0, 0];
    const hasMoved = Math.hypot(dx, dy) >= MIN_SHIFT && Math.hypot(dx - gx, dy - gy) >= MIN_SHIFT;
    if (hasMoved) {
      const isTowards = around || goesAlong([dx, dy], shiftOf(this.item.place, goal.place)) || goesAlong([dx, dy], shiftOf(source.was, goal.place));
      const row = this.peerSide && source.item !== this.source ? placeOf(source.item) : source.now;
      const reach = this.peerSide ? Math.max(40, gapBetween(this.item.place, goal.place) / 4) : Math.min(row.width, row.height) / 2;
      // In a list, it has the target's old place or is its neighbour.
      const hasPlace = gapBetween(new DOMRect(row.x + row.width / 2, row.y + row.height / 2), goal.place) === 0;
      const isInOrder = !this.peerSide || !target || hasPlace || !hasRowsBetween(source.item, target);
      return isTowards && isInOrder && isAtGoal(row, reach) ? { arrived: true } : { ...facts, astray: [dx, dy] };
    }
    const words = textOf(this.item.element);
    if (changed && words && textOf(target).split(words).length > String(this.goalContent).split(words).length) return { arrived: true };
    return { ...facts, goalRestyled: Boolean(target) && attr(goal.element, "class") + styleOf(goal.element).backgroundImage !== this.goalStyle };
  }

  /**
   * For a drag by a distance: the {shift} of the source or of what it holds, its new {size}, or whether it {drew}.
   * @param {Point} way
   * @param {Point} start In the viewport.
   */
  judgeShift(way, start) {
    const source = this.sourceNow();
    if (!source) return { removed: true };
    const { was, now } = source;
    const isResized = Math.max(Math.abs(now.width - was.width), Math.abs(now.height - was.height)) >= MIN_SHIFT;
    if (goesAlong(shiftOf(was, now), way))
      return isResized ? { size: [now.width, now.height] } : { shift: shiftOf(was, now) };
    const [ox, oy] = shiftOf(this.sourceBounds, boundsOf(this.source));
    const shifts = [...this.parts]
      .filter(([each, before]) => before.width + before.height > 0 && isConnected(each) && isVisible(each))
      .map(([each, before]) => shiftOf(before, boundsOf(each)))
      .map(([x, y]) => /** @type {Point} */ ([x - ox, y - oy]))
      .filter((each) => goesAlong(each, way));
    /** @param {Point} each */
    const error = ([x, y]) => Math.hypot(x - way[0], y - way[1]);
    if (shifts.length) return { shift: shifts.sort((one, other) => error(one) - error(other))[0], inside: true };
    /** @param {AnyElement} each */
    const spans = (each) => {
      const box = extentOf(each);
      return gapBetween(box, new DOMRect(start[0] + way[0] / 2, start[1] + way[1] / 2)) <= 2 && box.width + box.height >= Math.hypot(...way) / 2;
    };
    return { drew: flatDescendants(this.source).some((each) => !this.layout.has(each) && isVisible(each) && spans(each)) && this.drewShapes() };
  }

  /** Whether the page has more elements without text than it had, as after a line is drawn. */
  drewShapes() {
    /** @param {ReturnType<typeof readLayout>} layout */
    const count = (layout) => [...layout.keys()].filter((each) => !textOf(each)).length;
    return count(readLayout()) > count(this.layout);
  }

  /** Whether anything at all has changed, other than what changes by itself. */
  pageChanged() {
    /** @param {ReturnType<typeof readLayout>} layout */
    const written = (layout) =>
      [...layout]
        .filter(([element]) => !closestFlat(element, (outer) => this.ticking.has(outer) || matchesCss(outer, "[role=tooltip]")))
        .map(([, { place, text }]) => place + text)
        .join();
    return written(readLayout()) !== written(this.layout);
  }
}

// Whether a press became a click. Chrome sends none if the pressed node leaves the page before the release.

import { isEffectivelyDisabled } from "../aria/states.js";
import { isConnected, isElement, matchesCss, rootOf, selectIn, tagOf, textContentOf } from "../dom/natives.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { closestFlat, deepElementAt, flatParent, focusedElement } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { isTextControl } from "./controls.js";
import { classifyHit } from "./hit_target.js";
import { describeCover } from "./obstacles.js";

/** @import { AnyElement, ClickWatch, Point } from "../types.js" */

export const FOCUS_EVENTS = ["blur", "focusout", "focus", "focusin", "change"];
// These open or close a list as the button goes down, and need no click.
const ACTS_ON_PRESS = "[role=combobox],[aria-haspopup],[aria-expanded=true],[role=option],[role^=menuitem]";
// The browser acts on a click on these, with no listener.
const ACTIVATED = "a[href],input,label,summary,form button:not([type=button]),[popovertarget],[commandfor]";
const MAX_RECORDS = 5000;
const REDRAW_TIMEOUT_MS = 1200;

/** @type {ClickWatch} */
let watch;

/** @param {AnyElement | null} element */
function pathFrom(element) {
  const path = [];
  for (; element; element = flatParent(element)) path.push(element);
  return path;
}

/**
 * Note the clicks that follow, and what changes in the page meanwhile.
 * @param {AnyElement} element
 * @param {Point} point
 */
export function watchClick(element, point) {
  const path = pathFrom(deepElementAt(...point));
  const observer = new MutationObserver((records) => {
    // This runs as each listener returns, so an event that is still in dispatch is the cause.
    const { event, focusEvent } = mine;
    if (!event || (!event.eventPhase && event.type.endsWith("up"))) return; // before the press, or after any click
    const cause = event.eventPhase ? "press" : focusEvent?.eventPhase ? "focus" : "later";
    if (mine.changes[cause].length < MAX_RECORDS) mine.changes[cause].push(...records.slice(0, MAX_RECORDS));
  });
  const options = { subtree: true, childList: true, characterDataOldValue: true, attributeOldValue: true };
  for (const root of new Set(path.map((each) => rootOf(each)))) observer.observe(root, options);
  /** @type {ClickWatch} */
  const mine = { element, point, path, clicks: 0, heard: 0, changes: { press: [], focus: [], later: [] } };
  watch = mine;
  return () => {
    observer.disconnect();
    mine.answer?.();
  };
}

/** @param {Event} event */
export function noteClickEvent(event) {
  watch[FOCUS_EVENTS.includes(event.type) ? "focusEvent" : "event"] = event;
  if (event.type === "pointerdown") watch.path = pathFrom(deepElementAt(...watch.point));
  if (event.type === "pointerup") watch.released = event.composedPath().includes(watch.element);
  if (event.type !== "click" && event.type !== "auxclick") return;
  const { clientX, clientY } = /** @type {MouseEvent} */ (event);
  const detail = Math.max(/** @type {MouseEvent} */ (event).detail, 1);
  if (detail <= watch.clicks) return; // a label passes its click on to its control
  watch.clicks = detail;
  // Later clicks of a series may land on what the first one brought up.
  if (detail > 1 || event.composedPath().includes(watch.element) || classifyHit(watch.element, deepElementAt(clientX, clientY)))
    watch.heard = detail;
  watch.answer?.();
}

/**
 * Whether the element hears a click with that number. It waits for one, or for `stopAwaitingClick`.
 * @param {number} number
 * @returns {Promise<boolean>}
 */
export function hearsClick(number) {
  const mine = watch;
  return new Promise((resolve) => {
    mine.answer = () => resolve(mine.heard >= number);
    if (mine.clicks >= number) mine.answer();
  });
}

export const stopAwaitingClick = () => watch.answer?.();

/**
 * Whether some changes did more than draw the same markup again.
 * @param {MutationRecord[]} all
 */
function changeContent(all) {
  // What was done inside a new element is part of its markup.
  const added = new Set(all.flatMap(({ addedNodes }) => [...addedNodes]));
  const records = all.filter(({ target }) => !closestFlat(isElement(target) ? target : target.parentElement, (each) => added.has(each)));
  /** @param {"addedNodes" | "removedNodes"} kind */
  const markup = (kind) =>
    records.flatMap((record) => [...record[kind]].map((node) => (isElement(node) ? node.outerHTML : node.nodeValue))).sort().join("");
  /** @param {MutationRecord} record */
  const changesValue = ({ type, target, attributeName, oldValue }) =>
    type === "characterData"
      ? target.nodeValue !== oldValue
      : attributeName?.startsWith("aria-") && isElement(target) && target.getAttribute(attributeName) !== oldValue;
  return records.some(changesValue) || markup("addedNodes") !== markup("removedNodes");
}

/** The element, or the one like it that the page has drawn in its place. */
function elementInPlace() {
  const { element, point } = watch;
  const hit = deepElementAt(...point);
  if (isConnected(element)) return classifyHit(element, hit) ? element : null;
  return closestFlat(hit, (each) => tagOf(each) === tagOf(element) && textContentOf(each) === textContentOf(element));
}

/**
 * What became of a press that brought no click to its element. Null if it needed none, or if the
 * page only kept the event from us.
 */
export function explainLostClick() {
  const { element, point, path, clicks, changes, released } = watch;
  const records = Object.values(changes).flat();
  const wasRemoved = records.some(({ removedNodes }) => path.some((each) => [...removedNodes].includes(each)));
  const [inPlace, hit] = [elementInPlace(), deepElementAt(...point)];
  if (isConnected(element) && isEffectivelyDisabled(element)) return { what: "disabled" };
  if (!wasRemoved && (inPlace === element || released)) return null;
  const isCovered = !inPlace && hit && isConnected(element) && isVisible(element);
  const changedByPress = changeContent(changes.press);
  const needsNoClick =
    [...path, element].some((each) => matchesCss(each, ACTS_ON_PRESS)) ||
    selectIn(element, ACTS_ON_PRESS) ||
    closestFlat(focusedElement(), (each) => matchesCss(each, "[role=listbox],[role=menu]"));
  // A field has had what it needs once it has the focus, whatever that brings up over it.
  if (isCovered && element === focusedElement() && isTextControl(element)) return null;
  if (needsNoClick && (isCovered || (inPlace ? changedByPress : changes.press.length))) return null;
  return {
    what: inPlace ? "redrawn" : isCovered ? `covered by ${describeCover(hit, element)}` : isConnected(element) ? "hidden" : "removed",
    clickedAround: clicks > 0,
    causedByPress: changes.press.length + changes.focus.length > 0,
    changedByPress,
    changedLater: changeContent(changes.later),
    activated: path.some((each) => matchesCss(each, ACTIVATED)),
  };
}

/** The elements that the press went through, innermost first, after any that have taken their place. */
export const pressedElements = () => [
  ...pathFrom(elementInPlace() && deepElementAt(...watch.point)).filter((each) => !watch.path.includes(each)),
  ...watch.path,
];

/** Whether the page goes on replacing what is under the pointer, with no input. */
export async function redrawsByItself() {
  const [hit, until] = [deepElementAt(...watch.point), performance.now() + REDRAW_TIMEOUT_MS];
  while (hit && isConnected(hit) && performance.now() < until) await nextFrameAndTask();
  return Boolean(hit && !isConnected(hit));
}

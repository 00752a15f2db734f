// What a page tells a person after an action: alerts, status messages, dialogs and field errors.

import { identify } from "../aria/identity.js";
import { attr, isConnected, isElement, matchesCss, rootOf, styleOf } from "../dom/natives.js";
import { truncate } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { nextFrameAndTask, nextPostedTask, scriptsEnabled } from "../dom/timing.js";
import { allRoots, closestFlat, hostOrParent } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { isInside, isPerceptible, textBlocks } from "./widget_box.js";

/** @import { AnyElement, Notice, NoticeWatch } from "../types.js" */

const DIALOGS = "dialog[open],[role=dialog],[role=alertdialog]";
const ALERTS = "[role=alert],[aria-live=assertive]";
const INVALID = "[aria-invalid=true]";
const SOURCES = `${DIALOGS},${ALERTS},${INVALID},[role=status],[aria-live=polite],output`;
const MAX_SOURCES = 200;
const MAX_CHANGES = 200;
const MAX_TEXT = 160;
const MAX_FRAMES = 4;
const WATCH_TIMEOUT_MS = 120_000;

/** @type {NoticeWatch | undefined} */
let watch;

/** @param {AnyElement} field */
function reasonOf(field) {
  const named = ["aria-errormessage", "aria-describedby"].map((name) =>
    (attr(field, name) ?? "")
      .split(" ")
      .map((id) => rootOf(field).getElementById(id))
      .flatMap((each) => (each && isShown(each) ? leadingText(each, MAX_TEXT) : []))
      .join(" "),
  );
  return named.find(Boolean) ?? "";
}

/**
 * The lines of each source that shows.
 * @param {(Document | ShadowRoot)[]} roots
 */
function readSources(roots) {
  const sources = roots.flatMap((root) => [...root.querySelectorAll(SOURCES)]).filter(isShown);
  /** @type {Map<AnyElement, string[]>} */
  const lines = new Map();
  for (const each of sources.slice(-MAX_SOURCES)) {
    if (matchesCss(each, INVALID)) lines.set(each, [reasonOf(each)]);
    else if (!isPerceptible(each)) continue;
    else if (matchesCss(each, DIALOGS)) lines.set(each, [""]);
    else lines.set(each, textBlocks(each, (part) => matchesCss(part, "button")).map(({ text }) => text));
  }
  return lines;
}

/** Note what the page shows before an action, and watch it change. */
export function watchNotices() {
  watch?.end();
  const roots = allRoots();
  const observer = new MutationObserver((records) => records.forEach(noteChange));
  const timer = scriptsEnabled() ? setTimeout(() => watch?.end(), WATCH_TIMEOUT_MS) : undefined;
  const onSubmit = () => watch && (watch.busy = true);
  const end = () => {
    observer.disconnect();
    clearTimeout(timer);
    removeEventListener("submit", onSubmit, true);
    watch = undefined;
  };
  watch = { roots, before: readSources(roots), written: new Set(), busy: false, end };
  addEventListener("submit", onSubmit, true);
  const attributeFilter = ["hidden", "style", "aria-invalid"];
  for (const root of roots)
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter, attributeOldValue: true });
}

/** @param {MutationRecord} record */
function noteChange({ type, target, addedNodes, attributeName, oldValue }) {
  if (!watch) return;
  const wasHidden = attributeName === "hidden" || /display: ?none|visibility: ?hidden/.test(oldValue ?? "");
  const written = type === "childList" ? [...addedNodes] : type === "characterData" || wasHidden ? [target] : [];
  watch.busy ||= attributeName === "aria-invalid" || written.some(isElement);
  for (const node of written) {
    const element = isElement(node) ? node : hostOrParent(node);
    if (element && watch.written.size < MAX_CHANGES) watch.written.add(element);
  }
}

/**
 * Kits show a message over a few tasks and frames. Wait only while the page is adding elements.
 * @param {NoticeWatch} mine
 */
async function waitWhileRendering(mine) {
  for (let turn = 0; turn < 3; turn++) await nextPostedTask();
  for (let frame = 0; mine.busy && frame < MAX_FRAMES; frame++) {
    mine.busy = false;
    await nextFrameAndTask();
  }
}

/** @param {AnyElement} element */
function isRed(element) {
  const [red, green, blue] = styleOf(element).color.match(/^rgba?\((\d+), (\d+), (\d+)/)?.slice(1).map(Number) ?? [];
  return red > 110 && red > 2 * green && red > 2 * blue;
}

/**
 * Whether it is a word that an editor or a highlighter has coloured.
 * @param {AnyElement} element
 */
function isToken(element) {
  if (closestFlat(element, (outer) => outer.isContentEditable || matchesCss(outer, "[role=textbox],[role=code]"))) return true;
  if (/^(["'`]).*\1$/s.test(element.textContent.trim())) return true;
  const { display, fontFamily, whiteSpace } = styleOf(element);
  return display === "inline" && (whiteSpace === "pre" || (/mono/i.test(fontFamily) && (whiteSpace !== "normal" || !matchesCss(element, ":only-child"))));
}

/**
 * The red sentences that were written, as pages without roles show their errors.
 * @param {AnyElement[]} written
 */
function redTexts(written) {
  const small = written.filter((each) => (each.textContent?.length ?? 0) < 500 && isPerceptible(each));
  return small
    .flatMap((each) => [each, ...each.querySelectorAll("*")])
    .filter((each) => isRed(each) && !isToken(each) && !closestFlat(each, (outer) => matchesCss(outer, `a,button,label,code,pre,${SOURCES}`)))
    .map((each) => (isPerceptible(each) ? leadingText(each, MAX_TEXT) : ""))
    .filter((text) => /\p{L}{3}/u.test(text));
}

/**
 * What has come up since `watchNotices`. In a document that the action loaded, its alerts and field errors.
 * @param {boolean} isNewDocument
 * @returns {Promise<Notice[]>}
 */
export async function collectNotices(isNewDocument) {
  const mine = watch;
  if (!mine && !isNewDocument) return [];
  if (mine) await waitWhileRendering(mine);
  mine?.end();
  const written = [...(mine?.written ?? [])].filter(isConnected);
  /** @type {Notice[]} */
  const notices = [];
  // The search for shadow roots visits every element, and only new content brings new ones.
  for (const [source, lines] of readSources(mine && !written.length ? mine.roots : allRoots())) {
    const before = mine?.before.get(source);
    const added = lines.filter((line) => !before?.includes(line));
    if (matchesCss(source, INVALID)) {
      if (added.length) notices.push({ kind: "invalid", text: added[0], element: identify(source) });
    } else if (matchesCss(source, DIALOGS)) {
      if (!before && mine) notices.push({ kind: "dialog", text: leadingText(source, MAX_TEXT), element: identify(source) });
    } else {
      const kind = matchesCss(source, ALERTS) ? "alert" : "status";
      // A second failure writes the same alert again.
      const isRepeated = kind === "alert" && written.some((each) => isInside(each, source));
      const text = truncate((added.length || !isRepeated ? added : lines).join(" "), MAX_TEXT);
      if (text && (mine || kind === "alert")) notices.push({ kind, text });
    }
  }
  for (const text of redTexts(written)) notices.push({ kind: "red", text });
  const order = ["invalid", "alert", "dialog", "status", "red"];
  notices.sort((one, other) => order.indexOf(one.kind) - order.indexOf(other.kind));
  /** @param {Notice} notice @param {number} at */
  const isRepeat = ({ kind, text }, at) => kind !== "invalid" && text && notices.slice(0, at).some((each) => each.text.includes(text));
  return notices.filter((notice, at) => !isRepeat(notice, at));
}

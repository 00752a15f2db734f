// Making text fields ready for input, and reading back what it did.

import { identify } from "../aria/identity.js";
import { isEffectivelyDisabled, isPassword, isSecret } from "../aria/states.js";
import { currentSelection } from "../dom/document.js";
import { attr, hasAttr, hasTag, isConnected } from "../dom/natives.js";
import { nextFrame, nextFrameAndTask, nextTask } from "../dom/timing.js";
import { focusedElement, hasFocusIn } from "../dom/tree.js";
import { isVisible } from "../dom/visibility.js";
import { boxesFrom, describeBoxes } from "./code_boxes.js";
import { editorIn, isEditorProxy, isVirtualEditor } from "./code_editors.js";
import {
  PICKED_TYPES,
  controlOfKind,
  currentVersionOf,
  dispatchChange,
  editingHost,
  isPicker,
  isTextControl,
  takesText,
  wrongKind,
} from "./controls.js";
import { focusObstacle, takeFocus } from "./focus.js";
import { cancelEvent, interceptor, startInterceptor } from "./interceptor.js";

/** @import { AnyElement, Field, TypingInterceptor } from "../types.js" */

/** @param {Field} field */
const textIn = (field) => (isTextControl(field) || isPicker(field) ? field.value : field.innerText);

/**
 * Why a field can never hold a text, if so. The text is not quoted: it may be a secret.
 * @param {Field} field
 * @param {string} text
 */
export function valueRefusal(field, text) {
  /** @param {string} refusal @param {string} hint */
  const refuse = (refusal, hint) => ({ refusal, hint, code: "bad_value" });
  if (isPicker(field) || field.type === "number") {
    const { type, min, max, step } = /** @type {HTMLInputElement} */ (field);
    const probe = document.createElement("input");
    for (const name of ["type", "min", "max", "step", "value"]) {
      if (hasAttr(field, name)) probe.setAttribute(name, attr(field, name) ?? "");
    }
    probe.value = text;
    /** @type {Record<string, boolean | "">} */
    const kept = { range: text && Number(probe.value) === Number(text), color: probe.value === text.toLowerCase() };
    if (kept[type] ?? (probe.value || !text)) return null;
    const scale = type === "range" && `a number from ${min || 0} to ${max || 100} in steps of ${step || 1}`;
    const example = scale || `a value such as ${PICKED_TYPES.get(type) ?? "12.5"}`;
    return refuse(`is a ${type} input, and that is not a valid value for it`, `Give ${example}.`);
  }
  if (hasTag(field, "input") && /[\r\n]/.test(text)) {
    return refuse("holds one line, and the text has a line break", "To submit, `press Enter` afterwards.");
  }
  if (isTextControl(field) && field.maxLength >= 0 && text.length > field.maxLength) {
    return refuse(`takes at most ${field.maxLength} characters (maxlength), and the text is too long`, "Shorten it.");
  }
  return null;
}

/**
 * Focus a field and wait for the page to react. Some are read-only until they have the focus.
 * @param {Field} field
 * @param {() => void} place
 */
export async function enterField(field, place) {
  const host = editingHost(field);
  if (!isVisible(field) && !isEditorProxy(field)) return { obstacle: "not_visible" };
  const obstacle = isEffectivelyDisabled(field) ? { obstacle: "disabled" } : takeFocus(host);
  if (obstacle) return isConnected(field) ? obstacle : { obstacle: "moving" };
  await nextTask();
  if (field.readOnly === true || attr(host, "aria-readonly") === "true") return { obstacle: "readonly" };
  if (!hasFocusIn(host)) return focusObstacle(host);
  place();
  if (field.isContentEditable) {
    // Editors learn of the selection by an event. Frames and keys may overtake it; a timer cannot.
    await nextTask();
    await nextFrame();
  }
  return focusObstacle(host);
}

// The empty slots at the end of a mask, as in "19/0_/____" and "19/mm/yyyy".
const SLOTS = /(?:_|\b(?:dd|mm|yy|yyyy|hh|ss)\b)(?:[^\p{L}\p{N}]|\b(?:dd|mm|yy|yyyy|hh|ss)\b)*$/iu;

/**
 * Where the first empty slot of a mask is; null if the field shows none.
 * @param {Field} field
 */
function firstSlot(field) {
  if (!hasTag(field, "input") || field.selectionStart === null || field.type === "password") return null;
  const found = SLOTS.exec(field.value.slice(0, 200));
  if (!found || field.value.length > 200) return null;
  // Words end so too: "snake_", "5 mm".
  const isWord = found[0].includes("_") ? /\p{L}/u.test(field.value) && found[0].length < 2 : !/[/.:-]/.test(field.value);
  return isWord ? null : found.index;
}

/** @type {Field} */
let lastField;

/** @param {Field} field */
export function describeField(field) {
  lastField = field;
  const before = textIn(field);
  // What typing adds to: the selected text gives way, and so do the blanks of a mask.
  const stays = before.replaceAll("_", "").length - ((field.selectionEnd ?? 0) - (field.selectionStart ?? 0));
  const room = isTextControl(field) && field.maxLength >= 0 ? field.maxLength - stays : null;
  return {
    field: identify(field),
    secret: isSecret(field),
    password: isPassword(field),
    before,
    room,
    rich: !isTextControl(field),
    picked: isPicker(field),
    proxy: isEditorProxy(field),
    virtual: isVirtualEditor(field),
    slot: firstSlot(field),
  };
}

/** @param {AnyElement} element */
export const fieldFor = (element) => /** @type {Field | null} */ (controlOfKind(element, takesText) ?? editorIn(element));

/** @param {AnyElement} element */
export const notAField = (element) =>
  wrongKind(element, "a text field, and so is not editable", "If it opens one, click it first.");

/**
 * Keep the next input from the page if the field has lost the focus by then. `endInput` says if it had.
 * @param {Field} field
 */
export function guardInput(field) {
  /** @param {Event} event @param {TypingInterceptor} typing */
  const onEvent = (event, typing) => {
    typing.strayed ||= !typing.began && focusObstacle(editingHost(field));
    typing.began = true;
    if (typing.strayed) cancelEvent(event);
  };
  startInterceptor(["keydown", "beforeinput"], onEvent);
}

/**
 * Select a field's text, so that the next input replaces it and can go nowhere else.
 * @param {AnyElement} element
 * @param {string} text
 */
export async function prepareFill(element, text) {
  const field = fieldFor(element);
  if (!field) return notAField(element);
  const selectAll = () => {
    if (isEditorProxy(field)) return;
    if (isTextControl(field) || isPicker(field)) field.select();
    else currentSelection().selectAllChildren(field);
  };
  const boxes = text.length > 1 ? boxesFrom(field) : [];
  const isCode = boxes.length >= text.length && text.length > 1;
  if (!isCode && boxes.length > 1 && field.maxLength === 1)
    return { refusal: `begins ${boxes.length} boxes of one character, and the text is too long`, hint: "Shorten it.", code: "bad_value" };
  const obstacle = valueRefusal(field, isCode && field.maxLength === 1 ? text[0] : text) ?? (await enterField(field, selectAll));
  if (obstacle) return obstacle;
  guardInput(field);
  return { ...describeField(field), boxes: isCode ? describeBoxes(boxes) : [], holdsOne: field.maxLength === 1 };
}

/**
 * Set a date or a colour as its picker does. In our world, no framework wraps `value`.
 * @param {HTMLInputElement} field
 * @param {string} text
 */
export function setPickerValue(field, text) {
  field.value = text;
  const { value } = field; // in its one spelling, and before the page can change it
  dispatchChange(field);
  return value;
}

/**
 * Moving such a caret would lose the editor's pending format, such as bold.
 * @param {Field} field
 */
function caretIsAtEnd(field) {
  const { focusNode, focusOffset } = currentSelection();
  if (!focusNode) return false;
  const rest = new Range();
  rest.selectNodeContents(field);
  rest.setStart(focusNode, focusOffset);
  return !rest.toString().trim();
}

/**
 * Focus a field for typing, at its end or its mask's first empty slot. A plain field that has
 * the focus keeps its caret, and any keeps its selection.
 * @param {AnyElement} element
 * @param {string} text
 */
export async function prepareType(element, text) {
  const field = fieldFor(element);
  if (!field) return notAField(element);
  const hadFocus = hasFocusIn(editingHost(field)) && editingHost(field) === field;
  const toEnd = () => {
    const slot = firstSlot(field);
    if (slot !== null && isTextControl(field) && !(hadFocus && Number(field.selectionStart) <= slot))
      return field.setSelectionRange(slot, slot);
    if (isPicker(field) || isEditorProxy(field)) return;
    if (hadFocus && (isTextControl(field) || !currentSelection().isCollapsed || caretIsAtEnd(field))) return;
    if (isTextControl(field)) return currentSelection().modify("move", "forward", "documentboundary");
    currentSelection().selectAllChildren(field);
    currentSelection().collapseToEnd();
  };
  const obstacle = await enterField(field, toEnd);
  if (obstacle) return obstacle;
  startInterceptor(["keydown", "beforeinput"], onTypingEvent, { field, lasts: true });
  return { ...describeField(field), isValue: isPicker(field) && !valueRefusal(field, text) };
}

/**
 * Keys follow the focus after Enter, and from a box that is full to the next. Nowhere else.
 * @param {Event} event
 * @param {TypingInterceptor} typing
 */
function onTypingEvent(event, typing) {
  const [from, to] = [currentVersionOf(typing.field) ?? typing.field, focusedElement()];
  if (!typing.strayed && !hasFocusIn(editingHost(from))) {
    const isBox =
      textIn(from).length === 1 && to?.type === from.type && to?.className === from.className && from.offsetWidth < 100;
    const { maxLength = -1 } = from;
    const isFull = isBox || (maxLength > 0 && textIn(from).length >= maxLength);
    if (typing.afterEnter || (isFull && to && takesText(to))) Object.assign(typing, { field: to, followed: true });
    else typing.strayed = focusObstacle(editingHost(from));
  }
  if (typing.strayed) cancelEvent(event);
  else if (event.type === "keydown") {
    const { key } = /** @type {KeyboardEvent} */ (event);
    // A field for tags or recipients takes its text away at a separator.
    typing.consumed ||= Boolean(typing.atSeparator) && !textIn(from);
    typing.atSeparator = /^[,; ]$/.test(key) && Boolean(textIn(from));
    typing.afterEnter = key === "Enter";
  }
}

/** Whether input was kept out as the focus had {strayed}, {followed} the focus, or was {consumed}. */
export function endInput() {
  const typing = /** @type {TypingInterceptor} */ (interceptor);
  typing.end();
  const consumed = typing.consumed || (typing.atSeparator && !textIn(typing.field));
  return { strayed: typing.strayed || null, followed: Boolean(typing.followed), consumed: Boolean(consumed) };
}

/** Take the focus from the field that was entered last, which fires its `change`. */
export function leaveField() {
  const focused = focusedElement();
  if (focused instanceof HTMLElement && focused !== document.body) focused.blur();
}

/** The text of the field that was entered last, and of that what was {typed}; null if it is gone. */
export async function readFieldText() {
  await nextFrameAndTask();
  const field = currentVersionOf(lastField);
  if (!field) return null;
  const text = textIn(field);
  // A suggestion is put after the typed text, and selected.
  const start = field.selectionStart ?? 0;
  const suggests = start > 0 && field.selectionEnd === text.length;
  return { text, typed: suggests ? text.slice(0, start) : text, isEmail: field.type === "email", virtual: isVirtualEditor(field) };
}

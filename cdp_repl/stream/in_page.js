// The page's side of a viewer's choosers and clipboard. `World.load` runs it.

/* global api */

const MAX_OPTIONS = 5000;
const MAX_LABEL = 200;
const PICKED_TYPES = ["date", "time", "datetime-local", "month", "week", "color"];

/** Whether the browser is showing a list or a picker of its own for an element. @param {Element} element */
function hasOpenPopup(element) {
  if (!CSS.supports("selector(:open)") || !element.matches(":open")) return false;
  if (element instanceof HTMLInputElement) return PICKED_TYPES.includes(element.type);
  return element instanceof HTMLSelectElement && getComputedStyle(element).appearance !== "base-select";
}

/** `showPicker()` opens a field without giving it the focus. @param {number | null} focusedId */
api.fieldWithPopup = (focusedId) => {
  const focused = focusedId === null ? null : api.elementOf(focusedId);
  const fields = [...(focused ? [focused] : []), ...document.querySelectorAll("select, input")];
  const open = fields.find(hasOpenPopup);
  return open && api.identify(/** @type {Parameters<typeof api.identify>[0]} */ (open));
};

/** @param {HTMLSelectElement | HTMLInputElement} field */
api.describePopup = (field) => {
  if (field instanceof HTMLInputElement) {
    const { type, value, min, max, step } = field;
    return { kind: type, value, min, max, step };
  }
  const shown = [...field.options].filter((option) => getComputedStyle(option).display !== "none");
  const options = shown.slice(0, MAX_OPTIONS).map((option) => ({
    value: option.value,
    label: option.label.slice(0, MAX_LABEL),
    group: option.closest("optgroup")?.label.slice(0, MAX_LABEL),
    selected: option.selected,
    disabled: option.matches(":disabled"),
  }));
  return { kind: "select", options, omitted: shown.length - options.length };
};

/** @param {HTMLInputElement} input */
api.describeFileInput = (input) => ({ ...api.fileInputFacts(input), accept: input.accept });

/** @param {HTMLInputElement} input */
api.cancelFileChooser = (input) => input.dispatchEvent(new Event("cancel", { bubbles: true }));

/** @type {{event: Event, hadSelection: boolean} | null} */
let lastCopy = null;

/** @param {Event} event */
function noteCopy(event) {
  lastCopy = { event, hadSelection: getSelection()?.type === "Range" };
}

api.watchCopy = () => {
  lastCopy = null;
  for (const type of ["copy", "cut"]) addEventListener(type, noteCopy, true);
};

/** Whether the clipboard was written: by the browser, or by an editor with a selection of its own. */
api.wasCopied = () => {
  for (const type of ["copy", "cut"]) removeEventListener(type, noteCopy, true);
  return Boolean(lastCopy && (lastCopy.hadSelection || lastCopy.event.defaultPrevented));
};

/** Whether the page leaves the paste to the browser. @param {number | null} focusedId @param {string} text */
api.firePaste = (focusedId, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const focused = focusedId === null ? null : api.elementOf(focusedId);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
  return (focused ?? document.activeElement ?? document).dispatchEvent(event);
};

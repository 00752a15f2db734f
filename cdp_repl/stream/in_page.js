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

/** @type {WeakMap<HTMLInputElement, Blob[][]>} The parts of each file that have arrived. */
const arrived = new WeakMap();

/** @param {HTMLInputElement} input */
api.expectFiles = (input) => {
  arrived.set(input, []);
  return { accept: input.accept, multiple: input.multiple, folder: input.webkitdirectory };
};

/** @param {HTMLInputElement} input @param {number} index @param {string} base64 */
api.addFilePart = (input, index, base64) => {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  ((arrived.get(input) ?? [])[index] ??= []).push(new Blob([bytes]));
};

/**
 * Give the input its files, or with none tell it of a cancel. False if any is not whole.
 * @param {HTMLInputElement} input
 * @param {{name: string, type: string, size: number, lastModified: number}[]} described
 */
api.giveFiles = (input, described) => {
  const parts = arrived.get(input) ?? [];
  arrived.delete(input);
  const files = described.map((each, index) => new File(parts[index] ?? [], each.name, each));
  if (files.some((file, index) => file.size !== described[index].size)) return false;
  if (files.length) {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    input.files = transfer.files;
  }
  // Later, so that a dialog which the page opens does not fail this call.
  setTimeout(() => {
    for (const type of files.length ? ["input", "change"] : ["cancel"]) {
      input.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
    }
  });
  return true;
};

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

// The viewer's own list, date or colour picker, or file chooser, for one that the page opened.

import { make } from "./dom.js";
import { FileSender } from "./file_sender.js";
import { onEnterOrEscape } from "./notice.js";

const MAX_ROWS_SHOWN = 10;
const GAP = 4;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{label: string, group?: string, selected: boolean, disabled: boolean}} Option */
/** @typedef {{kind: "select", label: string, options: Option[], omitted: number}} ListOffer */
/** @typedef {{kind: string, label: string, value: string, min: string, max: string, step: string}} ValueOffer */
/** @typedef {{kind: "file", accept: string, multiple: boolean, maxBytes: number}} FileOffer */

export class Chooser {
  element = make("div.cdp-chooser", { hidden: true, role: "dialog" });
  #closed = new AbortController();

  /**
   * @param {object} viewer
   * @param {(message: object) => void} viewer.send
   * @param {(box: Box) => Box} viewer.onScreen From the page's pixels to the viewer's window.
   * @param {() => void} viewer.focusPage
   */
  constructor(viewer) {
    this.viewer = viewer;
    this.files = new FileSender(viewer.send);
    onEnterOrEscape(
      this.element,
      ({ target }) => {
        const pressed = target instanceof HTMLButtonElement ? target : this.element.querySelector(".cdp-primary");
        /** @type {HTMLElement} */ (pressed).click();
      },
      () => this.cancel(),
    );
  }

  get isOpen() {
    return !this.element.hidden;
  }

  get isSending() {
    return Boolean(this.element.querySelector("progress:not([hidden])"));
  }

  /** @param {(ListOffer | ValueOffer | FileOffer) & {box?: Box}} offer */
  open(offer) {
    this.close();
    this.#closed = new AbortController();
    const field = this.#fieldFor(offer);
    this.element.hidden = false;
    this.#place(offer.box);
    field.focus({ preventScroll: true });
  }

  cancel() {
    if (this.isOpen) this.#choose(null);
  }

  /** Without an answer, as its page has gone. */
  close() {
    const hadFocus = this.element.matches(":focus-within");
    this.#closed.abort();
    this.element.hidden = true;
    this.element.replaceChildren();
    if (hadFocus) this.viewer.focusPage();
  }

  /** @param {unknown} value */
  #choose(value) {
    this.viewer.send({ type: "choose", value });
    this.close();
  }

  /** @param {string} label @param {string} accept @param {() => void} onclick @param {(Node | false)[]} parts */
  #fill(label, accept, onclick, ...parts) {
    const yes = make("button.cdp-button.cdp-primary", { onclick }, accept);
    const no = make("button.cdp-button", { onclick: () => this.cancel() }, "Cancel");
    this.element.ariaLabel = label;
    this.element.append(make("strong", {}, label), ...parts.filter((each) => each !== false));
    this.element.append(make("div.cdp-answers", {}, no, yes));
    return yes;
  }

  /** @param {ListOffer | ValueOffer | FileOffer} offer */
  #fieldFor(offer) {
    if ("options" in offer) return this.#list(offer);
    return "accept" in offer ? this.#fileField(offer) : this.#valueField(offer);
  }

  /** @param {ListOffer} offer */
  #list({ label, options, omitted }) {
    const list = make("select", { ariaLabel: label, size: 2 });
    for (const { label: text, group, selected, disabled } of options) {
      const last = list.lastElementChild;
      const isSameGroup = last instanceof HTMLOptGroupElement && last.label === group;
      const parent = !group ? list : isSameGroup ? last : list.appendChild(make("optgroup", { label: group }));
      parent.append(make("option", { selected, disabled }, text));
    }
    list.size = Math.max(2, Math.min(list.querySelectorAll("*").length, MAX_ROWS_SHOWN));
    const before = list.selectedIndex;
    const choose = () => this.#choose(list.selectedIndex === before ? null : list.selectedIndex);
    list.onclick = ({ target }) => target instanceof HTMLOptionElement && !target.disabled && choose();
    const rest = omitted > 0 && make("p", {}, `${omitted.toLocaleString()} more are not listed; \`select\` reaches them.`);
    this.#fill(label || "Choose", "OK", choose, list, rest);
    return list;
  }

  /** @param {ValueOffer} offer */
  #valueField({ kind, label, value, min, max, step }) {
    const field = make("input", { type: kind, value, min, max, step, ariaLabel: label });
    const choose = () => field.reportValidity() && this.#choose(field.value === value ? null : field.value);
    this.#fill(label || "Choose", "OK", choose, field);
    return field;
  }

  /** @param {FileOffer} offer */
  #fileField({ accept, multiple, maxBytes }) {
    const field = make("input", { type: "file", accept, multiple, hidden: true });
    const note = make("p", {}, "It goes from this machine to the page.");
    const progress = make("progress", { hidden: true });
    const label = `The page asks for ${multiple ? "files" : "a file"}`;
    const button = this.#fill(label, "Browse…", () => field.click(), field, note, progress);
    const { signal } = this.#closed;
    field.onchange = async () => {
      const files = [...(field.files ?? [])];
      const total = files.reduce((sum, file) => sum + file.size, 0);
      if (total > maxBytes) {
        note.textContent = `That is too large: the view sends up to ${maxBytes / 2 ** 20} MiB at a time.`;
        return;
      }
      button.disabled = true;
      note.textContent = `Sending ${files.map((file) => file.name).join(", ")}`;
      Object.assign(progress, { hidden: false, max: total || 1, value: 0 });
      try {
        for await (const sent of this.files.transfer(files, signal)) progress.value = sent;
      } catch (error) {
        note.textContent = `It could not be read: ${error}`;
        return;
      }
      if (signal.aborted) return;
      this.#choose(files.map(({ name, type, size, lastModified }) => ({ name, type, size, lastModified })));
    };
    return button;
  }

  /** Under its field, or else above it, and within the stage. With no field, in the middle. @param {Box} [box] */
  #place(box) {
    const stage = /** @type {HTMLElement} */ (this.element.parentElement).getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.element;
    let [left, top] = [(stage.width - width) / 2, (stage.height - height) / 2];
    if (box) {
      const field = this.viewer.onScreen(box);
      const below = field.y + field.height + GAP;
      [left, top] = [field.x - stage.x, (below + height > stage.bottom ? field.y - GAP - height : below) - stage.y];
    }
    const within = (/** @type {number} */ at, /** @type {number} */ room) => Math.max(GAP, Math.min(at, room - GAP));
    this.element.style.left = `${within(left, stage.width - width)}px`;
    this.element.style.top = `${within(top, stage.height - height)}px`;
  }
}

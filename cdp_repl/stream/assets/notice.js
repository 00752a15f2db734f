// The card over the page: why there is nothing to steer, or a dialog to answer.

import { make } from "./dom.js";

/** @typedef {{type: string, message?: string, defaultPrompt?: string}} Dialog */

/** @type {Record<string, {heading: string, accept: string, dismiss?: string, text?: string}>} */
const DIALOG_WORDS = {
  alert: { heading: "The page says", accept: "OK" },
  confirm: { heading: "The page asks", accept: "OK", dismiss: "Cancel" },
  prompt: { heading: "The page asks", accept: "OK", dismiss: "Cancel" },
  beforeunload: {
    heading: "Leave this page?",
    accept: "Leave",
    dismiss: "Stay",
    text: "Changes that you made may not be saved.",
  },
};

export class Notice {
  element = make("div.cdp-notice");
  #shown = "";

  /**
   * @param {object} focus
   * @param {() => boolean} focus.mayTake False while the person works elsewhere, as in another cell.
   * @param {() => void} focus.giveBack
   */
  constructor(focus) {
    this.focus = focus;
  }

  get isOpen() {
    return !this.element.hidden;
  }

  clear() {
    const hadFocus = this.element.matches(":focus-within");
    this.#show([], () => make("div"));
    this.element.hidden = true;
    if (hadFocus) this.focus.giveBack();
  }

  /** @param {string} heading @param {string} [text] */
  explain(heading, text) {
    this.#show([heading, text], () => make("div", {}, make("strong", {}, heading), text));
  }

  /** @param {Dialog} dialog @param {(isAccepted: boolean, text?: string) => void} answer */
  ask(dialog, answer) {
    const takesFocus = this.focus.mayTake();
    if (!this.#show(dialog, () => dialogCard(dialog, answer)) || !takesFocus) return;
    const first = /** @type {HTMLElement} */ (this.element.querySelector("input, .cdp-primary"));
    first.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
  }

  /**
   * What is already shown is left alone, with its focus and what was typed into it.
   * @param {object} content @param {() => HTMLElement} draw
   */
  #show(content, draw) {
    const key = JSON.stringify(content);
    if (key === this.#shown) return false;
    this.#shown = key;
    this.element.replaceChildren(draw());
    this.element.hidden = false;
    return true;
  }
}

/** @param {Dialog} dialog @param {(isAccepted: boolean, text?: string) => void} answer */
function dialogCard({ type, message, defaultPrompt }, answer) {
  const { heading, accept, dismiss, text = message } = DIALOG_WORDS[type] ?? DIALOG_WORDS.confirm;
  const field = type === "prompt" ? make("input", { value: defaultPrompt, ariaLabel: "Answer" }) : null;
  const yes = make("button.cdp-button.cdp-primary", { onclick: () => answer(true, field?.value) }, accept);
  const no = dismiss && make("button.cdp-button", { onclick: () => answer(false) }, dismiss);
  const card = make(
    "div",
    { role: "alertdialog", ariaLabel: heading, tabIndex: -1 },
    make("strong", {}, heading),
    make("p", {}, text),
    field,
    make("div.cdp-answers", {}, no, yes),
  );
  onEnterOrEscape(
    card,
    () => (no && no.matches(":focus") ? no : yes).click(),
    () => answer(false),
  );
  return card;
}

/**
 * No key goes on to the notebook. One that is still held from opening the card answers nothing.
 * @param {HTMLElement} element @param {(event: KeyboardEvent) => void} enter @param {() => void} escape
 */
export function onEnterOrEscape(element, enter, escape) {
  element.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === "Enter") enter(event);
    else escape();
  });
}

import { make } from "./dom.js";
import { onEnterOrEscape } from "./notice.js";

const TYPING_PAUSE = 2000;

export class AddressBar {
  element = make("input.cdp-address", { ariaLabel: "Address", placeholder: "Type an address", spellcheck: false });
  #url = "";
  #typedAt = -Infinity;
  #timer = 0;

  /** @param {(address: string) => void} open @param {() => void} focusPage */
  constructor(open, focusPage) {
    const { element } = this;
    const leave = () => {
      element.blur();
      focusPage();
    };
    const submit = () => {
      if (element.value.trim()) open(element.value.trim());
      leave();
    };
    Object.assign(element, { autocapitalize: "off", inputMode: "url" });
    element.onfocus = () => element.select();
    element.oninput = () => (this.#typedAt = performance.now());
    element.onblur = () => {
      this.#typedAt = -Infinity;
      this.show(this.#url);
    };
    onEnterOrEscape(element, submit, leave);
  }

  /** It replaces what was typed, once the typing has paused. @param {string} url */
  show(url) {
    this.#url = url;
    clearTimeout(this.#timer);
    const wait = this.#typedAt + TYPING_PAUSE - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.show(url), wait);
      return;
    }
    this.element.value = url === "about:blank" ? "" : url;
    if (this.element.matches(":focus")) this.element.select();
  }

  /** There is no page. An address that is being typed to get one stays. */
  empty() {
    if (this.#url) this.show("");
  }
}

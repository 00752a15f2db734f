import { make } from "./dom.js";
import { onEnterOrEscape } from "./notice.js";

export class AddressBar {
  element = make("input.cdp-address", { ariaLabel: "Address", placeholder: "Type an address", spellcheck: false });
  #url = "";
  #isEdited = false;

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
    element.oninput = () => (this.#isEdited = true);
    element.onblur = () => {
      if (document.activeElement === element) return; // only the window lost the focus
      this.#isEdited = false;
      this.show(this.#url);
    };
    onEnterOrEscape(element, submit, leave);
  }

  /** What a person is typing stays until they leave the field. @param {string} url */
  show(url) {
    this.#url = url;
    if (this.#isEdited) return;
    this.element.value = url === "about:blank" ? "" : url;
    if (this.element.matches(":focus")) this.element.select();
  }

  /** There is no page. An address that is being typed to get one stays. */
  empty() {
    if (this.#url) this.show("");
  }
}

import { iconButton, make } from "./dom.js";

/** @typedef {{tabId: string, label: string | null, title: string, url: string, active: boolean}} Tab */

export class TabStrip {
  element = make("div.cdp-tabs", { role: "tablist" });
  /** @type {Tab | undefined} */
  active;

  /** @param {(action: string, tabId: string) => void} control */
  constructor(control) {
    this.control = control;
    new ResizeObserver(() => this.#revealActive()).observe(this.element);
  }

  /** @param {Tab[]} tabs */
  show(tabs) {
    const [before, count, scrolled] = [this.active?.tabId, this.element.children.length, this.element.scrollLeft];
    this.active = tabs.find((tab) => tab.active);
    this.element.replaceChildren(...tabs.map((tab) => this.#tab(tab)));
    this.element.scrollLeft = scrolled;
    if (this.active?.tabId !== before || tabs.length !== count) this.#revealActive();
  }

  /** Not with `scrollIntoView`, which would also scroll the notebook. */
  #revealActive() {
    const tab = this.element.querySelector('[aria-selected="true"]')?.parentElement?.getBoundingClientRect();
    const strip = this.element.getBoundingClientRect();
    if (tab) this.element.scrollLeft += Math.min(0, tab.left - strip.left) + Math.max(0, tab.right - strip.right);
  }

  /** @param {Tab} tab */
  #tab({ tabId, label, title, url, active }) {
    const choose = { role: "tab", ariaSelected: String(active), title: url, onclick: () => this.control("tab", tabId) };
    return make(
      "div.cdp-tab",
      {},
      make("button", choose, make("b", {}, label ?? tabId), make("span", {}, title || url)),
      iconButton("close", `Close tab ${tabId}`, () => this.control("tab close", tabId)),
    );
  }
}

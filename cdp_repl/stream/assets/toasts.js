// Short news at the foot of the page: an error, a download, or an alert that was accepted.

import { make } from "./dom.js";

const TOAST_TIME = 8000;
const MAX_TOASTS = 3;

/** @type {Record<string, [string, string, string]>} */
const DOWNLOAD_WORDS = {
  inProgress: ["news", "Downloading", ""],
  completed: ["news", "Downloaded", "It is on the browser's machine."],
  canceled: ["error", "Could not download", "The browser cancelled it."],
};

export class Toasts {
  element = make("div.cdp-toasts", { role: "alert" });
  /** @type {Map<string, HTMLElement>} */
  #byTopic = new Map();

  /** @param {{message: string, hint?: string}} error */
  error({ message, hint }) {
    this.#show("error", "error", message, hint);
  }

  /** @param {{message?: string}} alert */
  alert({ message }) {
    this.#show(`alert ${message}`, "news", "The page says", message);
  }

  /** @param {{id: string, name: string, state: string}} download */
  download({ id, name, state }) {
    const [kind, verb, text] = DOWNLOAD_WORDS[state];
    this.#show(id, kind, `${verb} ${name}`, text);
  }

  /** @param {string} topic */
  remove(topic) {
    this.#byTopic.get(topic)?.remove();
    this.#byTopic.delete(topic);
  }

  /** @param {string} topic @param {string} kind @param {string} heading @param {string} [text] */
  #show(topic, kind, heading, text) {
    const toast = make(`div.cdp-toast.cdp-${kind}`, {}, make("strong", {}, heading), make("span", {}, text));
    this.remove(topic);
    this.#byTopic.set(topic, toast);
    this.element.append(toast);
    for (const old of [...this.#byTopic.keys()].slice(0, -MAX_TOASTS)) this.remove(old);
    setTimeout(() => this.#byTopic.get(topic) === toast && this.remove(topic), TOAST_TIME);
  }
}

// The commands that wait for a person, in every session, with the buttons that answer them.

import { make } from "../../stream/assets/dom.js";

/** @typedef {{id: string, command: string, url: string}} Question */
/** @typedef {{session: string, waiting?: Question[] | null}} Waiting */

// A click that was meant for what was in its place must not answer a question.
const ARMING_DELAY = 700;

export class Questions {
  element = make("section.questions", { ariaLabel: "Waiting for you", ariaLive: "polite" });
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  #changedAt = 0;

  /** @param {Waiting[]} sessions */
  update(sessions) {
    const gone = new Map(this.#cards);
    for (const { session, waiting } of sessions) {
      for (const question of waiting ?? []) {
        const key = `${question.id} ${session}`;
        if (gone.delete(key)) continue;
        this.#cards.set(key, this.element.appendChild(this.#card(session, question)));
        this.#changedAt = performance.now();
      }
    }
    for (const [key, card] of gone) {
      this.#cards.delete(key);
      card.remove();
      this.#changedAt = performance.now();
    }
  }

  /**
   * @param {string} session
   * @param {Question} question
   */
  #card(session, { id, command, url }) {
    const note = make("p.problem");
    /** @type {(answer: string) => () => void} */
    const answering = (answer) => () => {
      if (performance.now() - this.#changedAt < ARMING_DELAY) return;
      sendAnswer({ session, id, answer }, (problem) => (note.textContent = problem));
    };
    const buttons = make(
      "div.cdp-answers",
      {},
      make("button.cdp-button.deny", { onclick: answering("deny") }, "Deny"),
      make("button.cdp-button.cdp-primary", { onclick: answering("confirm") }, "Allow"),
    );
    const heading = make("h2", {}, `${session} waits for you`);
    return make("article", {}, heading, make("code", {}, command), make("p", {}, url), note, buttons);
  }
}

/**
 * Over a socket of its own, which does not reconnect, so that it is sent once.
 * @param {Record<string, string>} query
 * @param {(problem: string) => void} complain
 */
function sendAnswer(query, complain) {
  const url = new URL(location.href.replace(/^http/, "ws"));
  url.hash = "";
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const socket = new WebSocket(url);
  socket.onerror = () => complain("The dashboard did not take the answer.");
  socket.onmessage = (event) => {
    const { message, hint } = JSON.parse(event.data);
    complain(`${message} ${hint}`);
  };
}

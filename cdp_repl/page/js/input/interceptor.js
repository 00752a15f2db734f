// A page may change between our last check and the input. An interceptor keeps such input from it.

import { scriptsEnabled } from "../dom/timing.js";

/** @import { Interceptor } from "../types.js" */

// An interceptor that nobody ends, because its command was cut short, must not keep a person out.
const INTERCEPTOR_TIMEOUT_MS = 5000;

/** @type {Interceptor | undefined} */
export let interceptor;

/** @param {Event} event */
export function cancelEvent(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Listen to trusted events before the page's elements do, until `interceptor.end()`. One that `lasts` stays while they come.
 * @template {Interceptor} State
 * @param {string[]} types
 * @param {(event: Event, state: State) => void} onEvent
 * @param {Partial<State>} [facts]
 * @returns {State}
 */
export function startInterceptor(types, onEvent, facts = {}) {
  interceptor?.end();
  const ending = new AbortController();
  const mine = /** @type {State} */ ({ ...facts, end: () => ending.abort() });
  interceptor = mine;
  const options = { capture: true, passive: false, signal: ending.signal };
  /** @type {number | undefined} */
  let timer;
  ending.signal.onabort = () => clearTimeout(timer); // which would keep the page's old elements
  const prolong = () => {
    clearTimeout(timer);
    if (scriptsEnabled() && !ending.signal.aborted) timer = setTimeout(() => mine.end(), INTERCEPTOR_TIMEOUT_MS);
  };
  mine.prolong = prolong;
  /** @param {Event} event */
  const listener = (event) => {
    if (!event.isTrusted) return;
    if (mine.lasts) prolong();
    onEvent(event, mine);
  };
  for (const type of types) addEventListener(type, listener, options);
  prolong();
  return mine;
}

export const stopInterceptor = () => interceptor?.end();

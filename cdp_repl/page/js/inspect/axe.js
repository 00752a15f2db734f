// Running axe-core, which Python has loaded into this world, in one frame at a time.

import { identify } from "../aria/identity.js";
import { elementOf } from "../dom/ids.js";
import { shadowOf } from "../dom/tree.js";

/** @typedef {string | string[]} Selector One for each shadow root on the way. */

const axe = () => Reflect.get(globalThis, "axe");

export const axeVersion = () => (typeof axe()?.runPartial === "function" ? axe().version : null);

export function prepareAxe() {
  // It would answer the page's messages as if they came from its own copy in another frame.
  axe().frameMessenger({ open() {}, post: () => false });
  // Only this world's prototype changes. With it, axe-core sees into closed shadow roots too.
  Object.defineProperty(Element.prototype, "shadowRoot", {
    configurable: true,
    get() {
      return shadowOf(this);
    },
  });
}

/** @returns {string[]} */
export const axeTags = () => axe().getRules().flatMap((/** @type {{tags: string[]}} */ rule) => rule.tags);

/**
 * This document's part of the results, and the frames whose parts must follow it.
 * @param {object | number | null} within What a parent frame passed down, or an element's id.
 * @param {object} options
 */
export async function axeRun(within, options) {
  const context = typeof within === "number" ? elementOf(within) : (within ?? document);
  if (!context) return null;
  const frames = axe().utils.getFrameContexts(context, options);
  return { frames, partial: JSON.stringify(await axe().runPartial(context, options)) };
}

/**
 * @param {(string | null)[]} partials
 * @param {object} options
 */
export async function axeFinish(partials, options) {
  const parsed = partials.map((each) => each && JSON.parse(each));
  const { violations, incomplete, passes } = await axe().finishRun(parsed, options);
  return { violations, incomplete, passes: passes.length };
}

/** @param {Selector[]} selectors */
export const axeElements = (selectors) =>
  selectors.map((selector) => {
    const element = axe().utils.shadowSelect(selector);
    return element && identify(element);
  });

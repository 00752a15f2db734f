// For a distant browser, a check is sent along with the step that it follows, and waits here for any input.
// Each gives null if it cannot tell; it is then asked for again in the usual way.

import { elementOf, idOf } from "../dom/ids.js";
import { nextTask, scriptsEnabled } from "../dom/timing.js";
import { matchesOf } from "../locate/chain.js";
import { findPressPointsInPlace, pressOutcome } from "./actionability.js";
import { interceptor } from "./interceptor.js";
import { collectSideEffects } from "./side_effects.js";

/** @import { Query, TextTest } from "../types.js" */

const INPUT_TIMEOUT_MS = 250;

/** @type {{press: Promise<boolean>, release: Promise<boolean>, ending: AbortController} | undefined} */
let expected;

/**
 * Where to press the element with an id, or a query's first match. It changes nothing in the page.
 * @param {number | Query} target
 * @param {TextTest | null} words
 */
export function aimAhead(target, words) {
  const element = typeof target === "number" ? elementOf(target) : firstMatch(target);
  const answer = element && findPressPointsInPlace(element, words);
  return answer && { id: idOf(element), ...answer };
}

/** @param {Query} query */
function firstMatch(query) {
  try {
    return matchesOf(query).at(0);
  } catch {
    return null; // the search that follows says what is wrong with it
  }
}

/** Listen from now on, as input may overtake a command that was sent before it. */
export function expectClick() {
  expected?.ending.abort();
  const ending = new AbortController();
  /** @param {string} type @returns {Promise<boolean>} */
  const next = (type) =>
    new Promise((resolve) =>
      addEventListener(type, (event) => event.isTrusted && resolve(true), { capture: true, signal: ending.signal }),
    );
  expected = { press: next("pointerdown"), release: next("pointerup"), ending };
}

/**
 * Whether an event came and the page has handled it, with no other action begun since.
 * @param {"press" | "release"} kind
 */
async function isHandled(kind) {
  const [mine, guard] = [expected, interceptor];
  if (!mine || !scriptsEnabled()) return false;
  const late = new Promise((resolve) => setTimeout(resolve, INPUT_TIMEOUT_MS));
  const heard = await Promise.race([mine[kind], late]);
  await nextTask();
  if (kind === "release") mine.ending.abort();
  return Boolean(heard) && interceptor === guard;
}

export const outcomeOncePressed = async () => ((await isHandled("press")) ? pressOutcome() : null);

/** @param {boolean} withNotices */
export const sideEffectsOnceReleased = async (withNotices) =>
  (await isHandled("release")) ? collectSideEffects(withNotices) : null;

// How long the document has gone without a change.

import { scriptsEnabled } from "./timing.js";
import { allRoots } from "./tree.js";

const UNASKED_TIMEOUT_MS = 2000;
const MAX_TRANSITION_MS = 1500;

/** @type {{ observer: MutationObserver, changedAt: number, timer?: number } | undefined} */
let watch;

/**
 * In seconds, counted from the first of a run of calls. An animation is a change too.
 * @param {boolean} withEndless Also one that goes on, such as a spinner's or a badge's pulse.
 */
export function unchangedFor(withEndless) {
  const now = performance.now();
  if (!watch) {
    const observer = new MutationObserver(() => watch && (watch.changedAt = performance.now()));
    for (const root of allRoots()) observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    watch = { observer, changedAt: now };
  }
  clearTimeout(watch.timer);
  if (scriptsEnabled()) watch.timer = setTimeout(stopWatchingChanges, UNASKED_TIMEOUT_MS);
  /** @param {Animation} each */
  const runs = (each) =>
    each.playState === "running" &&
    each.timeline === document.timeline &&
    (withEndless || Number(each.effect?.getComputedTiming().endTime) <= MAX_TRANSITION_MS);
  if (document.getAnimations?.().some(runs)) watch.changedAt = now;
  return (now - watch.changedAt) / 1000;
}

function stopWatchingChanges() {
  watch?.observer.disconnect();
  watch = undefined;
}

// Holding a page still for a picture that must be the same each time.

import { allRoots } from "./tree.js";

/** @type {(() => void)[]} */
let undo = [];

/** Finish the animations that end, take off those that do not, and hide the caret. */
export function holdStill() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { caret-color: transparent !important }");
  for (const root of allRoots()) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    undo.push(() => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet)));
    for (const animation of root.getAnimations()) {
      if (animation.playState !== "running" || !animation.playbackRate) continue;
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) {
        animation.finish();
      } else {
        animation.cancel();
        undo.push(() => animation.play());
      }
    }
  }
}

export function letMove() {
  for (const step of undo) step();
  undo = [];
}

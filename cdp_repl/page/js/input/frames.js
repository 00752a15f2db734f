// Mapping points from a frame's viewport to its parent's.

import { viewOrigin } from "../dom/document.js";
import { boundsOf } from "../dom/natives.js";
import { deepElementAt, flatParent } from "../dom/tree.js";
import { obstacleAt } from "./obstacles.js";

/** @import { AnyElement, Point } from "../types.js" */

/**
 * From a frame's viewport to ours. Its bounds give the place and the size, and styles the turn.
 * @param {HTMLIFrameElement} frame
 */
function frameMatrix(frame) {
  const turn = new DOMMatrix();
  for (let each = /** @type {AnyElement | null} */ (frame); each; each = flatParent(each)) {
    const { rotate, scale, transform } = getComputedStyle(each);
    const steps = [
      /^\S+deg$/.test(rotate) && `rotate(${rotate})`,
      scale !== "none" && `scale(${scale.split(" ", 2)})`,
      transform !== "none" && transform,
    ];
    const { a, b, c, d } = new DOMMatrix(steps.filter(Boolean).join(" "));
    turn.preMultiplySelf({ a, b, c, d });
  }
  const [box, style, width, height] = [boundsOf(frame), getComputedStyle(frame), frame.offsetWidth, frame.offsetHeight];
  /** @param {number} size @param {number} across @param {number} down */
  const stretch = (size, across, down) => size / (Math.abs(across) * width + Math.abs(down) * height) || 1;
  return new DOMMatrix()
    .translate(box.x + box.width / 2, box.y + box.height / 2)
    .scale(stretch(box.width, turn.a, turn.c), stretch(box.height, turn.b, turn.d))
    .multiply(turn)
    .translate(
      frame.clientLeft + parseFloat(style.paddingLeft) - width / 2,
      frame.clientTop + parseFloat(style.paddingTop) - height / 2,
    );
}

/**
 * Points of a frame's viewport in ours, with null for those at which the frame is hidden.
 * @param {HTMLIFrameElement} frame
 * @param {Point[]} inner
 */
export function mapThroughFrame(frame, inner) {
  const matrix = frameMatrix(frame);
  /** @type {Point[]} */
  const outer = inner.map(([x, y]) => matrix.transformPoint({ x, y })).map(({ x, y }) => [x, y]);
  const points = outer.map((point) => (deepElementAt(...point) === frame ? point : null));
  return points.some(Boolean) ? { points, origin: viewOrigin() } : obstacleAt(frame, outer[0]);
}

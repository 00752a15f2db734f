// Sliders, native and ARIA: their scale, and where to take hold of them.

import { identify } from "../aria/identity.js";
import { roleOf } from "../aria/roles.js";
import { isEffectivelyDisabled } from "../aria/states.js";
import { attr, boundsOf, hasTag, styleOf } from "../dom/natives.js";
import { nextFrameAndTask } from "../dom/timing.js";
import { closestFlat, flatParent } from "../dom/tree.js";
import { isShown } from "../dom/visibility.js";
import { controlOfKind, currentVersionOf } from "./controls.js";
import { valueRefusal } from "./text_fields.js";
import { flatDescendants, isPerceptible } from "./widget_box.js";

/** @import { AnyElement } from "../types.js" */

/**
 * @param {AnyElement} element
 * @returns {element is HTMLInputElement}
 */
const isNative = (element) => hasTag(element, "input") && element.type === "range";

/** @param {AnyElement} element */
const isSlider = (element) => isNative(element) || (roleOf(element) === "slider" && !hasTag(element, "input"));

/** @param {AnyElement} slider */
const valueOf = (slider) => parseFloat(String(isNative(slider) ? slider.value : attr(slider, "aria-valuenow")));

/**
 * The slider that an element is, labels, or wraps with no other field.
 * @param {AnyElement} element
 */
function sliderFor(element) {
  const slider = controlOfKind(element, isSlider);
  if (slider || element.isContentEditable || element === document.body) return slider;
  const fields = flatDescendants(element).filter((each) => (isSlider(each) || hasTag(each, "input")) && isShown(each));
  return fields.length === 1 && isSlider(fields[0]) ? fields[0] : null;
}

/** @type {AnyElement} */
let lastSlider;

/**
 * The facts for setting a slider; null if the element stands for none.
 * @param {AnyElement} element
 * @param {string} text
 */
export function prepareSlider(element, text) {
  const slider = sliderFor(element);
  if (!slider) return null;
  const native = isNative(slider);
  const [min, max] = ["min", "max"].map((end, at) => parseFloat(attr(slider, native ? end : `aria-value${end}`) || `${100 * at}`));
  const wanted = text.trim() ? Number(text) : NaN;
  const refusal = native && valueRefusal(slider, text);
  if (refusal) return refusal;
  if (!(wanted >= min && wanted <= max)) {
    const hint = `Give a number from ${min} to ${max}.`;
    return { refusal: "is a slider, and that is not a valid value for it", hint, code: "bad_value" };
  }
  const value = valueOf(slider);
  if (Number.isNaN(value)) return { refusal: "is a slider that does not expose its value", hint: "`drag` it, or use its keys." };
  // A kit hides the input in the thumb that it draws.
  const grip = isShown(slider) && closestFlat(slider, isPerceptible);
  if (!grip) return { obstacle: "not_visible" };
  if (isEffectivelyDisabled(slider)) return { obstacle: "disabled" };
  if (attr(slider, "aria-readonly") === "true") return { obstacle: "readonly" };
  lastSlider = slider;
  const scale = { value, wanted, min, max, native: native && grip === slider };
  return { slider: identify(slider), grip: identify(grip), ...scale, ...layoutOf(slider, grip, (value - min) / (max - min) || 0) };
}

/**
 * The thumb's `position` in the grip, and the way from the least value to the greatest as a guess.
 * @param {AnyElement} slider
 * @param {AnyElement} grip
 * @param {number} share
 */
function layoutOf(slider, grip, share) {
  const box = boundsOf(grip);
  const [long, short] = [Math.max(box.width, box.height), Math.min(box.width, box.height)];
  const isTrack = long > 3 * short;
  /** @param {AnyElement} each */
  const isLong = (each) => Math.max(boundsOf(each).width, boundsOf(each).height) > 3 * long;
  const track = isTrack ? box : boundsOf(closestFlat(flatParent(grip), isLong) ?? grip);
  const orientation = attr(slider, "aria-orientation");
  const upright = orientation ? orientation === "vertical" : track.height > track.width;
  const { direction, writingMode } = styleOf(grip);
  const goesDown = isTrack && writingMode.startsWith("vertical") && direction === "ltr";
  const sign = (upright ? goesDown : direction === "ltr") ? 1 : -1;
  const length = (upright ? track.height : track.width) - (isTrack ? Math.min(short, 16) : 0);
  const offset = isTrack ? sign * (share - 0.5) * length : 0;
  const [x, y] = [box.width / 2 - grip.clientLeft, box.height / 2 - grip.clientTop];
  const position = isTrack ? (upright ? [x, y + offset] : [x + offset, y]) : null;
  return { position, upright, travel: sign * length };
}

/** The value of the slider that was prepared last, once the page has reacted; null if it is gone. */
export async function sliderValue() {
  await nextFrameAndTask();
  const slider = currentVersionOf(lastSlider);
  return slider && valueOf(slider);
}

// What a control opens, such as a list or a calendar: the buttons and the place that close it.

import { identify } from "../aria/identity.js";
import { nameOf } from "../aria/names.js";
import { isEffectivelyDisabled } from "../aria/states.js";
import { boundsOf, hasBox, matchesCss } from "../dom/natives.js";
import { allElements, closestFlat, deepElementAt, flatParent } from "../dom/tree.js";
import { flatDescendants, isInside, isPerceptible, textBlocks } from "./widget_box.js";

/** @import { AnyElement, Point } from "../types.js" */

export const DIALOGS = "dialog,[role=dialog],[role=alertdialog]";
const BUTTONS = "button,[role=button],input[type=button],input[type=submit]";
const BUTTON_NAMES = {
  confirm: /^(ok|okay|apply( filters?| changes)?|done|confirm|save|set|choose|select|übernehmen|aceptar|aplicar|valider|appliquer|确 ?定)( \(\d+\))?$/i,
  cancel: /^(cancel|close|dismiss|[×✕✖]|abbrechen|schließen|cancelar|annuler|fermer|取 ?消)$/i,
};

/** @type {{ control: AnyElement, drawnBefore: WeakSet<AnyElement>, content: () => AnyElement | null }} */
let popup;

/** @param {AnyElement} element */
export const isDrawn = (element) => hasBox(element, { visibilityProperty: true, opacityProperty: true });

/**
 * Note what shows before a control is pressed, and give that.
 * @param {AnyElement} control
 * @param {() => AnyElement | null} content Finds the list or the calendar, if it is open.
 */
export function beginPopup(control, content) {
  const drawnBefore = new WeakSet(allElements().filter((each) => isDrawn(each) && boundsOf(each).height > 0));
  popup = { control, drawnBefore, content };
  return drawnBefore;
}

/**
 * All that came up with a list or a calendar.
 * @param {AnyElement} content
 */
export function popupAround(content) {
  const { control, drawnBefore } = popup;
  const dialog = closestFlat(content, (each) => matchesCss(each, DIALOGS));
  if (dialog && !isInside(control, dialog)) return dialog;
  /** @param {AnyElement | null} each */
  const isPage = (each) => !each || drawnBefore.has(each) || isInside(control, each) || matchesCss(each, "body");
  return closestFlat(content, (each) => isPage(flatParent(each))) ?? content;
}

/** @param {"confirm" | "cancel"} kind */
export function popupButton(kind) {
  const content = popup.content();
  const buttons = (content ? flatDescendants(popupAround(content)) : []).filter(
    (each) => matchesCss(each, BUTTONS) && !matchesCss(each, "[role]:not([role=button])") && isPerceptible(each) && !isEffectivelyDisabled(each),
  );
  const button = buttons.findLast((each) => BUTTON_NAMES[kind].test(nameOf(each).trim()));
  return button ? identify(button) : null;
}

/** A point at which a click reaches only the page's background, or the popup's backdrop. */
export function outsidePoint() {
  /** @param {Point} point */
  const isBare = (point) => {
    const hit = deepElementAt(...point);
    if (!hit || matchesCss(hit, "html,body")) return Boolean(hit);
    return !popup.drawnBefore.has(hit) && (boundsOf(hit).width > 0.9 * innerWidth || matchesCss(hit, ":modal")) && !textBlocks(hit).some(({ element }) => element === hit);
  };
  const { clientWidth, clientHeight } = document.documentElement;
  const [right, bottom] = [Math.min(clientWidth, innerWidth) - 3, Math.min(clientHeight, innerHeight) - 3];
  return /** @type {Point[]} */ ([[2, 2], [right, 2], [2, bottom], [right, bottom]]).find(isBare) ?? null;
}

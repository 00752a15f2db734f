// DOM accessors that a page's markup cannot shadow.

/** @import { AnyElement, Root } from "../types.js" */

// A form's fields shadow its properties (<input name="parentNode">), in our world too. So an
// element that might be a form is read through the prototypes.
/** @type {<Args extends unknown[], Result>(method: (...args: Args) => Result) => (self: Node, ...args: Args) => Result} */
const uncurried = (method) => Function.prototype.call.bind(method);

/** @type {<Type extends Node, Name extends keyof Type>(type: { prototype: Type }, name: Name) => (self: Type) => Type[Name]} */
const getterOf = (type, name) =>
  uncurried(/** @type {() => never} */ (Object.getOwnPropertyDescriptor(type.prototype, name)?.get));

export const nodeTypeOf = getterOf(Node, "nodeType");
export const parentNodeOf = /** @type {(node: Node) => AnyElement | Root | null} */ (getterOf(Node, "parentNode"));
export const firstChildOf = getterOf(Node, "firstChild");
export const nextSiblingOf = getterOf(Node, "nextSibling");
export const previousSiblingOf = getterOf(Node, "previousSibling");
export const textContentOf = /** @type {(element: Element) => string} */ (getterOf(Node, "textContent"));
export const isConnected = getterOf(Node, "isConnected");
export const ownerDocumentOf = getterOf(Node, "ownerDocument");
export const rootOf = /** @type {(node: Node) => Root} */ (uncurried(Node.prototype.getRootNode));
export const tagOf = getterOf(Element, "localName");
export const firstElementOf = getterOf(Element, "firstElementChild");
export const nextElementOf = getterOf(Element, "nextElementSibling");
export const previousElementOf = getterOf(Element, "previousElementSibling");
export const openShadowOf = getterOf(Element, "shadowRoot");
export const assignedSlotOf = getterOf(Element, "assignedSlot");

export const innerHtmlOf = getterOf(Element, "innerHTML");
export const attr = uncurried(Element.prototype.getAttribute);
export const hasAttr = uncurried(Element.prototype.hasAttribute);
export const attributeNamesOf = uncurried(Element.prototype.getAttributeNames);

/** @type {(element: Element, selector: string) => boolean} */
export const matchesCss = uncurried(Element.prototype.matches);

/**
 * For a pseudo-class that Lightpanda or an older Chrome does not know, and so has no element in.
 * @param {Element} element
 * @param {string} pseudoClass
 */
export function matchesIfKnown(element, pseudoClass) {
  try {
    return matchesCss(element, pseudoClass);
  } catch {
    return false;
  }
}

/** @type {(element: Element, selector: string) => AnyElement | null} */
export const selectIn = uncurried(Element.prototype.querySelector);

/** @type {(element: Element, selector: string) => NodeListOf<AnyElement>} */
export const selectAllIn = uncurried(Element.prototype.querySelectorAll);

export const hasBox = uncurried(Element.prototype.checkVisibility);
export const boundsOf = uncurried(Element.prototype.getBoundingClientRect);

/** @type {(element: Element, options: ScrollToOptions) => void} */
export const scrollElementBy = uncurried(
  /** @type {(options: ScrollToOptions) => void} */ (Element.prototype.scrollBy),
);

/**
 * @param {Node} node
 * @returns {node is AnyElement}
 */
export const isElement = (node) => nodeTypeOf(node) === Node.ELEMENT_NODE;

/**
 * @param {Node} node
 * @returns {node is Text}
 */
export const isTextNode = (node) => nodeTypeOf(node) === Node.TEXT_NODE;

/**
 * A test that also narrows the type. A caller that has read the tag already can pass it.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} element
 * @param {Tag} tag
 * @param {string} [actual]
 * @returns {element is HTMLElementTagNameMap[Tag]}
 */
export const hasTag = (element, tag, actual = tagOf(element)) => actual === tag;

/** @type {WeakMap<Element, CSSStyleDeclaration>} */
const liveStyles = new WeakMap();

/**
 * As getComputedStyle, whose object stays current and costs more to make than to read.
 * @param {AnyElement} element
 */
export function styleOf(element) {
  let style = liveStyles.get(element);
  if (!style) liveStyles.set(element, (style = getComputedStyle(element)));
  return style;
}

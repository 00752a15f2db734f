// One walk of the flat tree, which builds the nodes of a snapshot.

import { shownName } from "../aria/identity.js";
import { nameOf } from "../aria/names.js";
import { CONTROL_ROLES, RANGE_ROLES, isEditor, nativeRole, roleOf } from "../aria/roles.js";
import { isAriaDisabled, isAriaHidden, isPruned, statesOf, valueOf } from "../aria/states.js";
import { SEMANTIC_TAGS } from "../dom/element_index.js";
import { clickListeners, listeningElements } from "../dom/listeners.js";
import {
  attr,
  firstElementOf,
  hasAttr,
  hasBox,
  hasTag,
  isElement,
  isTextNode,
  nextElementOf,
  parentNodeOf,
  rootOf,
  styleOf,
  tagOf,
} from "../dom/natives.js";
import { applyTextTransform, collapseSpace, hasText, truncate, wordSet } from "../dom/strings.js";
import { leadingText } from "../dom/text.js";
import { OPAQUE_TAGS, closestFlat, shadowOf, someChild } from "../dom/tree.js";
import { isRendered, isShown, isVisible, visibleProxyOf } from "../dom/visibility.js";

/** @import { AnyElement, Context, ElementIndex, SnapshotControl, SnapshotOptions } from "../types.js" */

const MAX_OPTIONS = 50;
const MAX_VALUE = 500;

// Roles that only style text. Their words join the text around them.
const TEXT_ROLES = wordSet(`
  code emphasis generic mark none strong subscript superscript time Figcaption LabelText Legend`);

const CELL_ROLES = wordSet("cell columnheader gridcell rowheader term tooltip");

// An interactive snapshot keeps these too, though they are not controls.
const LANDMARK_ROLES = wordSet("alertdialog dialog heading EmbeddedObject Iframe PluginObject");

// A click on a collection is meant for one of its items.
const COLLECTION_TAGS = wordSet("menu ol table tbody ul");

const ITEM_TAGS = wordSet("li tr");

export class SnapshotNode {
  /**
   * @param {string} role
   * @param {string} [name]
   * @param {AnyElement | null} [element]
   */
  constructor(role, name = "", element = null) {
    this.role = role;
    this.name = name;
    this.element = element; // only if it gets a ref
    this.states = "";
    this.value = "";
    /** @type {Context | null} */
    this.context = null;
    /** @type {SnapshotNode[]} */
    this.children = [];
  }
}

/**
 * The elements that need a look (true), and those on the way to them (false).
 * @param {Iterable<Node>[]} groups
 */
function pathsTo(groups) {
  /** @type {Map<Node, boolean>} */
  const paths = new Map();
  for (const group of groups) {
    for (const element of group) {
      paths.set(element, true);
      for (let up = parentNodeOf(element); up && !paths.has(up); up = parentNodeOf(up)) paths.set(up, false);
    }
  }
  return paths;
}

export class SnapshotWalk {
  /**
   * @param {SnapshotOptions} options
   * @param {ElementIndex} index
   * @param {Set<Element> | false | null | undefined} mayHaveCursor
   */
  constructor(options, { semantic, candidates }, mayHaveCursor) {
    this.options = options;
    this.full = !options.interactive;
    this.semantic = semantic;
    this.paths = mayHaveCursor ? pathsTo([candidates, mayHaveCursor, listeningElements()]) : null;
    /** @type {SnapshotControl[]} */
    this.controls = [];
    this.listedInputs = new Set();
    // What the element in hand inherits from those around it.
    this.parent = new SnapshotNode("");
    this.text = "";
    /** @type {CSSStyleDeclaration | null} */
    this.textStyle = null;
    this.pointer = this.inControl = this.disabled = false;
    /** The hint that a collection passes on to its items. */
    this.clickableItems = "";
    /** @param {Node} node */
    this.visitNode = (node) => {
      if (isElement(node)) this.visit(node);
      else if (isTextNode(node) && this.textStyle) this.addText(node.data, this.textStyle);
    };
  }

  /**
   * @param {string} text
   * @param {CSSStyleDeclaration} style
   */
  addText(text, style) {
    if (!hasText(text)) this.text += text;
    else if (style.visibility === "visible") this.text += applyTextTransform(text, style.textTransform);
  }

  endText() {
    if (!this.text) return;
    const text = collapseSpace(this.text);
    if (text.trim()) this.parent.children.push(new SnapshotNode("StaticText", text));
    this.text = "";
  }

  /**
   * @param {AnyElement} element
   * @returns {void}
   */
  visit(element) {
    const isCandidate = !this.paths || this.clickableItems || this.paths.get(element);
    if (isCandidate === undefined && !this.full) return;
    const tag = tagOf(element);
    if (!isCandidate && !this.full) return this.visitChildren(element, tag, null);
    if (!hasBox(element) && !isRendered(element)) return;
    const semantic = this.semantic.has(element);
    if (semantic && isPruned(element)) return;
    const style = styleOf(element);
    const { pointer, disabled, clickableItems } = this;
    if (isCandidate) this.pointer = style.cursor === "pointer";
    if (semantic && isAriaDisabled(element)) this.disabled = true;

    let clickHint = "";
    if (this.pointer && !pointer && !this.inControl) clickHint = "pointer";
    else if (clickListeners.has(element)) clickHint = "listener";
    if (clickableItems && ITEM_TAGS.has(tag)) [clickHint, this.clickableItems] = [clickableItems, ""];
    else if (clickHint && COLLECTION_TAGS.has(tag)) [clickHint, this.clickableItems] = ["", clickHint];

    if (this.full || semantic || clickHint || SEMANTIC_TAGS.has(tag)) {
      this.consider(element, tag, style, semantic, clickHint);
    } else this.visitChildren(element, tag, style);
    this.pointer = pointer;
    this.disabled = disabled;
    this.clickableItems = clickableItems;
  }

  /**
   * @param {AnyElement} element
   * @param {string} tag
   * @param {CSSStyleDeclaration | null} style
   * @returns {void}
   */
  visitChildren(element, tag, style) {
    if (OPAQUE_TAGS.has(tag) && (tag !== "object" || !firstElementOf(element))) return;
    if (this.full || tag === "slot") {
      const outer = this.textStyle;
      this.textStyle = this.full ? style : null;
      someChild(element, this.visitNode, tag);
      this.textStyle = outer;
    } else {
      const shadow = shadowOf(element);
      let child = shadow ? shadow.firstElementChild : firstElementOf(element);
      for (; child; child = nextElementOf(child)) this.visit(child);
    }
  }

  /**
   * @param {AnyElement} element
   * @param {string} tag
   * @param {CSSStyleDeclaration} style
   * @param {boolean} semantic
   * @param {string} clickHint
   * @returns {void}
   */
  consider(element, tag, style, semantic, clickHint) {
    const role = semantic ? roleOf(element, tag) : nativeRole(element, tag);
    const isControl = CONTROL_ROLES.has(role);
    const custom = isControl ? "" : this.customKind(element, tag, role, semantic, clickHint);
    const hasRef = isControl || Boolean(custom) || LANDMARK_ROLES.has(role);
    const named = semantic && role === "generic" && hasText(attr(element, "aria-label"));
    const listed = hasRef || (this.full && (named || !TEXT_ROLES.has(role)));
    if (tag === "label") this.addHiddenInput(element, style);
    else if (hasTag(element, "img", tag) && element.useMap) this.addAreas(element);
    if (!listed || style.visibility !== "visible") return this.passThrough(element, tag, style);
    if (hasRef && style.interactivity === "inert") return;

    this.endText();
    const { parent, inControl } = this;
    const controlsBefore = this.controls.length;
    const node = (this.parent = new SnapshotNode(role));
    this.inControl ||= isControl && role !== "listbox" && role !== "treeitem";
    if (hasTag(element, "select", tag)) this.addOptions(element);
    else if (custom === "editable" || (role === "textbox" && semantic)) this.visitEditor(element, tag);
    else this.visitChildren(element, tag, style);
    this.endText();
    this.parent = parent;
    this.inControl = inControl;

    const holdsControls = this.controls.length > controlsBefore;
    const isMistaken = custom && !this.isCustomControl(element, tag, custom, clickHint, holdsControls);
    if (hasRef && !(isMistaken && !LANDMARK_ROLES.has(role))) {
      this.describe(node, element, tag, semantic, custom);
    } else if (this.full && (named || !TEXT_ROLES.has(role))) {
      this.describeStructure(node, element, tag, semantic);
    } else {
      for (const child of node.children) parent.children.push(child);
      return;
    }
    if (this.isListed(node, tag)) parent.children.push(node);
    else if (node.children.length) parent.children.push(node.children[0]);
  }

  /**
   * @param {AnyElement} element
   * @param {string} tag
   * @param {CSSStyleDeclaration} style
   */
  passThrough(element, tag, style) {
    if (!this.full) return this.visitChildren(element, tag, style);
    const display = tag === "br" ? "block" : style.display;
    const isBlock = !display.startsWith("inline") && display !== "contents";
    if (isBlock) this.endText();
    else if (display !== "inline") this.text += " ";
    if (!isBlock || style.contentVisibility !== "hidden") this.visitChildren(element, tag, style);
    if (isBlock) this.endText();
    else if (display !== "inline") this.text += " ";
  }

  /**
   * How an element that has no control's role can be acted on, or "".
   * @param {AnyElement} element
   * @param {string} tag
   * @param {string} role
   * @param {boolean} semantic
   * @param {string} clickHint
   */
  customKind(element, tag, role, semantic, clickHint) {
    if ((semantic || tag === "body") && isEditor(element)) return "editable";
    if (tag === "body" || tag === "html" || role === "Iframe") return "";
    if (tag === "label" && element.control) return "";
    if (clickHint || ((tag === "video" || tag === "audio") && element.controls)) return "clickable";
    if (!semantic) return "";
    if (hasAttr(element, "onclick") || /^(option|treeitem)$/.test(attr(element, "role") ?? "")) return "clickable";
    if (attr(element, "draggable") === "true" && !this.inControl) return "draggable";
    const inGrid = role === "gridcell" && hasAttr(element, "tabindex");
    return inGrid || parseInt(attr(element, "tabindex") ?? "") >= 0 ? "focusable" : "";
  }

  /**
   * Weed out what merely wraps real controls, or listens on their behalf.
   * @param {AnyElement} element
   * @param {string} tag
   * @param {string} custom
   * @param {string} clickHint
   * @param {boolean} holdsControls
   */
  isCustomControl(element, tag, custom, clickHint, holdsControls) {
    if (custom === "editable" || custom === "draggable") return true;
    if (!holdsControls) return isVisible(element);
    const meant = clickHint === "pointer" || ITEM_TAGS.has(tag) || hasAttr(element, "onclick");
    if (custom !== "clickable" || !meant) return false;
    /** @param {AnyElement} node @param {string} tag */
    const skip = (node, tag) => tag === "label" || CONTROL_ROLES.has(roleOf(node, tag));
    return leadingText(element, 2, { skip }) !== "";
  }

  /**
   * An editor's text is its value, so only the controls in it are listed.
   * @param {AnyElement} element
   * @param {string} tag
   */
  visitEditor(element, tag) {
    const full = this.full;
    this.full = false;
    this.visitChildren(element, tag, null);
    this.full = full;
  }

  /**
   * @param {SnapshotNode} node
   * @param {AnyElement} element
   * @param {string} tag
   * @param {boolean} semantic
   * @param {string} [custom]
   */
  describe(node, element, tag, semantic, custom = "") {
    const role = node.role;
    node.element = element;
    node.name = shownName(element, role, tag);
    const states = statesOf(element, tag, role, this.disabled, semantic);
    if (custom) states.push(custom);
    node.states = states.join(", ");
    if (tag !== "a" || semantic) node.value = truncate(valueOf(element, tag, role), MAX_VALUE);
    const [only, second] = node.children;
    if (only?.role === "StaticText" && !second && [node.name, node.value].includes(only.name)) {
      node.children.length = 0;
    }
    if (custom || !LANDMARK_ROLES.has(role)) this.controls.push(/** @type {SnapshotControl} */ (node));
  }

  /**
   * @param {SnapshotNode} node
   * @param {AnyElement} element
   * @param {string} tag
   * @param {boolean} semantic
   */
  describeStructure(node, element, tag, semantic) {
    const { role, children } = node;
    const isText = children.length === 1 && children[0].role === "StaticText";
    if (CELL_ROLES.has(role) && !semantic) {
      if (isText) node.name = /** @type {SnapshotNode} */ (children.pop()).name;
    } else if (semantic || (tag !== "p" && tag !== "li")) node.name = nameOf(element, role, tag);
    if (isText && children[0]?.name === node.name) children.length = 0;
    if (semantic) node.states = statesOf(element, tag, role, false, true).join(", ");
    if (RANGE_ROLES.has(role)) node.value = valueOf(element, tag, role);
  }

  /**
   * @param {SnapshotNode} node
   * @param {string} tag
   */
  isListed(node, tag) {
    if (node.element || node.name || node.value || node.states) return true;
    if (node.role === "alert" || node.role === "status") return !this.options.compact || node.children.length > 0;
    if (tag === "svg") return node.children.length > 1;
    return !this.options.compact || node.children.length > 1;
  }

  /**
   * @param {AnyElement} element
   * @param {string} tag
   */
  addControl(element, tag) {
    const node = new SnapshotNode(roleOf(element, tag));
    this.describe(node, element, tag, true);
    this.endText();
    this.parent.children.push(node);
  }

  /**
   * Pages hide an input and style its label. The label's place goes to the input.
   * @param {AnyElement} label
   * @param {CSSStyleDeclaration} style
   */
  addHiddenInput(label, style) {
    const input = label.control;
    if (!input || !hasTag(input, "input") || style.visibility !== "visible") return;
    if (this.listedInputs.has(input) || (isShown(input) && !isAriaHidden(input))) return;
    if (!/^(checkbox|radio|file)$/.test(input.type) || !isVisible(label)) return;
    this.listedInputs.add(input);
    this.addControl(input, "input");
  }

  /** @param {HTMLSelectElement} select */
  addOptions(select) {
    const limit = this.options.everyOption || select === this.top ? Infinity : MAX_OPTIONS;
    let [listed, omitted] = [0, 0];
    for (const option of select.options) {
      if (listed >= limit && !option.selected) omitted++;
      else if (isRendered(option)) {
        this.addControl(option, "option");
        listed++;
      }
    }
    const rest = `${omitted.toLocaleString("en")} more; \`snapshot -s\` on the list shows them all`;
    if (omitted) this.parent.children.push(new SnapshotNode("…", rest));
  }

  /** @param {HTMLImageElement} image */
  addAreas(image) {
    const map = rootOf(image).querySelector(`map[name="${CSS.escape(image.useMap.slice(1))}"]`);
    for (const area of map?.querySelectorAll("area[href]") ?? []) this.addControl(area, "area");
  }

  /** @param {AnyElement} top */
  run(top) {
    this.top = top;
    this.disabled = Boolean(closestFlat(top, isAriaDisabled));
    this.visit(isShown(top) ? top : visibleProxyOf(top));
    this.endText();
  }
}

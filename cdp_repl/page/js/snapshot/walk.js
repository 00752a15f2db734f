// One walk of the flat tree, which builds the nodes of a snapshot.

import { isStandIn, worksWhileAriaHidden } from "../aria/exposure.js";
import { isInvalid, messageOf } from "../aria/messages.js";
import { CONTROL_ROLES, nativeRole, roleOf } from "../aria/roles.js";
import { isAriaDisabled, isAriaHidden, isPruned } from "../aria/states.js";
import { isFoldedAway, isShutPanel } from "../dom/clipping.js";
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
import { applyTextTransform, collapseSpace, hasText, wordSet } from "../dom/strings.js";
import { OPAQUE_TAGS, closestFlat, shadowOf, someChild } from "../dom/tree.js";
import { isRendered, isShown, isVisible, visibleProxyOf } from "../dom/visibility.js";
import { COLLECTION_TAGS, ITEM_TAGS, customKind, dropZonesIn, gripKind, isCustomControl } from "./custom_controls.js";
import { repeatsControl } from "./folding.js";
import { SnapshotNode, containers, describeControl, describeStructure, isWorthARow } from "./nodes.js";

/** @import { AnyElement, ElementIndex, SnapshotControl, SnapshotOptions } from "../types.js" */

const MAX_OPTIONS = 50;

// Roles that only style text. Their words join the text around them.
const TEXT_ROLES = wordSet(`
  code emphasis generic mark none strong subscript superscript time Figcaption LabelText Legend`);

// The tags of panels. Measuring every element would slow the walk.
const PANEL_TAGS = wordSet("article aside dd div fieldset form menu nav ol section ul");

// An interactive snapshot keeps these too, though they are not controls.
const LANDMARK_ROLES = wordSet("alertdialog dialog heading EmbeddedObject Iframe PluginObject");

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
  constructor(options, index, mayHaveCursor) {
    this.options = options;
    this.full = !options.interactive;
    this.semantic = index.semantic;
    this.dropZones = dropZonesIn(index);
    this.paths = mayHaveCursor ? pathsTo([index.candidates, mayHaveCursor, listeningElements("click"), this.dropZones]) : null;
    /** @type {SnapshotControl[]} */
    this.controls = [];
    this.listedInputs = new Set();
    // What the element in hand inherits from those around it.
    this.parent = new SnapshotNode("");
    this.text = "";
    /** @type {Text[]} The first and the last node of that text. */
    this.textNodes = [];
    /** @type {CSSStyleDeclaration | null} */
    this.textStyle = null;
    this.cursor = "auto";
    this.inControl = this.inMessage = this.inShutPanel = this.disabled = false;
    this.listDepth = 0;
    /** @type {AnyElement | null} The element around this one that is `aria-hidden`. */
    this.hiddenPart = null;
    /** The hint that a collection passes on to its items. */
    this.clickableItems = "";
    /** @param {Node} node */
    this.visitNode = (node) => {
      if (isElement(node)) this.visit(node);
      else if (isTextNode(node) && this.textStyle) this.addText(node, this.textStyle);
    };
  }

  /**
   * @param {Text} node
   * @param {CSSStyleDeclaration} style
   */
  addText(node, style) {
    const text = node.data;
    if (!hasText(text)) this.text += text;
    else if (style.visibility === "visible") {
      this.text += applyTextTransform(text, style.textTransform);
      this.textNodes[this.textNodes.length && 1] = node;
    }
  }

  endText() {
    if (!this.text) return;
    const text = collapseSpace(this.text);
    if (text.trim()) {
      const node = new SnapshotNode("StaticText", text);
      [node.first = null, node.last = null] = this.textNodes;
      this.parent.children.push(node);
    }
    this.text = "";
    this.textNodes.length = 0;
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
    if (semantic && element !== this.hiddenPart && isPruned(element)) return this.visitPruned(element);
    const style = styleOf(element);
    const { cursor, disabled, clickableItems } = this;
    if (isCandidate) this.cursor = style.cursor;
    const ownCursor = this.cursor === cursor ? "" : this.cursor;
    if (semantic && isAriaDisabled(element)) this.disabled = true;

    let clickHint = "";
    if (ownCursor === "pointer" && !this.inControl) clickHint = "pointer";
    else if (clickListeners.has(element)) clickHint = "listener";
    if (clickableItems && ITEM_TAGS.has(tag)) [clickHint, this.clickableItems] = [clickableItems, ""];
    else if (clickHint && COLLECTION_TAGS.has(tag)) [clickHint, this.clickableItems] = ["", clickHint];

    const grip = ownCursor && !this.inControl ? gripKind(ownCursor) : "";
    if (this.full || semantic || clickHint || grip || SEMANTIC_TAGS.has(tag) || this.dropZones.has(element)) {
      this.consider(element, tag, style, semantic, clickHint, grip);
    } else this.visitChildren(element, tag, style);
    this.cursor = cursor;
    this.disabled = disabled;
    this.clickableItems = clickableItems;
  }

  /**
   * What is `aria-hidden` is listed only if it has a control that a person can use.
   * @param {AnyElement} element
   * @returns {void}
   */
  visitPruned(element) {
    if (this.inControl || hasAttr(element, "inert")) return;
    const { parent, text, hiddenPart } = this;
    const [rows, controls] = [parent.children.length, this.controls.length];
    this.hiddenPart = element;
    this.visit(element);
    this.hiddenPart = hiddenPart;
    if (this.controls.length === controls) [parent.children.length, this.text] = [rows, text];
  }

  /**
   * @param {AnyElement} element
   * @param {string} tag
   * @param {CSSStyleDeclaration | null} style
   * @returns {void}
   */
  visitChildren(element, tag, style) {
    if (OPAQUE_TAGS.has(tag) && (tag !== "object" || !firstElementOf(element))) return;
    if (tag === "li") this.listDepth++;
    const { inShutPanel } = this;
    const isShut = (PANEL_TAGS.has(tag) || tag.includes("-")) && isShutPanel(element);
    this.inShutPanel ||= isShut;
    if (this.full || tag === "slot") {
      const outer = this.textStyle;
      this.textStyle = this.full && !isShut && !(inShutPanel && isFoldedAway(element)) ? style : null;
      someChild(element, this.visitNode, tag);
      this.textStyle = outer;
    } else {
      const shadow = shadowOf(element);
      let child = shadow ? shadow.firstElementChild : firstElementOf(element);
      for (; child; child = nextElementOf(child)) this.visit(child);
    }
    this.inShutPanel = inShutPanel;
    if (tag === "li") this.listDepth--;
  }

  /**
   * @param {AnyElement} element
   * @param {string} tag
   * @param {CSSStyleDeclaration} style
   * @param {boolean} semantic
   * @param {string} clickHint
   * @param {string} grip
   * @returns {void}
   */
  consider(element, tag, style, semantic, clickHint, grip) {
    if (this.inShutPanel && isFoldedAway(element)) return this.passThrough(element, tag, style);
    const role = semantic ? roleOf(element, tag) : nativeRole(element, tag);
    if (semantic && isStandIn(element, role)) return;
    const isControl = CONTROL_ROLES.has(role);
    let custom = isControl ? "" : customKind(element, tag, role, semantic, clickHint, this.inControl);
    if (!isControl && custom !== "editable" && tag !== "body" && tag !== "html") {
      custom = grip || (custom !== "draggable" && this.dropZones.has(element) ? "dropzone" : custom);
    }
    const hasRef = isControl || Boolean(custom) || LANDMARK_ROLES.has(role);
    const mayTell = !this.full && !isControl && (semantic || tag === "output");
    const message = mayTell && !this.inMessage && !this.inControl ? messageOf(element, role) : "";
    const isLive = Boolean(message) && role !== "alert" && role !== "status";
    const tells = Boolean(message) || (mayTell && role.endsWith("group") && isInvalid(element));
    const named = semantic && role === "generic" && hasText(attr(element, "aria-label"));
    const listed = hasRef || tells || (this.full && (named || !TEXT_ROLES.has(role)));
    if (tag === "label") this.addHiddenInput(element, style);
    else if (hasTag(element, "img", tag) && element.useMap) this.addAreas(element);
    if (!listed || style.visibility !== "visible") return this.passThrough(element, tag, style);
    if (hasRef && style.interactivity === "inert") return;
    if (this.hiddenPart && (isControl || custom) && !worksWhileAriaHidden(element, this.hiddenPart)) {
      return isControl ? undefined : this.passThrough(element, tag, style);
    }

    this.endText();
    const { parent, inControl, inMessage } = this;
    const controlsBefore = this.controls.length;
    const node = (this.parent = new SnapshotNode(role));
    node.first = element;
    this.inControl ||= isControl && role !== "listbox" && role !== "treeitem";
    this.inMessage ||= Boolean(message) && !isLive;
    if (hasTag(element, "select", tag)) this.addOptions(element);
    else if (custom === "editable" || (role === "textbox" && semantic)) this.visitEditor(element, tag);
    else this.visitChildren(element, tag, style);
    this.endText();
    this.parent = parent;
    this.inControl = inControl;
    this.inMessage = inMessage;

    const holdsControls = this.controls.length > controlsBefore;
    const isMistaken = custom && !isCustomControl(element, tag, custom, clickHint, holdsControls);
    if (hasRef && !(isMistaken && !LANDMARK_ROLES.has(role))) {
      this.describe(node, element, tag, semantic, custom);
      if (message && !isLive && message !== node.name) node.value ||= message;
      if (custom === "dropzone") containers.add(element);
      if (holdsControls && !this.full) this.dropOwnParts(node, controlsBefore);
    } else if (this.full ? named || !TEXT_ROLES.has(role) : tells && !(isLive && node.children.length)) {
      describeStructure(node, element, tag, semantic);
      if (message) node.value = message;
      if (isLive) node.states = "live";
    } else {
      for (const child of node.children) parent.children.push(child);
      return;
    }
    if (isWorthARow(node, tag, this.options.compact)) parent.children.push(node);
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
   * @param {SnapshotNode} node
   * @param {number} start Where the controls in it begin.
   */
  dropOwnParts(node, start) {
    const parts = node.children.filter((child) => repeatsControl(child, node, this.options.urls));
    if (!parts.length) return;
    node.children = node.children.filter((child) => !parts.includes(child));
    this.controls.push(...this.controls.splice(start).filter((each) => !parts.includes(each)));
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
    const isControl = custom || !LANDMARK_ROLES.has(node.role);
    const marks = this.hiddenPart && isControl ? `${custom}${custom && ", "}aria-hidden` : custom;
    describeControl(node, element, tag, semantic, this.disabled, marks);
    node.inList = this.listDepth > 0;
    if (isControl) this.controls.push(/** @type {SnapshotControl} */ (node));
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
    if (this.hiddenPart && !worksWhileAriaHidden(input, this.hiddenPart)) return;
    this.listedInputs.add(input);
    this.addControl(input, "input");
  }

  /** @param {HTMLSelectElement} select */
  addOptions(select) {
    const limit = this.options.searched || select === this.top ? Infinity : MAX_OPTIONS;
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
    if (this.hiddenPart && !worksWhileAriaHidden(image, this.hiddenPart)) return;
    const map = rootOf(image).querySelector(`map[name="${CSS.escape(image.useMap.slice(1))}"]`);
    for (const area of map?.querySelectorAll("area[href]") ?? []) this.addControl(area, "area");
  }

  /** @param {AnyElement} top */
  run(top) {
    this.top = top;
    this.disabled = Boolean(closestFlat(top, isAriaDisabled));
    this.inShutPanel = isFoldedAway(top);
    this.visit(isShown(top) ? top : visibleProxyOf(top));
    this.endText();
  }
}

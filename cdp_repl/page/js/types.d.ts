// The types that the modules share.

import type { api as entryPoints } from "./entry_points.js";

declare global {
  var scheduler: { postTask(task: () => void): Promise<void> } | undefined;
  /** In a feature's script that `World.load` runs: the entry points, to which it may add its own. */
  const api: typeof entryPoints & Record<string, Function>;

  // What Chrome has and TypeScript's library lacks.
  var navigation:
    | { addEventListener(type: "navigate", listener: (event: { downloadRequest: string | null }) => void): void }
    | undefined;
  interface CSSStyleDeclaration {
    interactivity?: string;
    webkitTextSecurity: string;
  }
}

/** The properties of some kinds of element that we read without first narrowing to the kind. */
type KindProperties = Pick<HTMLElement, "focus" | "innerText" | "isContentEditable" | "style"> &
  Pick<
    HTMLInputElement,
    "labels" | "list" | "maxLength" | "multiple" | "readOnly" | "required" | "selectionEnd" | "selectionStart" | "type"
  > &
  Pick<HTMLInputElement, "form" | "validationMessage" | "validity" | "willValidate"> &
  Pick<HTMLOptionElement, "label" | "selected"> &
  Pick<HTMLTableCellElement, "colSpan" | "rowSpan" | "scope"> &
  Pick<HTMLLabelElement, "control"> &
  Pick<HTMLMediaElement, "controls"> &
  Pick<HTMLSlotElement, "assignedNodes"> & {
    editContext: { text: string } | null;
    href: string | SVGAnimatedString;
    value: string | number;
  };

/** An element of any kind: HTML, SVG or MathML. */
export interface AnyElement extends Element, Partial<KindProperties> {}

/** An <input> or a <textarea>. */
export type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** What takes text: a text control, an editable element, or the host of an EditContext. */
export type Field = AnyElement & HTMLElement;

export type Root = Document | ShadowRoot;
export type Point = [x: number, y: number];

/** Why an element cannot take input yet. Python tries again. */
export interface Obstacle {
  obstacle: string;
  detail?: string;
  point?: Point;
}

/** The state of one accessible name computation. */
export interface NameState {
  /** Follow the W3C where Chrome leaves something out. */
  asSpecified?: boolean;
  /** The elements that have contributed so far. */
  used: Element[];
  /** Whether we came here by aria-labelledby, and from which element. */
  referenced: boolean;
  named?: Element;
  withHidden: boolean;
}

/** What Chrome's accessibility tree says of a custom element. It has a `name` if that is not its content. */
export interface Internals {
  role: string;
  name: string;
  states: string[];
  value: string;
}

export interface ElementIndex {
  /** The document and its shadow roots. */
  roots: Root[];
  /** The elements with a semantic attribute, or one of ARIA's. */
  semantic: Set<Element>;
  /** Those, the ones with a semantic tag, and the ones that set a cursor inline. */
  candidates: Element[];
  /** In the order of each root. */
  headings: Element[];
  /** Those whose tag has a hyphen. */
  custom: Element[];
  tables: Element[];
  /** Those with a data-date. */
  dated: Element[];
  /** Those whose id, class or other attribute says so. */
  dropZones: Set<Element>;
  /** The ids that an aria-owns names. */
  ownedIds: Set<string>;
  /** Of all elements. */
  count: number;
}

/** The elements that may have a cursor, or generated content. Without a set, any element may. */
export interface StyledElements {
  cursor?: Set<Element> | null;
  content?: Set<Element> | null;
}

export type TextTest = { text: string; exact: boolean } | { pattern: string; flags: string };

/** One step of a chain. It searches inside the last step's elements, or narrows them. */
export type Step = (
  | { kind: "css"; value: string; /** From the document, too, it pierces closed shadow roots. */ closed?: boolean }
  | { kind: "xpath"; value: string }
  | { kind: "role"; value: string; name?: TextTest; states?: Record<string, string>; hidden?: boolean }
  | { kind: "text"; test: TextTest; /** The test is of each text node, and not of all the text. */ own?: boolean }
  | { kind: "label"; test: TextTest }
  | { kind: "attribute"; value: string; test: TextTest }
  | { kind: "hasText"; test: TextTest; wanted: boolean }
  | { kind: "has"; steps: Step[]; wanted: boolean }
  | { kind: "and" | "or"; /** They start where this chain did. */ steps: Step[] }
  | { kind: "inside"; /** They run once in each element. */ steps: Step[] }
  | { kind: "visible"; wanted: boolean }
  | { kind: "nth"; index: number }
) & {
  /** Keep only the closest matches: shown before hidden, and a whole text before a part of one. */
  closest?: boolean;
  /** Keep only the matches that a snapshot would show in this context. */
  within?: { text: string; exact: boolean };
};

/** The steps of a chain for one document. They start there, or at the element whose id is `root`. */
export interface Query {
  root?: number | null;
  steps: Step[];
}

/** The text that tells a control from its look-alikes. Its container is `up` levels up. */
export type Context = [
  where: string,
  label: string,
  up: number,
  long: boolean,
  outer?: [where: string, label: string] | null,
];

/** An ancestor of some look-alikes. It is `shared` if it holds several of the `group`. */
export interface Place {
  element: AnyElement;
  role: string;
  parent: Place | null;
  group: object | null;
  shared: boolean;
}

export interface SnapshotOptions {
  interactive: boolean;
  compact: boolean;
  urls: boolean;
  /** Only some rows will be shown, so none is left out or cut short. */
  searched: boolean;
  /** Large tables of clickable cells fold to a line. */
  folds: boolean;
  /** The answer also says where each row is. */
  placed: boolean;
}

export interface RowGroup {
  section: string;
  rows: AnyElement[][];
}

export type CellShape = [heads: boolean, columns: number, rows: number, column: number];

/** A table's cell or an item's field, which is null if it is missing, or else a list of every match. */
export type Cell = string | null | [text: string, ...CellShape, links?: string] | { all: string[] };

/** A table's row, or one of the repeated elements that `extract` reads. */
export interface Item {
  element: AnyElement;
  elements: AnyElement[];
  cells: AnyElement[];
  box: DOMRect;
  section: string;
  group: unknown;
  /** Its aria-rowindex or aria-posinset, or 0. */
  index: number;
}

/** Which rows Python wants: with `fields` those of `extract`, and else a table's. */
export interface RowsWanted {
  query?: Query | null;
  fields?: [selector: string, attribute: string, isList?: boolean][];
  /** Whether a table's cells come with the addresses of their links. */
  links?: boolean;
  /** The pager's control. A row that only holds it is no record. */
  next?: Query | null;
}

/** Where rows come from. */
export interface Source {
  /** Those that are drawn now. */
  items(): Item[];
  read(item: Item): Cell[];
  /** Whether an item that reads so may yet change as it comes into view. */
  isLazy(cells: Cell[]): boolean;
  /** What the page says of the whole. A number is 0 if it is not given, and -1 if it is unknown. */
  facts(): {
    declaredRows: number;
    declaredColumns?: number;
    name?: string;
    tables?: number;
    hidden?: number;
    headIsInBody?: boolean;
    hasUnmarkedRows?: boolean;
    isSplit?: boolean;
  };
}

export interface Interceptor {
  end(): void;
  /** Restart its timeout. */
  prolong(): void;
  /** Whether each event restarts its timeout. */
  lasts?: boolean;
}

export interface PressInterceptor extends Interceptor {
  element: AnyElement;
  point: Point;
  began?: boolean;
  missed?: Obstacle | null;
}

/** What follows a press, until it is known whether it became a click. */
export interface ClickWatch {
  element: AnyElement;
  point: Point;
  /** The elements under the pointer before the press, innermost first. */
  path: AnyElement[];
  /** The number of the last click that the browser sent, and of the last that went to the element. */
  clicks: number;
  heard: number;
  /** The last event of the press, and of the change of focus that it caused. */
  event?: Event;
  focusEvent?: Event;
  /** By what made them: a listener of the press, one of the focus, or a later task. */
  changes: Record<"press" | "focus" | "later", MutationRecord[]>;
  /** The button came up over the element. */
  released?: boolean;
  answer?(): void;
}

export interface TypingInterceptor extends Interceptor {
  field: Field;
  began?: boolean;
  strayed?: Obstacle | false | null;
  followed?: boolean;
  consumed?: boolean;
  atSeparator?: boolean;
  afterEnter?: boolean;
}

export interface DragInterceptor extends Interceptor {
  source: AnyElement;
  goal: AnyElement | null;
  scene: import("./input/drag_outcome.js").DragScene;
  /** The page has restyled or added elements, as it does for a drag. */
  stirred: boolean;
  began?: boolean;
  released?: boolean;
  pressedAt?: Point;
  start?: Event;
  changed?: boolean;
  dropped?: boolean;
}

export interface ClipboardInterceptor extends Interceptor {
  text?: string;
  restore?(): void;
}

/** A select widget that the page draws, while it is being set. */
export interface CustomList {
  control: AnyElement;
  select: HTMLSelectElement | null;
  /** What a person sees as the widget. */
  box: AnyElement;
  /** Where the control was at the start. */
  place: DOMRect;
  /** By label, whether each option said that it was chosen when it was last seen. */
  marks: Map<string, boolean>;
  /** The branches of a tree that a search has tried to open. */
  opened: Set<string>;
  /** What showed before it was opened. */
  drawnBefore: WeakSet<AnyElement>;
  /** Its list, as last seen. */
  list: AnyElement | null;
  labels: Set<string>;
  /** The labels from the top, as far as a scan has come. */
  order?: string[];
  /** Its aria-expanded has been seen to be true, and so can be believed. */
  tellsState?: boolean;
  /** Its `aria-selected` follows the pointer, and so says nothing of the choice. */
  marksHighlight?: boolean;
  /** An option has been seen to say that it is chosen. */
  hasMarks?: boolean;
  /** Its options have been seen to have roles. */
  hasRoles?: boolean;
}

export interface ListOption {
  element: AnyElement;
  /** The checkbox or radio button that it is, or draws. */
  toggle: AnyElement | null;
  /** It stands for other options, as a branch or "Select all" does. */
  isSummary?: boolean;
  label: string;
  /** Its given name, and its first line. */
  otherLabels: string[];
  value: string | null;
  /** Whether it says that it is chosen, by ARIA, a checkbox or a tick. Null if it does not say. */
  marked: boolean | null;
}

export interface WantedOption {
  text: string;
  byLabel: boolean;
  /** Which of the options with that label. */
  nth: number | null;
}

export interface Notice {
  kind: string;
  text: string;
  element?: [id: number, role: string, name: string];
}

export interface NoticeWatch {
  roots: (Document | ShadowRoot)[];
  /** The lines of each alert, status, dialog and invalid field that showed. */
  before: Map<AnyElement, string[]>;
  /** The elements that have been added, shown or given text. */
  written: Set<AnyElement>;
  /** The page may still be rendering its answer. */
  busy: boolean;
  end(): void;
}

/** The element that a press was planned for, and where it was then. */
export interface PressTarget {
  target: AnyElement;
  box: DOMRect;
  hovered: boolean;
}

/** A way to tell apart controls whose contexts read the same. */
export type Refinement = (control: AnyElement, context: Context, own: Place[]) => Context | null;

/** A snapshot's node for a control. */
export type SnapshotControl = import("./snapshot/nodes.js").SnapshotNode & { element: AnyElement };

/** A CSS rule of any kind. */
export interface AnyRule extends CSSRule {
  style?: CSSStyleDeclaration;
  styleSheet?: CSSStyleSheet | null;
  cssRules?: CSSRuleList;
}

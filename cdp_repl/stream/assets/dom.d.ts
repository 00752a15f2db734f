// The types of dom.js, for the modules that are checked.

type Child = Node | string | false | null | undefined;
type TagOf<Kind> = Kind extends `${infer Tag}.${string}` ? Tag : Kind;

export function make<Kind extends string>(
  kind: Kind,
  properties?: object,
  ...children: Child[]
): HTMLElementTagNameMap[TagOf<Kind> & keyof HTMLElementTagNameMap];
export function icon(name: string): SVGElement;
export function iconButton(name: string, label: string, onclick: () => void): HTMLButtonElement;

// A select widget with the habits in `spec`. `truth()` gives its choice, and whether it is open.
/* global spec */
const { labels, multiple } = spec;
let chosen = [...spec.chosen];
let draft = null; // while it is open
let query = "";
const expanded = new Set();
const ROW = 28;

function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const isInput = spec.face === "input";
const shown = make("span");
const field = make("input", { style: "border: 0; width: 120px", autocomplete: "off" });
const opener = { role: spec.face === "button" ? null : "combobox", "aria-haspopup": spec.kind === "dialog" ? "dialog" : "listbox" };
const control = isInput ? field : make(spec.face, { tabindex: 0 }, shown);
const box = isInput ? make("div", {}, shown, field) : control;
if (spec.roles) for (const [name, value] of Object.entries(opener)) if (value) control.setAttribute(name, value);
control.id = "control";
box.style.cssText = "border: 1px solid; width: 380px; min-height: 30px; cursor: pointer; background: white; text-align: left";
const pane = make("div", { style: "max-height: 170px; overflow: auto; position: relative" });
const popup = make("div", { style: "position: absolute; width: 380px; background: white; border: 1px solid" }, pane);
if (spec.roles && spec.kind !== "dialog") pane.role = spec.kind === "tree" ? "tree" : "listbox";
if (spec.declared) pane.ariaMultiSelectable = true;
if (spec.kind === "dialog") {
  popup.role = "dialog";
  popup.style.cssText += "position: fixed; left: 500px; top: 300px";
}
if (spec.confirms) popup.append(make("button", { click: () => close(false) }, "Cancel"), make("button", { click: () => close(true) }, "OK"));
const wrapper = make("div", { style: "margin: 40px" }, box);
document.body.append(wrapper);

function drawFace() {
  const chip = (label) =>
    make("span", { style: "display: inline-block; background: #cde; margin: 2px" }, label,
      make("i", { "aria-label": `Remove ${label}`, click: (event) => (event.stopPropagation(), take(label)) }, "×"));
  const texts = {
    commas: chosen.join(", "),
    count: `${chosen.length} selected`,
    first: chosen[0] + (chosen.length > 1 ? ` +${chosen.length - 1}` : ""),
    prefixed: `Wood: ${chosen.join(" / ")}`,
  };
  if (spec.shows === "value") field.value = chosen[0] ?? "";
  else if (!chosen.length) shown.replaceChildren(isInput ? "" : "Choose…");
  else shown.replaceChildren(...(spec.shows === "chips" ? chosen.map(chip) : [texts[spec.shows]]));
  if (spec.roles) control.ariaExpanded = Boolean(draft);
}

function row(label, at) {
  const on = draft.includes(label);
  const style = `height: ${ROW}px; cursor: pointer; display: block;` + (spec.virtual ? `position: absolute; width: 100%; top: ${at * ROW}px` : "");
  if (spec.kind === "dialog") {
    const toggle = make("input", { type: multiple ? "checkbox" : "radio", name: "wood", change: () => take(label) });
    Object.assign(toggle, { checked: on, disabled: label === spec.disabled });
    return make("label", { style }, toggle, label);
  }
  const role = spec.roles ? (spec.kind === "tree" ? "treeitem" : "option") : null;
  const element = make("div", { role, style, [spec.actsOn]: (event) => (event.stopPropagation(), take(label)) }, label);
  if (spec.marks === "aria") element.ariaSelected = on;
  if (spec.marks === "tick" && on) element.prepend("✓ ");
  if (spec.marks === "checkbox") element.prepend(make("input", { type: "checkbox", checked: on ? "" : null }));
  if (label === spec.disabled) Object.assign(element, { ariaDisabled: true }).style.cursor = "not-allowed";
  return element;
}

function branch(name, leaves) {
  const open = expanded.has(name);
  const flip = (event) => (event.stopPropagation(), expanded.delete(name) || expanded.add(name), drawList());
  const group = open ? [make("div", { role: "group", style: "margin-left: 20px" }, ...leaves.map(row))] : [];
  return make("div", { role: "treeitem", "aria-expanded": open }, make("span", { click: flip }, open ? "▾" : "▸"), name, ...group);
}

function drawList() {
  if (!draft) return;
  const listed = labels.filter((label) => label.toLowerCase().includes(query.toLowerCase()) && !(spec.hidesChosen && draft.includes(label)));
  if (spec.kind === "tree") return pane.replaceChildren(branch("Hardwood", listed.slice(0, 3)), branch("Other wood", listed.slice(3)));
  if (!spec.virtual) return pane.replaceChildren(...listed.map(row));
  const first = Math.floor(pane.scrollTop / ROW);
  const rows = listed.slice(first, first + 8).map((label, at) => row(label, first + at));
  pane.replaceChildren(make("div", { style: `height: ${listed.length * ROW}px` }, ...rows));
}

function take(label) {
  const old = draft ?? chosen;
  const next = !multiple ? [label] : old.includes(label) ? old.filter((each) => each !== label) : [...old, label];
  const isRefused = label === spec.disabled || label === spec.refused || next.length > spec.most;
  if (draft && !isRefused) draft = next;
  if (!isRefused && !(spec.confirms && draft)) chosen = next;
  if (isInput) field.value = query = "";
  if (spec.closesOnPick) close(false);
  const draw = () => (drawFace(), drawList());
  if (spec.delay) setTimeout(draw, spec.delay);
  else draw();
}

function open() {
  if (draft) return;
  draft = [...chosen];
  pane.replaceChildren();
  (spec.portal ? document.body : wrapper).append(popup);
  const { left, bottom } = box.getBoundingClientRect();
  if (spec.kind !== "dialog") Object.assign(popup.style, { left: `${left}px`, top: `${bottom}px` });
  if (spec.roles) control.ariaExpanded = true;
  if (spec.delay) setTimeout(drawList, spec.delay);
  else drawList();
}

function close(confirmed) {
  if (!draft) return;
  if (confirmed) chosen = draft;
  draft = null;
  if (isInput) field.value = query = "";
  popup.remove();
  if (!spec.delay || confirmed || spec.shows === "value") drawFace();
  else if (spec.roles) control.ariaExpanded = false;
}

box.addEventListener("click", () => (draft && !isInput ? close(false) : spec.needsQuery || open()));
field.oninput = () => ((query = field.value), open(), drawList());
pane.onscroll = () => spec.virtual && drawList();
pane.onmousedown = (event) => isInput && event.preventDefault();
if (spec.closesBy === "escape") addEventListener("keydown", ({ key }) => key === "Escape" && close(false));
if (spec.closesBy === "outside" || isInput)
  addEventListener("mousedown", ({ target }) => popup.contains(target) || box.contains(target) || close(false), true);
drawFace();
window.truth = () => ({ chosen: chosen.toSorted(), open: Boolean(draft) });

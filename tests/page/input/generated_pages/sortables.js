// Rows that can be sorted, with the habits in `spec`. `truth()` gives their order.
/* global spec */
let order = [...spec.labels];
let held = null;
let press = null;
const note = document.createElement("p");
const list = document.createElement("div");
const WIDTHS = { column: 130, row: 900, grid: 3 * 124 };
list.style.cssText = `display: flex; flex-wrap: wrap; margin: 30px; user-select: none; width: ${WIDTHS[spec.layout]}px`;
document.body.append(note, list);
const rows = new Map();

function rowFor(key, label) {
  const row = (spec.redraws !== "all" && rows.get(key)) || document.createElement("div");
  if (row.dataset.label !== label) row.innerHTML = `${spec.handle ? "<b>☰</b> " : ""}<span>${label}</span>`;
  row.dataset.label = label;
  row.className = "row";
  row.draggable = spec.native;
  row.style.cssText = "width: 120px; height: 44px; margin: 2px; background: #cde";
  row.style.opacity = label === held && spec.dims ? 0.5 : "";
  rows.set(key, row);
  return row;
}

function draw() {
  const drawn = order.map((label, at) => rowFor(spec.redraws === "by index" ? at : label, label));
  if (drawn.some((row, at) => list.children[at] !== row)) list.replaceChildren(...drawn);
}

function moveTo({ x, y }) {
  const row = document.elementFromPoint(x, y)?.closest(".row");
  if (!row || row.dataset.label === held || spec.locked) return;
  const [from, to, box] = [order.indexOf(held), order.indexOf(row.dataset.label), row.getBoundingClientRect()];
  const part = spec.layout === "column" ? (y - box.top) / box.height : (x - box.left) / box.width;
  if (spec.needsMiddle && (to > from ? part < 0.52 : part > 0.48)) return;
  order = order.toSpliced(from, 1).toSpliced(to, 0, held);
  draw();
}

function drop(event) {
  if (held && !spec.live) moveTo(event);
  if (spec.reports) note.textContent = "Order saved";
  const wasHeld = held;
  held = press = null;
  if (wasHeld) draw();
}

if (spec.native) {
  list.ondragstart = ({ target }) => void (held = target.dataset.label);
  list.ondragover = (event) => (event.preventDefault(), spec.live && moveTo(event));
  list.ondrop = drop;
} else {
  list.onpointerdown = (event) => {
    if (spec.handle && !event.target.matches("b")) return;
    const mine = (press = { event, label: event.target.closest(".row")?.dataset.label });
    if (spec.hold) setTimeout(() => press === mine && ((held = mine.label), draw()), spec.hold);
  };
  window.onpointermove = (event) => {
    if (held) return spec.live && moveTo(event);
    if (!press || Math.hypot(event.x - press.event.x, event.y - press.event.y) < 5) return;
    if (spec.hold) return void (press = null);
    held = press.label;
    draw();
  };
  window.onpointerup = drop;
}
draw();
window.truth = () => order;

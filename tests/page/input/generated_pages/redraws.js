// A button that the page draws anew, with the habits in `spec`. `truth()` counts what it has done.
/* global spec */
let done = 0;
let ticks = 0;
const box = document.createElement("div");
document.body.append(box);

function act() {
  done++;
  draw();
}

function draw() {
  const button = box.querySelector("button");
  if (button && spec.redraws === "its content") button.innerHTML = "<b>Add</b>";
  else if (button && spec.redraws === "moved") box.append(button);
  else {
    box.innerHTML = "<p></p><button><b>Add</b></button>";
    if (!spec.delegated) box.lastChild.addEventListener(spec.actsOn, act);
  }
  box.firstChild.textContent = `${done} added${spec.ticks ? `, ${ticks++} ticks` : ""}`;
}

if (spec.delegated) box.addEventListener(spec.actsOn, ({ target }) => target.closest("button") && act());
// As a framework's root does.
if (spec.listensToAll) for (const type of ["mousedown", "click"]) document.addEventListener(type, () => {});
draw();
if (spec.when === "timer") setInterval(draw, spec.interval);
else {
  let presses = 0;
  // On every other press, so that a second try gets through.
  const redraw = () => presses++ % 2 || (spec.when === "press" ? draw() : setTimeout(draw));
  box.addEventListener("mousedown", redraw);
}
window.truth = () => done;

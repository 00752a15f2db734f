// Stepping through a timeline. Without this script, all of its steps show below one another.

const sections = [...document.querySelectorAll("section")];
const buttons = [...document.querySelectorAll("button")];
const failures = sections.flatMap(({ dataset }, at) => (document.querySelector(`.failed[data-step="${dataset.step}"]`) ? [at] : []));
let current = 0;

/** @param {number} index */
function show(index) {
  current = Math.min(Math.max(index, 0), sections.length - 1);
  sections.forEach((each, at) => (each.hidden = at !== current));
  for (const each of buttons) {
    const list = /** @type {HTMLElement} */ (each.parentElement);
    each.ariaCurrent = each.dataset.step === sections[current].dataset.step ? "step" : null;
    if (!each.ariaCurrent) continue;
    // Not by scrollIntoView, which would also scroll a notebook around this page.
    const [own, outer] = [each.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollLeft += Math.min(own.left - outer.left, Math.max(own.right - outer.right, 0));
    list.scrollTop += Math.min(own.top - outer.top, Math.max(own.bottom - outer.bottom, 0));
  }
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => show(current - 1),
  ArrowUp: () => show(current - 1),
  ArrowRight: () => show(current + 1),
  ArrowDown: () => show(current + 1),
  Home: () => show(0),
  End: () => show(Infinity),
  f: () => show(failures.find((at) => at > current) ?? failures[0] ?? current),
  t: switchTheme,
};

addEventListener("keydown", (event) => {
  const act = keys[event.key] ?? keys[event.key.toLowerCase()];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});
for (const each of buttons) each.onclick = () => show(sections.findIndex(({ dataset }) => dataset.step === each.dataset.step));
show(failures[0] ?? 0);

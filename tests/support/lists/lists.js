// Builds the grid, feed or pager whose traits the page was given.

const [traits, names, data, socketUrl] = window.given;
const app = document.getElementById("app");
const isTable = traits.markup === "table";
const isCards = traits.markup === "cards";
const VIEW = 300;
const BLOCK = 30;
const heightOf = (n) => traits.height + (traits.heights === "varied" ? ((n * 7) % 5) * 6 : 0);
const tops = data.reduce((all, _, n) => [...all, all[n] + heightOf(n)], [0]);
const everyColumn = names.map((_, at) => at);

const styles = document.head.appendChild(document.createElement("style"));
styles.textContent = `table { border-spacing: 0; table-layout: fixed } td, th { padding: 0 }
  .cell { width: 120px; flex: none; font-size: 13px } .line:not(tr) { display: flex }`;

function add(parent, tag, attributes = {}) {
  const element = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

let socket;
const answers = [];

/** Resolves when the transport has brought the next rows, and rejects if it fails. */
async function load(fails = false) {
  const url = `/wait?${fails ? "fail&" : ""}ms=${traits.latency}`;
  if (traits.transport === "timer") await new Promise((done) => setTimeout(done, traits.latency));
  if (traits.transport === "fetch") await (await fetch(url)).json();
  if (traits.transport === "xhr") {
    await new Promise((done) => {
      const request = Object.assign(new XMLHttpRequest(), { onload: done });
      request.open("GET", url);
      request.send();
    });
  }
  if (traits.transport === "socket") {
    socket ??= new Promise((done) => {
      const opened = Object.assign(new WebSocket(socketUrl), { onopen: () => done(opened) });
      opened.onmessage = (event) => answers[JSON.parse(event.data).id]();
    });
    const open = await socket;
    await new Promise((done) => open.send(JSON.stringify({ id: answers.push(done) - 1, ms: traits.latency })));
  }
  return !fails;
}

function newRow(columns, isHead = false) {
  const row = document.createElement(isTable ? "tr" : isCards ? "article" : "div");
  row.className = "line";
  if (!isTable && !isCards) row.role = "row";
  for (const at of columns) {
    const cell = add(row, isTable ? (isHead ? "th" : "td") : "span", { class: `cell ${names[at]}` });
    if (row.role) cell.role = isHead ? "columnheader" : "gridcell";
    if (isHead) cell.textContent = names[at];
  }
  if (isHead && traits.markup === "numbered") row.ariaRowIndex = 1;
  return row;
}

function fill(row, n, columns, texts = data[n]) {
  columns.forEach((column, at) => (row.children[at].textContent = texts[column]));
}

function place(row, n) {
  row.style.height = `${heightOf(n)}px`;
  if (traits.markup === "numbered") row.ariaRowIndex = n + 2;
  return row;
}

function filledRow(n) {
  const row = place(newRow(everyColumn), n);
  fill(row, n, everyColumn);
  return row;
}

/** The element that has the grid's role, if its markup has one. */
function rootIn(parent) {
  const root = add(parent, "div", isTable || isCards ? {} : { role: "grid" });
  if (traits.markup === "numbered") root.ariaRowCount = data.length + 1;
  return root;
}

function outermost() {
  if (traits.scroller !== "nested") return app;
  const outer = add(app, "div", { style: "height:420px;overflow:auto" });
  const inner = add(outer, "div");
  for (let n = 0; n < 20; n++) add(outer, "p").textContent = "Some more about the stock.";
  return inner;
}

/** A list that holds all its rows in one flow, under its head. */
function plainList(parent) {
  const root = isTable ? add(parent, "table") : rootIn(parent);
  if (!isCards) (isTable ? add(root, "thead") : root).append(newRow(everyColumn, true));
  return add(root, isTable ? "tbody" : "div");
}

/** One scrolling part of a grid. `show` draws a range of rows in it. */
function pane(box, columns, hidden) {
  const { spacer, recycling } = traits;
  const total = tops.at(-1);
  const width = `width:${columns.length * 120}px;`;
  const sizer = add(box, "div", { style: `position:relative;${width}`, class: "sizer" });
  const holder = add(sizer, "div", spacer === "sticky" ? { style: `position:sticky;top:0;height:${VIEW}px;overflow:hidden` } : {});
  const table = add(holder, isTable ? "table" : "div", { style: width });
  const spacerIn = (parent) => {
    const outer = spacer === "groups" ? add(parent, isTable ? "tbody" : "div", { "aria-hidden": true }) : parent;
    return isTable ? add(add(outer, "tr"), "td", { colspan: columns.length }) : add(outer, "div");
  };
  let above = spacer === "groups" && spacerIn(table);
  const body = add(table, isTable ? "tbody" : "div");
  if (spacer === "rows") above = spacerIn(body);
  const below = above && spacerIn(spacer === "groups" ? table : body);
  if (spacer === "variable") sizer.style.setProperty("--total", `${total}px`);
  if (spacer === "variable") styles.append(".sizer { height: var(--total) }");
  if (spacer === "stylesheet") styles.append(`.sizer { height: ${total}px }`);
  if (["translate", "absolute", "sticky"].includes(spacer)) sizer.style.height = `${total}px`;
  let drawn = new Map();
  const hide = (row) => (hidden.forEach((at) => (row.children[at].style.visibility = "hidden")), row);
  return (first, end, offset, textsOf) => {
    const isKept = (n) => recycling !== "rebuild" && recycling !== "refill" && n >= first && n < end;
    const spare = [...drawn].filter(([n]) => !isKept(n)).map(([, row]) => row);
    const next = new Map();
    for (let n = first; n < end; n++) {
      const kept = isKept(n) && drawn.get(n);
      const reused = !kept && recycling !== "rebuild" && spare.shift();
      const row = place(kept || reused || hide(newRow(columns)), n);
      row.at = n;
      if (reused && recycling === "late") {
        row.isLate = true;
        setTimeout(() => ((row.isLate = false), fill(row, row.at, columns, textsOf(row.at))), box.previousSibling ? 130 : 90);
      } else if (!row.isLate) fill(row, n, columns, textsOf(n));
      if (spacer === "absolute") Object.assign(row.style, { position: "absolute", display: "flex", top: `${tops[n]}px` });
      if (spacer !== "absolute" || !row.isConnected) {
        body.insertBefore(row, spacer === "rows" ? (isTable ? below.parentNode : below) : null);
      }
      next.set(n, row);
    }
    for (const row of spare) row.remove();
    drawn = next;
    const [before, after] = [tops[first], total - tops[end]];
    if (above) [above.style.height, below.style.height] = [`${before}px`, `${after}px`];
    if (spacer === "padding") holder.style.padding = `${before}px 0 ${after}px`;
    if (spacer === "margin") {
      sizer.style.display = "flow-root";
      Object.assign(table.style, { marginTop: `${before}px`, marginBottom: `${after}px` });
    }
    if (["translate", "variable", "stylesheet"].includes(spacer)) table.style.transform = `translateY(${before}px)`;
    if (["sticky", "scrollbar", "wheel"].includes(spacer)) table.style.transform = `translateY(${before - offset}px)`;
  };
}

function debounced(call, delay) {
  let timer;
  return () => (clearTimeout(timer), (timer = setTimeout(call, delay)));
}

function timed(draw) {
  let timer;
  const { redraw, delay } = traits;
  if (redraw === "frame") return () => requestAnimationFrame(draw);
  if (redraw === "debounce") return debounced(draw, delay);
  if (redraw === "throttle") return () => (timer ??= setTimeout(() => ((timer = null), draw()), delay));
  return draw;
}

function grid() {
  const { spacer, frozen, overscan } = traits;
  const root = rootIn(outermost());
  const onPage = traits.scroller === "page";
  const rest = everyColumn.slice(1);
  const parts = {
    none: [[everyColumn, []]],
    beside: [[rest, []], [[0], []]],
    overlay: [[everyColumn, []], [[0], []]],
    clone: [[everyColumn, [0]], [everyColumn, rest]],
  }[frozen];
  const band = (style) => add(root, "div", { style: `position:relative;${style}` });
  const [head, main] = [band("height:22px"), band(onPage ? "" : `height:${VIEW}px`)];
  const boxes = [];
  const shows = parts.map(([columns, hidden], isFrozen) => {
    const left = frozen === "beside" && !isFrozen ? 120 : 0;
    const where = `position:absolute;top:0;left:${left}px;width:${isFrozen ? 120 : 500 - left}px;`;
    if (!isCards) {
      const holder = add(head, "div", { style: `${where}overflow:hidden` });
      const row = newRow(columns, true);
      for (const at of hidden) row.children[at].style.visibility = "hidden";
      (isTable ? add(add(holder, "table", { style: `width:${columns.length * 120}px` }), "thead") : holder).append(row);
    }
    const isNative = !isFrozen && traits.scroller !== "hidden" && spacer !== "scrollbar" && spacer !== "wheel";
    const style = onPage ? "" : `${where}height:${VIEW}px;overflow:hidden ${isNative ? "auto" : "hidden"}`;
    boxes.push(add(main, "div", { style: `${style};overflow-anchor:none` }));
    return pane(boxes.at(-1), columns, hidden);
  });
  let scroller = onPage ? document.scrollingElement : boxes[0];
  if (spacer === "scrollbar") {
    scroller = add(main, "div", { style: `position:absolute;left:500px;width:18px;height:${VIEW}px;overflow-y:scroll` });
    add(scroller, "div", { style: `height:${tops.at(-1)}px;width:1px` });
  }
  let wheeled = traits.start * (tops.at(-1) - VIEW);
  const loaded = new Set([0]);
  const asked = new Set([0]);
  const isLoaded = (n) => traits.transport === "inline" || loaded.has(Math.floor(n / BLOCK));
  const textsOf = (n) => (isLoaded(n) ? data[n] : names.map((_, at) => (!at && traits.placeholder === "words" ? "Loading…" : "")));
  function draw() {
    const offset = spacer === "wheel" ? wheeled : onPage ? -main.getBoundingClientRect().top : scroller.scrollTop;
    const view = onPage ? innerHeight : boxes[0].clientHeight;
    const first = Math.max(Math.min(tops.findLastIndex((top) => top <= offset), data.length - 1) - overscan, 0);
    const end = Math.min(tops.findLastIndex((top) => top < offset + view) + 1 + overscan, data.length);
    for (let n = first; n < end; n++) {
      const block = Math.floor(n / BLOCK);
      if (!isLoaded(n) && !asked.has(block) && asked.add(block)) load().then(() => (loaded.add(block), draw()));
    }
    const isWaiting = !isLoaded(first) || !isLoaded(end - 1);
    if (isWaiting && traits.placeholder === "nothing") return;
    for (const show of shows) show(first, end, offset, textsOf);
    if (boxes[1]) boxes[1].scrollTop = scroller.scrollTop;
    window.isReady = !isWaiting;
  }
  const redraw = timed(draw);
  (onPage ? window : scroller).addEventListener("scroll", () => {
    if (boxes[1]) boxes[1].scrollTop = scroller.scrollTop;
    redraw();
  });
  if (spacer === "wheel") {
    main.addEventListener("wheel", (event) => {
      event.preventDefault();
      wheeled = Math.min(Math.max(wheeled + event.deltaY, 0), tops.at(-1) - VIEW);
      redraw();
    });
  } else new ResizeObserver(redraw).observe(boxes[0]);
  document.documentElement.style.overflowAnchor = "none";
  draw();
  if (spacer !== "wheel") scroller.scrollTop = wheeled;
  draw();
}

function feed() {
  const onPage = traits.scroller === "page";
  const box = add(outermost(), "div", onPage ? {} : { style: `height:${VIEW}px;overflow:auto` });
  const body = plainList(box);
  const sentinel = traits.trigger === "sentinel" && add(box, "div", { style: "height:1px" });
  const spinner = add(box, "progress", { hidden: "" });
  const observer = /sentinel|last/.test(traits.trigger)
    && new IntersectionObserver((entries) => entries.at(-1).isIntersecting && more());
  let [count, isBusy, heardAt] = [0, false, -Infinity];
  function show(until) {
    if (traits.recycling === "rebuild") body.replaceChildren();
    for (count = body.children.length; count < Math.min(until, data.length); count++) body.append(filledRow(count));
    if (!observer) return;
    observer.disconnect();
    observer.observe(sentinel || body.lastChild);
  }
  async function more() {
    if (isBusy || count === data.length) return;
    [isBusy, spinner.hidden] = [true, !traits.spinner];
    const hasCome = await load(traits.fails && count > traits.size + 10);
    spinner.hidden = true;
    if (hasCome) show(count + traits.size);
    isBusy = !hasCome;
  }
  const scroller = onPage ? document.scrollingElement : box;
  if (!observer) {
    const check = () => {
      // Such a throttle drops the events that come too soon after another.
      if (traits.trigger === "throttle" && performance.now() - heardAt < 150) return;
      heardAt = performance.now();
      if (scroller.scrollTop + scroller.clientHeight > scroller.scrollHeight - 100) more();
    };
    (onPage ? window : box).addEventListener("scroll", traits.trigger === "wrapped" ? debounced(check, 100) : check);
  }
  show(onPage ? 24 : traits.size);
  window.isReady = true;
}

function pager() {
  const { control, label, size, end } = traits;
  const above = add(app, "div");
  const body = plainList(add(app, "div"));
  const foot = () => add(add(add(body.parentNode, "tfoot"), "tr"), "td", { colspan: names.length });
  const bar = traits.place === "above" ? above : traits.place === "foot" ? foot() : add(app, "div");
  const pages = Math.ceil(data.length / size);
  const icon = `<svg width=12 height=12 aria-hidden=true><path d="M2 0l8 6-8 6"/></svg>`;
  function show(page) {
    const [first, last] = [control === "more" ? 0 : page * size, Math.min((page + 1) * size, data.length)];
    if (traits.recycling === "rebuild") body.replaceChildren();
    while (body.children.length > last - first) body.lastChild.remove();
    for (let n = first; n < last; n++) {
      fill(body.children[n - first] ?? body.appendChild(filledRow(n)), n, everyColumn);
    }
    const of = control === "german" ? "von" : "of";
    const [back, on] = {
      words: ["Previous", "Next"],
      german: ["Zurück", "Weiter"],
      icons: [icon, icon],
      numbers: [page || "", page + 2],
      more: ["", "Show more"],
    }[control];
    const where = {
      none: control === "numbers" ? `<b>${page + 1}</b>` : "",
      range: `<span>${first + 1}–${last} ${of} ${data.length}</span>`,
      page: `<span>${control === "german" ? "Seite" : "Page"} ${page + 1} ${of} ${pages}</span>`,
      field: `<input size=2 value=${page + 1}> / ${pages}`,
    }[label];
    bar.innerHTML = `${back && `<button ${page ? "" : "disabled"}>${back}</button>`} ${where} <button id=next>${on}</button>`;
    const next = bar.lastChild;
    if (page + 1 < pages) next.onclick = async () => (await load(traits.fails && page === 1)) && show(page + 1);
    else if (end === "removed" || control === "numbers") next.remove();
    else if (end === "disabled") next.disabled = true;
    else if (end === "aria") next.ariaDisabled = true;
  }
  show(0);
  window.isReady = true;
}

({ grid, feed, pager })[traits.kind]();

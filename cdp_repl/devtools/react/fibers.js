// Reads React's fibers. It runs in the page's own world, where they are, but adds no global:
// Python holds the object that this function returns.
(function (nextId) {
  "use strict";
  const MAX_COMPONENTS = 50000;
  const MAX_DEPTH = 4;
  const MAX_ITEMS = 30;
  const MAX_TEXT = 500;
  // React's work tags, and the flag that it sets on a component whose code it ran.
  const [FUNCTION, CLASS, HOST, CONSUMER, PROVIDER, FORWARD_REF] = [0, 1, 5, 9, 10, 11];
  const [SUSPENSE, MEMO_WRAPPER, MEMO] = [13, 14, 15];
  const PERFORMED_WORK = 1;
  const KINDS = {
    [FUNCTION]: "function",
    [CLASS]: "class",
    [FORWARD_REF]: "forwardRef",
    [MEMO]: "memo",
    [PROVIDER]: "provider",
    [CONSUMER]: "consumer",
    [SUSPENSE]: "suspense",
  };
  const RUNS_CODE = new Set([FUNCTION, CLASS, FORWARD_REF, MEMO]);
  const ids = new WeakMap();
  let recording = null;

  const contextName = (context) => (context._context ?? context).displayName || "Context";
  const typeName = (type) => type?.displayName || type?.name || (type?.render && typeName(type.render));
  const isWrapped = (fiber) => fiber.return?.tag === MEMO_WRAPPER;

  function nameOf(fiber) {
    if (fiber.tag === SUSPENSE) return "Suspense";
    if (fiber.tag === PROVIDER) return `${contextName(fiber.type)}.Provider`;
    if (fiber.tag === CONSUMER) return `${contextName(fiber.type)}.Consumer`;
    const outer = isWrapped(fiber) ? fiber.return : fiber;
    const name = outer.elementType?.displayName || typeName(fiber.type);
    return typeof name === "string" && name ? name : "Anonymous";
  }

  // A component has two fibers, which take turns at being the current one.
  function idOf(fiber) {
    if (!ids.has(fiber)) ids.set(fiber, ids.get(fiber.alternate) ?? nextId++);
    return ids.get(fiber);
  }

  // Python asks where a function is defined by its index in `functions`.
  const [functions, codes] = [[], new Map()];
  function codeOf(fiber) {
    const code = RUNS_CODE.has(fiber.tag) && (fiber.type.render ?? fiber.type);
    if (typeof code !== "function") return null;
    if (!codes.has(code)) codes.set(code, functions.push(code) - 1);
    return codes.get(code);
  }

  const summary = (fiber) => ({
    id: idOf(fiber),
    name: nameOf(fiber),
    code: codeOf(fiber),
    kind: isWrapped(fiber) ? "memo" : KINDS[fiber.tag],
    key: (isWrapped(fiber) ? fiber.return : fiber).key,
  });

  function roots() {
    const found = new Set();
    const scopes = [document];
    for (const scope of scopes) {
      for (const node of [scope, ...scope.querySelectorAll("*")]) {
        if (node.shadowRoot) scopes.push(node.shadowRoot);
        const key = Object.keys(node).find((name) => name.startsWith("__reactContainer$"));
        if (key && node[key]) found.add(node[key].stateNode.current);
      }
    }
    return [...found];
  }

  // Depth first and without recursion. `enter` says whether to go on to a fiber's children.
  function walk(top, enter) {
    const pending = [[top, 0]];
    while (pending.length) {
      const [fiber, depth] = pending.pop();
      if (fiber.sibling && fiber !== top) pending.push([fiber.sibling, depth]);
      if (enter(fiber, depth) !== false && fiber.child)
        pending.push([fiber.child, depth + (fiber.tag in KINDS)]);
    }
  }

  function elementText(element) {
    const id = element.getAttribute("id");
    return `<${element.localName}${id ? ` id="${id}"` : ""}>`;
  }

  // A value as JSON of a bounded size. It calls no getter.
  function plain(value, parents = []) {
    const type = typeof value;
    if (type === "string") return value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value;
    if (value === null || type === "boolean" || Number.isFinite(value)) return value;
    if (type === "function") return `ƒ ${value.name}()`;
    if (type !== "object") return String(value);
    if (value instanceof Element) return elementText(value);
    if (value instanceof Date || value instanceof RegExp || value instanceof Error) return String(value);
    if (typeof value.$$typeof === "symbol" && "props" in value)
      return `<${typeof value.type === "string" ? value.type : typeName(value.type) || "Anonymous"} />`;
    if (parents.includes(value)) return "[Circular]";
    const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
    if (parents.length >= MAX_DEPTH) return isList ? "[…]" : "{…}";
    const all = isList ? [...value] : Object.keys(value);
    const [shown, more] = [all.slice(0, MAX_ITEMS), all.length - MAX_ITEMS];
    const inner = (item) => plain(item, [...parents, value]);
    if (isList) return [...shown.map(inner), ...(more > 0 ? [`… ${more} more`] : [])];
    const entries = shown.map((name) => {
      const property = Object.getOwnPropertyDescriptor(value, name);
      return [name, "value" in property ? inner(property.value) : "(...)"];
    });
    return Object.fromEntries(more > 0 ? [...entries, ["…", `${more} more`]] : entries);
  }

  function* chain(first) {
    for (let link = first; link; link = link.next) yield link;
  }

  const hooksOf = (fiber) =>
    RUNS_CODE.has(fiber.tag) && fiber.tag !== CLASS ? [...chain(fiber.memoizedState)] : [];
  const contextsOf = (fiber) => [...chain(fiber.dependencies?.firstContext)];

  // Only a development build names its hooks, so they are told apart by what they store.
  function describeHook({ memoizedState: state, queue }) {
    if (queue) return { kind: "getSnapshot" in queue ? "Store" : "State", value: plain(state) };
    if (Array.isArray(state)) {
      return { kind: typeof state[0] === "function" ? "Callback" : "Memo", value: plain(state[0]) };
    }
    if (state && typeof state === "object") {
      if ("create" in state) return { kind: "Effect", value: plain(state.deps) };
      if ("current" in state) return { kind: "Ref", value: plain(state.current) };
    }
    return { kind: "Other", value: plain(state) };
  }

  function tree() {
    const [tops, components] = [roots(), []];
    let total = 0;
    for (const top of tops) {
      walk(top, (fiber, depth) => {
        if (fiber.tag in KINDS && ++total <= MAX_COMPONENTS) components.push({ ...summary(fiber), depth });
      });
    }
    return { roots: tops.length, components, total, nextId };
  }

  function inspect(id) {
    let found, element;
    for (const top of roots()) {
      walk(top, (fiber) => {
        if ((ids.get(fiber) ?? ids.get(fiber.alternate)) === id) found = fiber;
        return !found;
      });
    }
    if (!found) return null;
    walk(found, (fiber) => {
      if (fiber.tag === HOST) element ??= fiber.stateNode;
      return !element;
    });
    const parents = [];
    for (let fiber = found.return; fiber; fiber = fiber.return) {
      if (RUNS_CODE.has(fiber.tag)) parents.unshift({ name: nameOf(fiber), code: codeOf(fiber) });
    }
    const contexts = new Map(contextsOf(found).map((each) => [each.context, each.memoizedValue]));
    return {
      ...summary(found),
      props: plain(found.memoizedProps ?? {}),
      state: found.tag === CLASS ? plain(found.memoizedState) : null,
      hooks: hooksOf(found).map(describeHook),
      contexts: [...contexts].map(([each, value]) => ({ name: contextName(each), value: plain(value) })),
      parents,
      element: element ? elementText(element) : null,
    };
  }

  function causes(fiber, before) {
    const [props, old] = [fiber.memoizedProps ?? {}, before.memoizedProps ?? {}];
    const changed = Object.keys({ ...old, ...props }).filter((name) => !Object.is(props[name], old[name]));
    const differ = (read, value) => {
      const earlier = read(before);
      return read(fiber).some((each, index) => earlier[index] && !Object.is(value(each), value(earlier[index])));
    };
    const state =
      fiber.tag === CLASS
        ? fiber.memoizedState !== before.memoizedState
        : differ(hooksOf, (hook) => hook.queue && hook.memoizedState);
    const found = [
      ...(state ? ["state"] : []),
      ...(differ(contextsOf, (each) => each.memoizedValue) ? ["context"] : []),
      ...changed.map((name) => `props.${name}`),
    ];
    return found.length ? found : [fiber.memoizedProps === before.memoizedProps ? "forced" : "parent"];
  }

  function count(root, { byType }) {
    walk(root.current, (fiber) => {
      const before = fiber.alternate;
      if (RUNS_CODE.has(fiber.tag) && (!before || fiber.flags & PERFORMED_WORK)) {
        if (!byType.has(fiber.type)) {
          byType.set(fiber.type, { name: nameOf(fiber), code: codeOf(fiber), mounts: 0, rerenders: 0, selfMs: null, causes: {} });
        }
        const row = byType.get(fiber.type);
        row[before ? "rerenders" : "mounts"]++;
        if ("selfBaseDuration" in fiber) row.selfMs += fiber.selfBaseDuration;
        for (const cause of before ? causes(fiber, before) : []) row.causes[cause] = (row.causes[cause] ?? 0) + 1;
      }
      // Children that React passed over are the same fibers, with the flags of an earlier commit.
      return fiber.child !== before?.child;
    });
  }

  function start() {
    const hook = window.__REACT_DEVTOOLS_GLOBAL_HOOK__;
    if (recording) return "running";
    if (!hook?.renderers?.size) return roots().length ? "no hook" : "no React";
    const original = hook.onCommitFiberRoot;
    const own = (recording = { commits: 0, byType: new Map() });
    const listener = function (rendererId, root) {
      if (recording === own) {
        own.commits++;
        count(root, own);
      }
      return original?.apply(this, arguments);
    };
    hook.onCommitFiberRoot = listener;
    own.restore = () => {
      if (hook.onCommitFiberRoot === listener) hook.onCommitFiberRoot = original;
    };
    return "started";
  }

  function stop() {
    if (!recording) return null;
    const { commits, byType, restore } = recording;
    restore();
    recording = null;
    return { commits, components: [...byType.values()] };
  }

  return { tree, inspect, start, stop, functions };
})

// React reports each commit to this global, if it is there when React loads. It does nothing
// until `react renders start` listens, and gives way to the React DevTools extension's own.
if (!Object.hasOwn(window, "__REACT_DEVTOOLS_GLOBAL_HOOK__")) {
  const renderers = new Map();
  const hook = {
    renderers,
    supportsFiber: true,
    inject: (renderer) => renderers.set(renderers.size + 1, renderer).size,
    onCommitFiberRoot() {},
    onCommitFiberUnmount() {},
  };
  Object.defineProperty(window, "__REACT_DEVTOOLS_GLOBAL_HOOK__", {
    value: hook,
    configurable: true,
    writable: true,
  });
}

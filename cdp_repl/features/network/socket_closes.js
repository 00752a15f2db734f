// The protocol reports that a WebSocket closed, but only the page hears the code and the reason.

/** @param {string} binding */
export function reportCloses(binding) {
  const report = Reflect.get(globalThis, binding);
  if (!report) return;
  Reflect.deleteProperty(globalThis, binding);
  const { construct, apply } = Reflect;
  const { addEventListener } = EventTarget.prototype;
  const { prototype } = WebSocket;
  prototype.constructor = globalThis.WebSocket = new Proxy(WebSocket, {
    construct(target, args, newTarget) {
      const socket = construct(target, args, newTarget);
      /** @param {CloseEvent} event */
      const closed = (event) => event.isTrusted && report(`${event.code} ${socket.url} ${event.reason}`);
      apply(addEventListener, socket, ["close", closed]);
      return socket;
    },
  });
}

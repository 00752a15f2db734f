// Links that are asked of the kernel each time that they are drawn.

/** @typedef {{on(name: string, listener: (addresses: string[]) => void): void, send(message: object): void}} Model */

/** @param {string} href */
function linkTo(href) {
  const link = Object.assign(document.createElement("a"), { href, target: "_blank", rel: "noreferrer" });
  link.textContent = `Open ${href.split("?")[0]} in a new tab`;
  link.style.cssText = "display: block; width: fit-content; color: var(--jp-content-link-color, LinkText)";
  return link;
}

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  model.on("msg:custom", (addresses) => el.replaceChildren(...addresses.map(linkTo)));
  model.send({});
}

export default { render };

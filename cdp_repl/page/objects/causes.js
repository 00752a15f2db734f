// Runs in the page's own world, and reads no getter.

/**
 * What an error's `cause` and `errors` lead to, as [label, value, label, value, ...].
 * A label begins with the indent that it is shown with.
 * @this {object}
 */
export function causes() {
  const MAX_SHOWN = 20;
  /** @type {unknown[]} */
  const found = [];
  /** @type {unknown[]} */
  const seen = [this];
  /** @param {object} owner @param {string | number} key */
  const own = (owner, key) => Object.getOwnPropertyDescriptor(owner, key)?.value;

  /** @param {string} indent @param {string} label @param {unknown} value */
  const add = (indent, label, value) => {
    if (found.length >= 2 * MAX_SHOWN) {
      if (found.length === 2 * MAX_SHOWN) found.push(`${indent}…`, "and more");
    } else if (!value || typeof value !== "object") {
      found.push(indent + label, value);
    } else if (seen.includes(value)) {
      found.push(indent + label, "[shown above]");
    } else {
      seen.push(value);
      found.push(indent + label, value);
      visit(value, indent);
    }
  };

  /** @param {object} error @param {string} indent */
  const visit = (error, indent) => {
    const errors = own(error, "errors");
    for (let at = 0; Array.isArray(errors) && at < errors.length && at <= MAX_SHOWN; at++) {
      add(`${indent}  `, `Error ${at + 1} of ${errors.length}:`, own(errors, at));
    }
    if (own(error, "cause") !== undefined) add(indent, "Caused by:", own(error, "cause"));
  };

  visit(this, "");
  return found;
}

/** A step that can never match. Its `cause` tells Python which, and why. */
export class BadStep extends Error {
  /** @param {Record<string, unknown>} cause */
  constructor(cause) {
    super("", { cause });
  }
}

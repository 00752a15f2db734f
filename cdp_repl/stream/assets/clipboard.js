// Copy and cut happen in the driven browser. This brings their text to the viewer's own clipboard.

export class ViewersClipboard {
  #unanswered = 0;
  #isBehind = false;

  /** @param {(error: {message: string, hint: string}) => void} complain */
  constructor(complain) {
    this.complain = complain;
  }

  /**
   * An input message as it is to be sent, if at all. A paste must not insert older text than the last copy.
   * @param {{clipboard?: string, text?: string}} message
   */
  marked(message) {
    if (message.clipboard === "copy") this.#unanswered++;
    const isCurrent = !this.#unanswered && !this.#isBehind;
    if (message.clipboard !== "paste") return message;
    if (!isCurrent) return { ...message, clipboard: "paste_copied" };
    return message.text ? message : null;
  }

  /** The person has gone elsewhere, and may copy something there. */
  forget() {
    [this.#unanswered, this.#isBehind] = [0, false];
  }

  /** @param {{text: string | null}} answer Null if nothing was selected. */
  async copied({ text }) {
    if (text !== null) {
      this.#isBehind = !(await writeToClipboard(text));
      const hint = "Pasting in this view still gives the text.";
      if (this.#isBehind) this.complain({ message: "This browser keeps the view from your clipboard.", hint });
    }
    this.#unanswered = Math.max(0, this.#unanswered - 1);
  }
}

/** @param {string} text */
async function writeToClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`, and a frame may be denied it.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("copy", fill, true);
    const isWritten = document.execCommand("copy");
    removeEventListener("copy", fill, true);
    return isWritten;
  }
}

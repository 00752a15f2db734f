// Files from the viewer's machine, in parts that each fit a message.

const PART_BYTES = 512 * 1024;

/** @param {Blob} blob @returns {Promise<string>} */
const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** One part is on its way at a time, so input and frames pass between them. */
export class FileSender {
  #part = 0;
  #received = () => {};

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {{part: number}} message */
  acknowledge({ part }) {
    if (part === this.#part) this.#received();
  }

  /**
   * Gives the count of the bytes that have arrived, after each part.
   * @param {File[]} files
   * @param {AbortSignal} signal
   */
  async *transfer(files, signal) {
    let sent = 0;
    for (const [index, file] of files.entries()) {
      for (let start = 0; start < file.size; start += PART_BYTES) {
        const part = file.slice(start, start + PART_BYTES);
        const data = await base64Of(part);
        if (signal.aborted) return;
        this.send({ type: "file_part", part: ++this.#part, index, data });
        await new Promise((resolve) => (this.#received = () => resolve(null)));
        yield (sent += part.size);
      }
    }
  }
}

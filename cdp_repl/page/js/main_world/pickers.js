// Answers the File System Access pickers during one `upload` or `download`. It runs in the page's own world.
// The page gets handles on files in memory. Given `files`, it answers showOpenFilePicker; else showSaveFilePicker.

(/** @param {FileList | null} files */ (files) => {
  const SINK = Symbol.for("cdp_repl.sink");
  const state = {
    /** @type {{multiple: boolean} | null} What showOpenFilePicker was asked for. */
    opened: null,
    /** @type {File | null} */
    saved: null,
    savedAt: 0,
    writers: 0,
    aborted: false,
  };
  /** @type {(() => void)[]} */
  const undo = [];

  /** @param {object} owner @param {string} name @param {Function} standIn */
  function replace(owner, name, standIn) {
    const original = Reflect.get(owner, name);
    if (!original) return;
    Reflect.set(owner, name, standIn);
    undo.push(() => Reflect.get(owner, name) === standIn && Reflect.set(owner, name, original));
  }

  /** @param {object} target @param {Record<string, unknown>} members */
  function define(target, members) {
    // Methods are not enumerable, so that a page can still clone the handle into IndexedDB.
    for (const [name, value] of Object.entries(members)) {
      Object.defineProperty(target, name, { value, enumerable: typeof value === "string" });
    }
    return target;
  }

  /** @param {Blob} content @param {(content: Blob) => void} closed @param {() => void} aborted */
  function writableOf(content, closed, aborted) {
    let position = 0;
    /** @param {number} size */
    const resized = (size) => new Blob([content.slice(0, size), new Uint8Array(Math.max(size - content.size, 0))]);
    /** @param {FileSystemWriteChunkType} chunk */
    function write(chunk) {
      const isCommand = typeof chunk === "object" && !(chunk instanceof Blob) && "type" in chunk;
      const command = /** @type {WriteParams} */ (isCommand ? chunk : { type: "write", data: chunk });
      if (command.type === "truncate") {
        content = resized(command.size ?? 0);
        position = Math.min(position, content.size);
        return;
      }
      position = command.position ?? position;
      if (command.type === "seek") return;
      const data = new Blob([command.data ?? ""]);
      content = new Blob([resized(position), data, content.slice(position + data.size)]);
      position += data.size;
    }
    const stream = new WritableStream({ write, close: () => closed(content), abort: aborted });
    /** @param {FileSystemWriteChunkType} chunk */
    function send(chunk) {
      const writer = stream.getWriter();
      const written = writer.write(chunk);
      writer.releaseLock();
      return written;
    }
    return define(stream, {
      write: send,
      seek: (/** @type {number} */ position) => send({ type: "seek", position }),
      truncate: (/** @type {number} */ size) => send({ type: "truncate", size }),
    });
  }

  /** @param {File} file */
  function handleOf(file) {
    const handle = Object.create(FileSystemFileHandle.prototype);
    /** @param {FileSystemCreateWritableOptions} [options] */
    async function createWritable(options) {
      // A page keeps its handle for "Save". Outside a `download` the bytes would go nowhere, so it is refused.
      /** @type {typeof state | undefined} */
      const sink = Reflect.get(Reflect.get(window, "showSaveFilePicker") ?? {}, SINK);
      if (!sink) throw new DOMException("The file can be written only during `download`.", "NotAllowedError");
      sink.writers++;
      /** @param {Blob} content */
      const closed = (content) => {
        sink.saved = file = new File([content], file.name, { type: file.type });
        sink.savedAt = performance.now();
        sink.writers--;
      };
      return writableOf(options?.keepExistingData ? file : new Blob(), closed, () => (sink.aborted = true));
    }
    return define(handle, {
      kind: "file",
      name: file.name,
      createWritable,
      getFile: async () => file,
      isSameEntry: async (/** @type {unknown} */ other) => other === handle,
      queryPermission: async () => "granted",
      requestPermission: async () => "granted",
    });
  }

  if (files) {
    replace(window, "showOpenFilePicker", async (/** @type {{multiple?: boolean} | undefined} */ options) => {
      state.opened = { multiple: Boolean(options?.multiple) };
      if (!files.length || (files.length > 1 && !options?.multiple))
        throw new DOMException("The user aborted a request.", "AbortError");
      return [...files].map(handleOf);
    });
  } else {
    /** @param {{suggestedName?: string}} [options] */
    const save = async (options) => handleOf(new File([], options?.suggestedName || "download"));
    replace(window, "showSaveFilePicker", Object.assign(save, { [SINK]: state }));
    // A page may revoke the address of a file as soon as a viewer has it.
    const revoke = URL.revokeObjectURL;
    replace(URL, "revokeObjectURL", (/** @type {string} */ url) => undo.push(() => revoke(url)));
  }

  return {
    opened: () => state.opened,
    /** A page may write a file more than once, and first of all empty. */
    progress() {
      const { saved, savedAt, writers, aborted } = state;
      const isDone = saved && !writers && performance.now() - savedAt > (saved.size ? 100 : 1500);
      return { name: isDone ? saved.name : null, writing: writers > 0, aborted };
    },
    saved: () => state.saved,
    restore: () => undo.splice(0).forEach((step) => step()),
  };
});

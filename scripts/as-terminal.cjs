// Lets the build's trial start of the game draw its full screen into a pipe. No key can come, so it ends there.
const { PassThrough } = require("node:stream");

const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });
Object.defineProperty(process, "stdin", { value: keyboard });
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });

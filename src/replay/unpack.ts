import { Gunzip, gzipSync, strFromU8 } from "fflate";
import { FORMAT } from "./format.ts";

/** Deflate packs about 1,000 to 1 at best, so no piece unpacks to more than a few megabytes. */
const PIECE = 4096;
const TRAILER = 8;
/** No packer writes this much that unpacks to nothing, and fflate slows down on it without end. */
const MOST_WITHOUT_OUTPUT = 32 * PIECE;

const isGzip = (file: Uint8Array): boolean => file[0] === 0x1f && file[1] === 0x8b;

/** Unpacks until there are more than `most` bytes, or the file ends or breaks. */
function inflate(file: Uint8Array, most: number): { chunks: Uint8Array[]; size: number; broke: boolean } {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let withoutOutput = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    if (chunk.length > 0) withoutOutput = 0;
  });
  // A replay is one gzip member.
  stream.onmember = () => {
    throw new RangeError("A second member");
  };
  try {
    for (let at = 0; at < file.length && size <= most && withoutOutput < MOST_WITHOUT_OUTPUT; at += PIECE) {
      withoutOutput += PIECE;
      stream.push(file.subarray(at, at + PIECE), at + PIECE >= file.length);
    }
  } catch {
    // What came out before the break still tells what the file was.
    return { chunks, size, broke: true };
  }
  return { chunks, size, broke: withoutOutput >= MOST_WITHOUT_OUTPUT };
}

function join(chunks: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** `whole` says whether the text agrees with the length and checksum that end the file. `null` past `most` bytes. */
export function unpack(file: Uint8Array, most: number): { text: string; whole: boolean } | null {
  const { chunks, size, broke } = inflate(file, most);
  if (size > most) return null;
  const bytes = join(chunks, size);
  // fflate never reads a trailer, but it writes one.
  const trailer = gzipSync(bytes, { level: 0 }).subarray(-TRAILER);
  const whole = !broke && trailer.every((byte, at) => byte === file[file.length - TRAILER + at]);
  return { text: strFromU8(bytes), whole };
}

/** Whether a file is meant as a replay, sound or not. It reads only the start. */
export function isReplay(file: Uint8Array): boolean {
  if (!isGzip(file)) return false;
  const { chunks, size } = inflate(file.subarray(0, 2 * PIECE), 0);
  const start = strFromU8(join(chunks, size).subarray(0, 64));
  // One that is cut off within its first words can be nothing else that the game reads.
  return start.includes(FORMAT) || (file.length < PIECE && `{"format":"${FORMAT}`.startsWith(start));
}

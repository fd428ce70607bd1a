import { constants, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { countNested, REPLAY_LIMITS, sealOf } from "../../src/replay/format.ts";
import { createPlayer } from "../../src/replay/player.ts";
import { readReplay } from "../../src/replay/read.ts";
import { isReplay } from "../../src/replay/unpack.ts";
import { planFor, play, record } from "../bots/games.ts";
import { forge, sealed, textOf } from "./forge.ts";

const words = { en: { "enemy.mole.name": "Mole" }, bn: { "enemy.mole.name": "ছুঁচো" } };
const seed = `অনন্যা \ud800 ${"long ".repeat(1500)}`;
const { file } = record("classic", (await play(planFor("classic", { seed }), "basic")).parts, words);
const [header, firstFrame] = textOf(file).split("\n");

const problemOf = (bytes: Uint8Array) => readReplay(bytes).errors[0]?.code.replace("bots.replay.", "");

test("a replay keeps its seed as typed and none of a pack's words that it does not show", () => {
  const replay = readReplay(file).value!;
  expect(replay.frames[0]?.setup?.seed).toBe(seed);
  expect(replay.words).toEqual({ en: {}, bn: {} });
});

test("only a replay is taken for one", () => {
  expect(isReplay(file)).toBe(true);
  for (const other of [new Uint8Array(), Buffer.from('{"accounts":[]}'), gzipSync("Some other text")]) {
    expect(isReplay(other)).toBe(false);
    expect(problemOf(other)).toBe("not-one");
  }
});

test("a file cut at any length, or with anything added, is refused", () => {
  for (let length = 2; length < file.length; length += length < 200 || length > file.length - 20 ? 1 : 7) {
    expect(problemOf(file.subarray(0, length)), `${length} bytes`).toBe("broken");
  }
  expect(problemOf(Buffer.concat([file, file]))).toBe("broken");
  expect(problemOf(Buffer.concat([file, Buffer.from("more")]))).toBe("broken");
});

test("a changed byte is refused, anywhere past the ten that gzip keeps for notes", () => {
  for (let at = 10; at < file.length; at += at < file.length - 20 ? 5 : 1) {
    const changed = file.slice();
    changed[at]! ^= 0xff;
    expect(readReplay(changed).value, `byte ${at}`).toBeNull();
  }
});

test("a file that was unpacked, edited and packed again is refused", () => {
  expect(problemOf(gzipSync(textOf(file)))).toBeUndefined();
  expect(problemOf(gzipSync(textOf(file).replace('"level":1', '"level":2')))).toBe("edited");
  expect(problemOf(gzipSync(`${header}\n${firstFrame}\n`))).toBe("edited");
});

test("a newer format is named as such", () => {
  expect(readReplay(gzipSync('{"format":"marcel-replay","version":2}\n?')).errors).toEqual([
    { code: "bots.replay.newer", values: { version: 2, known: 1 } },
  ]);
});

const STEP = '{"command":{"type":"a"}}\n';
const START = `${header}\n${firstFrame}\n`;
const padded = (length: number) => `${STEP.trim().padEnd(length)}\n`;

/** Digits that pack to about half, and then a name in the gzip header that makes up the size. */
function ofFileBytes(size: number): Uint8Array {
  const line = (repeats: number) => `{"command":{"type":"a"},"a":"${"0123456789abcdef".repeat(repeats)}"}\n`;
  const packed = (repeats: number) => {
    const lines = START + line(repeats).repeat(5);
    return gzipSync(lines + sealOf(lines), { strategy: constants.Z_HUFFMAN_ONLY });
  };
  const short = packed(Math.floor((200_000 * (size - 2000)) / packed(200_000).length));
  short[3] = 8;
  return Buffer.concat([
    short.subarray(0, 10),
    Buffer.alloc(size - short.length - 1, "a"),
    Buffer.of(0),
    short.subarray(10),
  ]);
}

function ofTextBytes(size: number): Uint8Array {
  const start = START + padded(REPLAY_LIMITS.lineLength - 1).repeat(11);
  const left = size - Buffer.byteLength(start) - '{"seal":1234567890}\n'.length;
  // Most seals have ten digits, and another command gives another seal.
  for (const type of "abcdefghijklmnop") {
    const lines = start + padded(left - 1).replace('"a"', `"${type}"`);
    if (Buffer.byteLength(lines + sealOf(lines)) === size) return sealed(lines);
  }
  throw new Error("No seal had ten digits");
}

function ofFrames(count: number): Uint8Array {
  const whole = `${JSON.stringify({ command: { type: "a" }, view: JSON.parse(firstFrame!).view })}\n`;
  return sealed(START + Array.from({ length: count - 1 }, (_, at) => (at % 250 === 249 ? whole : STEP)).join(""));
}

function ofNested(count: number): Uint8Array {
  const line = (lists: number) => `{"command":{"type":"a"},"a":[${Array(lists - 3).fill("[]")}]}\n`;
  return sealed(START + line(1_000_000).repeat(2) + line(count - 2_000_000 - countNested(firstFrame!)));
}

test.each([
  ["fileBytes", "too-large", ofFileBytes],
  ["textBytes", "unpacks-too-large", ofTextBytes],
  ["lineLength", "bad-line", (length: number) => sealed(START + padded(length))],
  ["frames", "too-long", ofFrames],
  ["nested", "bad-line", ofNested],
] as const)("a file may be at the limit of %s, and one more is %s", { tags: "slow" }, (limit, problem, fileOf) => {
  expect(problemOf(fileOf(REPLAY_LIMITS[limit]))).toBeUndefined();
  expect(problemOf(fileOf(REPLAY_LIMITS[limit] + 1))).toBe(problem);
});

test("a file made to be slow or large to read is refused", () => {
  const endlessName = Buffer.concat([Buffer.from([0x1f, 0x8b, 8, 8, 0, 0, 0, 0, 0, 3]), Buffer.alloc(7_000_000, "a")]);
  expect(problemOf(Buffer.concat([file, endlessName]))).toBe("broken");
  expect(problemOf(sealed(`${START}{"command":{"type":"a"},"events":[${"0,".repeat(150_000)}0]}\n`))).toBe("bad-line");
  expect(problemOf(sealed(`${START}{"command":{"type":"a"},"a":${"[".repeat(3_100_000)}}\n`))).toBe("bad-line");
});

test.each([
  ["a last frame that no command led to", (_, frames) => frames.splice(1, Infinity, { delta: { status: "won" } }), 3],
  ["a kind of game that there is not", (head) => (head.kind = "chess"), 1],
  ["words that are not texts", (head) => (head.words = { en: { a: {} } }), 1],
  ["no frames", (_, frames) => frames.splice(0), 2],
  ["no set-up", (_, frames) => delete frames[0].setup, 2],
  ["a map a billion cells wide", (_, frames) => (frames[0].view.map.width = 1e9), 2],
  ["events that are not a list", (_, frames) => (frames[3].events = 7), 5],
  ["no key frame for too long", (_, frames) => frames.splice(1, Infinity, ...Array(300).fill({})), 258],
] as [string, (head: any, frames: any[]) => unknown, number][])(
  "a sealed file with %s names its line",
  (_, edit, line) => {
    expect(readReplay(forge(file, edit)).errors).toEqual([{ code: "bots.replay.bad-line", values: { line } }]);
  },
);

test("no frame, however it was written, throws in the reader or the player", () => {
  const key = fc.constantFrom("hero", "map", "options", "duel", "flight", "__proto__", "constructor");
  const nonsense = fc.tuple(fc.nat(), key, fc.jsonValue(), fc.constantFrom("delta", "view", "events", "ticks"));
  fc.assert(
    fc.property(nonsense, ([at, name, value, field]) => {
      const forged = forge(file, (_, frames) => {
        frames[at % frames.length][field] = at % 4 ? { [name]: value } : value;
      });
      const { value: replay, errors } = readReplay(forged);
      if (!replay) return void expect(errors).toHaveLength(1);
      const player = createPlayer(replay);
      while (player.playing) player.advance(400);
      expect(player.position).toBe(player.last);
      expect(Object.keys(Object.prototype)).toEqual([]);
    }),
  );
});

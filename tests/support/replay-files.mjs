// Replay files for tests: made by `arena sim`, and then damaged in every way that a reader must refuse.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { decode, encode } from "@msgpack/msgpack";
import { runProgram, temporaryFolder } from "./arena.mjs";

export const VERSION_OFFSET = 8;
const SIZE_OFFSET = 10;
const HEADER_BYTES = 14;
const CRC_BYTES = 4;
const MAX_BYTES = 8 << 20;

const folder = temporaryFolder();
let fileCount = 0;

/** The path of a new file with those contents. */
export function saved(contents) {
  const path = join(folder, `${++fileCount}.replay`);
  writeFileSync(path, contents);
  return path;
}

/** Plays a match with `arena sim`. `info` is what `arena replay info` says of its replay. */
export async function simulate(flags, script = "") {
  const path = saved("");
  const played = await runProgram("arena", [
    "sim",
    ...flags.split(" "),
    "--inputs",
    saved(script),
    "--save",
    path,
  ]);
  assert.equal(played.status, 0, played.stderr);
  const info = JSON.parse((await runProgram("arena", ["replay", "info", "--json", path])).stdout);
  return { path, file: readFileSync(path), info };
}

/** A gzip stream ends with the CRC-32 of its contents, and then their size. */
function crc32(bytes) {
  return gzipSync(bytes, { level: 0 }).subarray(-2 * CRC_BYTES, -CRC_BYTES);
}

function withBody(file, body) {
  const checked = Buffer.concat([file.subarray(0, HEADER_BYTES), body]);
  checked.writeUInt32LE(body.length, SIZE_OFFSET);
  return Buffer.concat([checked, crc32(checked)]);
}

export function fieldsOf(file) {
  return decode(file.subarray(HEADER_BYTES, -CRC_BYTES));
}

/** The replay with some keys changed, and a checksum to match. An undefined key is left out. */
export function rewritten(file, changes) {
  return withBody(file, encode({ ...fieldsOf(file), ...changes }, { ignoreUndefined: true }));
}

export function withByte(file, offset, value) {
  return Buffer.from(file).fill(value, offset, offset + 1);
}

/** Rows of a file, the cause that `arena` gives, and the cause that a page gives. It takes a match played out. */
export function damagesOf(file) {
  const fields = fieldsOf(file);
  const changed = (changes) => rewritten(file, changes);
  const middle = Math.floor(file.length / 2);
  const nearlyFull = MAX_BYTES - 4096;
  const unknownKey = Buffer.from([0x81, 0xa1, 0x78]);
  const longestList = Buffer.from([0xdd, 0xff, 0xff, 0xff, 0xff]);
  const nested = Buffer.alloc(nearlyFull, 0x91);
  const manyLists = Buffer.alloc(nearlyFull, Buffer.from([0xdc, 0xff, 0xff]));
  const tooMany = /claims more than 4096 values/;
  return [
    [Buffer.alloc(0), /not an Arena replay/, /not an Arena replay/],
    [Buffer.from("<html>"), /not an Arena replay/, /not an Arena replay/],
    [file.subarray(0, 9), /cut short/, /cut short/],
    [file.subarray(0, -1), /cut short/, /cut short/],
    [withByte(file, SIZE_OFFSET + 3, 0xff), /cut short/, /cut short/],
    [Buffer.concat([file, Buffer.of(0)]), /damaged: it has \d+ bytes/, /bytes after its end/],
    [Buffer.concat([file, Buffer.alloc(MAX_BYTES)]), /larger than the limit/, /larger than the limit/],
    [withByte(file, middle, file[middle] ^ 1), /checksum does not match/, /checksum does not match/],
    [withByte(file, VERSION_OFFSET, 2), /format version 2/, /format version 2/],
    [withBody(file, encode("text")), /damaged: expected a map/, /not a msgpack map/],
    [
      withBody(file, Buffer.concat([encode(fields), encode(0)])),
      /goes on after its map/,
      /not a msgpack map/,
    ],
    [withBody(file, Buffer.concat([unknownKey, longestList])), /damaged: .*ends too soon/, tooMany],
    [withBody(file, Buffer.concat([unknownKey, nested])), /damaged: .*deep/, tooMany],
    [withBody(file, Buffer.concat([unknownKey, manyLists])), /damaged: .*deep/, tooMany],
    [changed({ hashes: undefined }), /hashes is missing/, /"hashes" is missing/],
    [changed({ ticks: 2 ** 31 - 1 }), /more than such a match can have/, /claims 2147483647 ticks/],
    [changed({ ticks: fields.ticks + 1 }), /the match ends after/, /its match ends after/],
    [changed({ inputs: Buffer.of(0x80) }), /inputs are malformed/, /"inputs" is missing or malformed/],
    [
      changed({ inputs: Buffer.alloc(nearlyFull, 0x7f) }),
      /inputs are malformed/,
      /"inputs" is missing or malformed/,
    ],
    [changed({ inputs: Buffer.alloc(0) }), /after 300 ticks the state's hash/, /as recorded: at tick 300/],
    [changed({ winner: 1 - fields.winner }), /gives the winner as/, /not give the result/],
    [
      changed({ seats: [...fields.seats, fields.seats[0]] }),
      /seats does not agree/,
      /"(seats|inputs)" is missing/,
    ],
    [changed({ modules: [fields.engine] }), /modules does not agree/, /is not a fighter/],
    [changed({ descriptor: Buffer.of(2, 0) }), /descriptor is malformed/, /descriptor is malformed/],
    // A descriptor begins with twice the version of its rules.
    [
      changed({ rules: 50, descriptor: Buffer.of(100) }),
      /needs version 50 of the rules/,
      /another version of the rules/,
    ],
  ];
}

/** What `arena sim --json` says of a script, run by the command in the first line of `printed`. */
export async function playScript(printed, { script = printed, flags = [] } = {}) {
  const command = printed.split("\n")[0].split(" ").slice(2, -1);
  const played = await runProgram("arena", [...command, saved(script), ...flags, "--json"]);
  assert.equal(played.status, 0, played.stderr);
  return JSON.parse(played.stdout);
}

/** Reads a replay file (docs/replays.md). Whatever is wrong with one is thrown as its cause. */
import { decode } from "@msgpack/msgpack";
import { buf as crc32 } from "crc-32";
import { Leb128Reader, toHex } from "../bytes";
import type { SeatLabel } from "../engine/show";
import { MAX_SEATS } from "../generated/protocol";
import { strings } from "../strings";

const MAGIC = "ARENARPL";
const FORMAT_VERSION = 1;
const VERSION_OFFSET = 8;
const SIZE_OFFSET = 10;
const HEADER_BYTES = 14;
const CRC_BYTES = 4;
const HASH_BYTES = 8;
const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_TICKS = 1_000_000;
const MAX_LIST_ITEMS = 256;

export interface InputChange {
  tick: number;
  seat: number;
  buttons: number;
}

export interface Replay {
  engine: string;
  modules: string[];
  descriptor: Uint8Array;
  seats: SeatLabel[];
  changes: InputChange[];
  /** The state's hash, by how many ticks have been run. The final one is among them. */
  hashes: Map<number, string>;
  ticks: number;
  ending: string;
  winner: number;
}

type Fields = Record<string, unknown>;
type Guard<Value> = (value: unknown) => value is Value;

const isText = (value: unknown): value is string => typeof value === "string";
const isInteger = (value: unknown): value is number => Number.isSafeInteger(value);
const isBinary = (value: unknown): value is Uint8Array => value instanceof Uint8Array;
const isMap = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isTickCount = (value: unknown): value is number => isInteger(value) && value >= 0 && value <= MAX_TICKS;
const isSeat = (value: unknown): value is SeatLabel =>
  isMap(value) && [value.name, value.fighter, value.brain].every(isText);

function listOf<Item>(isItem: Guard<Item>): Guard<Item[]> {
  return (value): value is Item[] => Array.isArray(value) && value.every(isItem);
}

function field<Value>(fields: Fields, key: string, isValid: Guard<Value>): Value {
  const value = fields[key];
  if (!isValid(value)) throw new Error(strings.errors.replayField(key));
  return value;
}

function checkedBody(file: Uint8Array): Uint8Array {
  const { errors } = strings;
  if (file.length > MAX_FILE_BYTES) throw new Error(errors.replayTooLarge);
  if (!MAGIC.startsWith(String.fromCharCode(...file.subarray(0, MAGIC.length)))) {
    throw new Error(errors.notAReplay);
  }
  if (file.length < HEADER_BYTES) throw new Error(errors.replayTruncated);
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const version = view.getUint16(VERSION_OFFSET, true);
  if (version !== FORMAT_VERSION) throw new Error(errors.replayVersion(version, FORMAT_VERSION));
  const bodyEnd = HEADER_BYTES + view.getUint32(SIZE_OFFSET, true);
  if (file.length < bodyEnd + CRC_BYTES) throw new Error(errors.replayTruncated);
  if (file.length > bodyEnd + CRC_BYTES) throw new Error(errors.replayTrailing);
  if (crc32(file.subarray(0, bodyEnd)) !== view.getInt32(bodyEnd, true))
    throw new Error(errors.replayChecksum);
  return file.subarray(HEADER_BYTES, bodyEnd);
}

function readFields(body: Uint8Array): Fields {
  let fields: unknown;
  try {
    fields = decode(body, { maxArrayLength: MAX_LIST_ITEMS, maxMapLength: MAX_LIST_ITEMS });
  } catch (cause) {
    throw new Error(strings.errors.replayBody, { cause });
  }
  if (!isMap(fields)) throw new Error(strings.errors.replayBody);
  return fields;
}

function readChanges(bytes: Uint8Array, seatCount: number): InputChange[] {
  const complaint = strings.errors.replayField("inputs");
  const reader = new Leb128Reader(bytes, complaint);
  const changes: InputChange[] = [];
  let tick = 0;
  while (!reader.done) {
    const gapAndSeat = reader.next();
    const seat = gapAndSeat % MAX_SEATS;
    if (seat >= seatCount) throw new Error(complaint);
    tick += Math.floor(gapAndSeat / MAX_SEATS);
    changes.push({ tick, seat, buttons: reader.next() });
  }
  return changes;
}

function readHashes(fields: Fields, ticks: number): Map<number, string> {
  const interval = field(fields, "hash_interval", isTickCount);
  const bytes = field(fields, "hashes", isBinary);
  const count = Math.floor(ticks / interval);
  if (bytes.length !== count * HASH_BYTES) throw new Error(strings.errors.replayField("hashes"));
  const hashes = new Map<number, string>();
  for (let index = 0; index < count; index++) {
    hashes.set((index + 1) * interval, toHex(bytes.subarray(index * HASH_BYTES, (index + 1) * HASH_BYTES)));
  }
  return hashes.set(ticks, field(fields, "final_hash", isText));
}

export function readReplay(file: Uint8Array): Replay {
  const fields = readFields(checkedBody(file));
  const seats = field(fields, "seats", listOf(isSeat));
  const ticks = field(fields, "ticks", isTickCount);
  return {
    engine: field(fields, "engine", isText),
    modules: field(fields, "modules", listOf(isText)),
    descriptor: field(fields, "descriptor", isBinary),
    seats,
    changes: readChanges(field(fields, "inputs", isBinary), seats.length),
    hashes: readHashes(fields, ticks),
    ticks,
    ending: field(fields, "ending", isText),
    winner: field(fields, "winner", isInteger),
  };
}

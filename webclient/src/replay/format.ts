/** Reads a replay file (docs/replays.md). Whatever is wrong with one is thrown as its cause. */
import { decode } from "@msgpack/msgpack";
import { buf as crc32 } from "crc-32";
import { toHex } from "../base/bytes";
import type { SeatLabel } from "../engine/show";
import { MAX_DESCRIPTOR_BYTES, MAX_MODULES, MAX_NAME_BYTES, MAX_SEATS } from "../generated/protocol";
import { strings } from "../strings";
import { InputLog, MAX_TICKS } from "./input-log";
import { holdsAtMost } from "./msgpack-count";
import type { Recording } from "./survey";

const MAGIC = "ARENARPL";
const FORMAT_VERSION = 1;
const VERSION_OFFSET = 8;
const SIZE_OFFSET = 10;
const HEADER_BYTES = 14;
const CRC_BYTES = 4;
const HASH_BYTES = 8;
const HASH_INTERVAL_TICKS = 300;
const MAX_BODY_VALUES = 4096;
const ENDINGS = ["played", "forfeit", "stopped"];
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export interface Replay extends Recording {
  /** Empty for a match that no server ran. */
  match: string;
  engine: string;
  modules: string[];
}

type Fields = Record<string, unknown>;
type Guard<Value> = (value: unknown) => value is Value;

const isBinary = (value: unknown): value is Uint8Array => value instanceof Uint8Array;
const isMap = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isName = (value: unknown): value is string =>
  typeof value === "string" && value.length <= MAX_NAME_BYTES;
const isEnding = (value: unknown): value is string => ENDINGS.some((ending) => ending === value);
const isDescriptor = (value: unknown): value is Uint8Array =>
  isBinary(value) && value.length <= MAX_DESCRIPTOR_BYTES;
const isSeat = (value: unknown): value is SeatLabel =>
  isMap(value) && [value.name, value.fighter, value.brain].every(isName);
const isModuleHash = textLike(/^[0-9a-f]{64}$/);

function textLike(pattern: RegExp): Guard<string> {
  return (value): value is string => typeof value === "string" && pattern.test(value);
}

function integerIn(least: number, most: number): Guard<number> {
  return (value): value is number =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

function listOf<Item>(isItem: Guard<Item>, most: number): Guard<Item[]> {
  return (value): value is Item[] =>
    Array.isArray(value) && value.length > 0 && value.length <= most && value.every(isItem);
}

function field<Value>(fields: Fields, key: string, isValid: Guard<Value>): Value {
  const value = fields[key];
  if (!isValid(value)) throw new Error(strings.errors.replayField(key));
  return value;
}

function checkedBody(file: Uint8Array): Uint8Array {
  const { errors } = strings;
  if (file.length > MAX_FILE_BYTES) throw new Error(errors.replayTooLarge);
  if (file.length === 0 || !MAGIC.startsWith(String.fromCharCode(...file.subarray(0, MAGIC.length)))) {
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
  if (!holdsAtMost(body, MAX_BODY_VALUES)) throw new Error(strings.replay.tooManyValues(MAX_BODY_VALUES));
  let fields: unknown;
  try {
    fields = decode(body);
  } catch (cause) {
    throw new Error(strings.errors.replayBody, { cause });
  }
  if (!isMap(fields)) throw new Error(strings.errors.replayBody);
  return fields;
}

function readInputs(fields: Fields, ticks: number): InputLog {
  const inputs = new InputLog(field(fields, "slots", integerIn(1, MAX_SEATS)));
  inputs.append(field(fields, "inputs", isBinary));
  if (!inputs.endsBefore(ticks)) throw new Error(strings.errors.replayField("inputs"));
  return inputs;
}

function readHashes(fields: Fields, ticks: number): (tick: number) => string | undefined {
  const interval = field(fields, "hash_interval", integerIn(HASH_INTERVAL_TICKS, HASH_INTERVAL_TICKS));
  const bytes = field(fields, "hashes", isBinary);
  const final = field(fields, "final_hash", textLike(/^[0-9a-f]{16}$/));
  if (bytes.length !== Math.floor(ticks / interval) * HASH_BYTES)
    throw new Error(strings.errors.replayField("hashes"));
  return (tick) => {
    if (tick === ticks) return final;
    const end = (tick / interval) * HASH_BYTES;
    return tick > 0 && tick % interval === 0 ? toHex(bytes.subarray(end - HASH_BYTES, end)) : undefined;
  };
}

export function readReplay(file: Uint8Array): Replay {
  const fields = readFields(checkedBody(file));
  const seats = field(fields, "seats", listOf(isSeat, MAX_SEATS));
  const ticks = field(fields, "ticks", integerIn(0, Number.MAX_SAFE_INTEGER));
  if (ticks > MAX_TICKS) throw new Error(strings.replay.tooLong(ticks, MAX_TICKS));
  return {
    match: field(fields, "match", textLike(/^[\w-]{0,47}$/)),
    engine: field(fields, "engine", isModuleHash),
    modules: field(fields, "modules", listOf(isModuleHash, MAX_MODULES)),
    descriptor: field(fields, "descriptor", isDescriptor),
    seats: seats.map(({ name, fighter, brain }) => ({ name, fighter, brain })),
    inputs: readInputs(fields, ticks),
    hashAfter: readHashes(fields, ticks),
    ticks,
    result: {
      ending: field(fields, "ending", isEnding),
      winner: field(fields, "winner", integerIn(-1, seats.length - 1)),
    },
  };
}

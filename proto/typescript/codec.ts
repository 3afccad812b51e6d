// The wire codec for TypeScript, driven by the tables in protocol.ts. The build copies this file beside that
// one, which is the module to import. It keeps the C codec's limits, but leaves UTF-8 and nesting to the
// msgpack library, since what it reads comes from the server.
import { Decoder, Encoder } from "@msgpack/msgpack";

export type Shape =
  | { readonly kind: "boolean" }
  | { readonly kind: "integer"; readonly minimum: number; readonly maximum: number }
  | { readonly kind: "text"; readonly maxBytes: number }
  | { readonly kind: "binary"; readonly maxBytes: number }
  | { readonly kind: "record"; readonly fields: Fields }
  | { readonly kind: "list"; readonly maxCount: number; readonly item: Shape };

export type Fields = readonly (readonly [name: string, shape: Shape])[];

/** The messages that one side sends. */
export interface Direction {
  readonly maxBytes: number;
  readonly messages: readonly { readonly number: number; readonly name: string; readonly fields: Fields }[];
}

/** A message breaks the protocol. The text names the message and the field. */
export class ProtocolError extends Error {
  override name = "ProtocolError";
}

type Named = Record<string, unknown>;

/** Turns a record from one of its two forms into the other: an object, or the list on the wire. */
type RecordConverter = (fields: Fields, value: unknown, place: string) => unknown;

const packer = new Encoder();
const utf8 = new TextEncoder();

function refuse(place: string, cause: string): never {
  throw new ProtocolError(`${place}: ${cause}`);
}

function checkLimit(place: string, amount: number, unit: string, limit: number): void {
  if (amount > limit) refuse(place, `${amount} ${unit} is more than the limit of ${limit}`);
}

function asList(value: unknown, place: string): unknown[] {
  return Array.isArray(value) ? value : refuse(place, "expected a list");
}

function convert(shape: Shape, value: unknown, place: string, convertRecord: RecordConverter): unknown {
  switch (shape.kind) {
    case "boolean":
      return typeof value === "boolean" ? value : refuse(place, "expected a boolean");
    case "integer":
      if (typeof value !== "number" || !Number.isInteger(value)) refuse(place, "expected an integer");
      if (value < shape.minimum || value > shape.maximum) {
        refuse(place, `${value} is not between ${shape.minimum} and ${shape.maximum}`);
      }
      return value;
    case "text":
      if (typeof value !== "string") refuse(place, "expected a string");
      checkLimit(place, utf8.encode(value).length, "bytes", shape.maxBytes);
      return value.includes("\0") ? refuse(place, "the string holds a zero byte") : value;
    case "binary":
      if (!(value instanceof Uint8Array)) refuse(place, "expected binary data");
      checkLimit(place, value.length, "bytes", shape.maxBytes);
      return value;
    case "record":
      return convertRecord(shape.fields, value, place);
    case "list": {
      const items = asList(value, place);
      checkLimit(place, items.length, "items", shape.maxCount);
      return items.map((item, index) => convert(shape.item, item, `${place}: item ${index}`, convertRecord));
    }
  }
}

/** What a field is taken to be when the sender left it out, as it would be on the wire. */
function missing(shape: Shape): unknown {
  switch (shape.kind) {
    case "boolean":
      return false;
    case "integer":
      return 0;
    case "text":
      return "";
    case "binary":
      return new Uint8Array();
    case "record":
    case "list":
      return [];
  }
}

function recordFromWire(fields: Fields, value: unknown, place: string): Named {
  const items = asList(value, place);
  const record: Named = {};
  fields.forEach(([name, shape], index) => {
    const item = index < items.length ? items[index] : missing(shape);
    record[name] = convert(shape, item, `${place}: ${name}`, recordFromWire);
  });
  return record;
}

function recordToWire(fields: Fields, value: unknown, place: string): unknown[] {
  if (typeof value !== "object" || value === null) refuse(place, "expected an object");
  const record = value as Named;
  return fields.map(([name, shape]) => convert(shape, record[name], `${place}: ${name}`, recordToWire));
}

function unpack(bytes: Uint8Array): unknown {
  // Every item takes a byte, so this keeps a false count from reserving memory.
  const limits = { maxArrayLength: bytes.length, maxMapLength: bytes.length };
  try {
    return new Decoder(limits).decode(bytes);
  } catch (error) {
    return refuse("message", `not one msgpack value (${error instanceof Error ? error.message : error})`);
  }
}

export function encodeMessage(direction: Direction, message: { type: string }): Uint8Array<ArrayBuffer> {
  const schema = direction.messages.find(({ name }) => name === message.type);
  if (!schema) refuse("message", `this side has none called ${message.type}`);
  const bytes = packer.encode([schema.number, ...recordToWire(schema.fields, message, schema.name)]);
  checkLimit(schema.name, bytes.length, "bytes", direction.maxBytes);
  return new Uint8Array(bytes);
}

/** Gives undefined for a message number that this version does not know. */
export function decodeMessage(direction: Direction, data: Uint8Array | ArrayBuffer): unknown {
  const bytes = data instanceof Uint8Array ? data : new Uint8Array(data);
  checkLimit("message", bytes.length, "bytes", direction.maxBytes);
  const items = asList(unpack(bytes), "message");
  if (items.length === 0) refuse("message", "the list is empty");
  const [number, ...values] = items;
  if (!Number.isInteger(number)) refuse("message: number", "expected an integer");
  const schema = direction.messages.find((candidate) => candidate.number === number);
  return schema && { type: schema.name, ...recordFromWire(schema.fields, values, schema.name) };
}

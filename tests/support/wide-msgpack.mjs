// Writes msgpack in wider forms than it needs, as other languages' libraries may.

/** The tag, the bytes, and the name of DataView's accessors. The last holds any number of the protocol. */
const NUMBER_FORMS = [
  [0xca, 4, "Float32"],
  [0xcb, 8, "Float64"],
  [0xcc, 1, "Uint8"],
  [0xcd, 2, "Uint16"],
  [0xce, 4, "Uint32"],
  [0xcf, 8, "BigUint64"],
  [0xd0, 1, "Int8"],
  [0xd1, 2, "Int16"],
  [0xd2, 4, "Int32"],
  [0xd3, 8, "BigInt64"],
];

/** Null when the number does not fit. */
function tagged([tag, bytes, type], number) {
  const view = new DataView(new ArrayBuffer(bytes));
  view[`set${type}`](0, type.startsWith("Big") ? BigInt(number) : number);
  return Number(view[`get${type}`](0)) === number ? [tag, ...new Uint8Array(view.buffer)] : null;
}

/** The tags for lengths of 1, 2 and 4 bytes follow one another. */
function head(tagOf4, length, bytes) {
  const form = [tagOf4 - 2 + Math.log2(bytes), bytes, `Uint${8 * bytes}`];
  return tagged(form, length) ?? head(tagOf4, length, 2 * bytes);
}

function write(value, form, lengthBytes) {
  if (typeof value === "boolean") return [value ? 0xc3 : 0xc2];
  if (typeof value === "number") return tagged(form, value) ?? tagged(NUMBER_FORMS.at(-1), value);
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => write(item, form, lengthBytes));
    return [...head(0xdd, value.length, Math.max(lengthBytes, 2)), ...items];
  }
  const bytes = Buffer.from(value);
  return [...head(typeof value === "string" ? 0xdb : 0xc6, bytes.length, lengthBytes), ...bytes];
}

/** One encoding for each form of a number with each width of a length. */
export function wideForms(value) {
  return NUMBER_FORMS.flatMap((form) => [1, 2, 4].map((bytes) => new Uint8Array(write(value, form, bytes))));
}

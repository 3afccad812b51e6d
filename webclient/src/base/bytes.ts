/** Small readers of binary data. */

const DIGIT_BITS = 7;
const DIGIT_MASK = 0x7f;
const MORE_DIGITS = 0x80;
const MAX_DIGITS = 5;

/** Reads unsigned LEB128 numbers of up to five bytes, and throws `complaint` at anything else. */
export class Leb128Reader {
  offset = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly complaint: string,
  ) {}

  next(): number {
    let value = 0;
    for (let digit = 0; digit < MAX_DIGITS; digit++) {
      const byte = this.bytes[this.offset++];
      if (byte === undefined) break;
      value += (byte & DIGIT_MASK) * 2 ** (digit * DIGIT_BITS);
      if ((byte & MORE_DIGITS) === 0) return value;
    }
    throw new Error(this.complaint);
  }

  /** Whether a number starts here that the end of the bytes does not cut short. */
  get hasNext(): boolean {
    for (let digit = 0; digit < MAX_DIGITS; digit++) {
      const byte = this.bytes[this.offset + digit];
      if (byte === undefined) return false;
      if ((byte & MORE_DIGITS) === 0) break;
    }
    return true;
  }

  skip(count: number): void {
    this.offset += count;
  }
}

export function sameItems(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) {
    if (first[index] !== second[index]) return false;
  }
  return true;
}

/** As `sameItems`, but four bytes at a time, for states. */
export function sameBytes(first: Uint8Array, second: Uint8Array): boolean {
  const { length } = first;
  if (length !== second.length) return false;
  const one = new DataView(first.buffer, first.byteOffset, length);
  const other = new DataView(second.buffer, second.byteOffset, length);
  let offset = 0;
  for (; offset + 4 <= length; offset += 4)
    if (one.getInt32(offset, true) !== other.getInt32(offset, true)) return false;
  for (; offset < length; offset++) if (first[offset] !== second[offset]) return false;
  return true;
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

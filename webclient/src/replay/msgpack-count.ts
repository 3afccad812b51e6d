/** The msgpack library limits each list, but not how many there are: 8 MiB of them would take gigabytes. */

const FIRST_MAP = 0x80;
const FIRST_LIST = 0x90;
const FIRST_TEXT = 0xa0;
const FIRST_TYPED = 0xc0;

/** After a type byte: the bytes of a length, further fixed bytes, and the values held for each unit of length. */
type Layout = [lengthBytes: number, fixedBytes: number, valuesEach?: number];

// biome-ignore format: a row for each family of types
const LAYOUTS: Layout[] = [
  [0, 0], [0, 0], [0, 0], [0, 0], // nil, unused, false, true
  [1, 0], [2, 0], [4, 0], // bin
  [1, 1], [2, 1], [4, 1], // ext
  [0, 4], [0, 8], // float
  [0, 1], [0, 2], [0, 4], [0, 8], // uint
  [0, 1], [0, 2], [0, 4], [0, 8], // int
  [0, 2], [0, 3], [0, 5], [0, 9], [0, 17], // fixext
  [1, 0], [2, 0], [4, 0], // str
  [2, 0, 1], [4, 0, 1], // array
  [2, 0, 2], [4, 0, 2], // map
];

/** Whether the first value claims no more than `limit` values in all, at any depth. It may still be malformed. */
export function holdsAtMost(bytes: Uint8Array, limit: number): boolean {
  let claimed = 1;
  for (let read = 0, offset = 0; read < claimed && claimed <= limit; read++) {
    const type = bytes[offset++] ?? 0;
    const layout = LAYOUTS[type - FIRST_TYPED];
    if (layout) {
      const [lengthBytes, fixedBytes, valuesEach = 0] = layout;
      const length = bytes.subarray(offset, offset + lengthBytes).reduce((sum, byte) => sum * 256 + byte, 0);
      claimed += length * valuesEach;
      offset += lengthBytes + fixedBytes + (valuesEach ? 0 : length);
    } else if (type >= FIRST_MAP && type < FIRST_TYPED) {
      if (type >= FIRST_TEXT) offset += type - FIRST_TEXT;
      else claimed += type >= FIRST_LIST ? type - FIRST_LIST : 2 * (type - FIRST_MAP);
    }
  }
  return claimed <= limit;
}

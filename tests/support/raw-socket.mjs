// HTTP requests and WebSocket frames made by hand, for what no well-behaved client would send.

export const OPCODES = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 };

/** `headers` add to the usual ones, or replace them. */
export function upgradeRequest(path, headers = {}) {
  const all = {
    Host: "a",
    Upgrade: "websocket",
    Connection: "Upgrade",
    "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
    "Sec-WebSocket-Version": 13,
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}`);
  return [`GET /${path} HTTP/1.1`, ...lines, "", ""].join("\r\n");
}

/** Its mask is all zeros, which leaves the payload as it is. `claimed` is the length that it says it has. */
export function frame(
  payload,
  { opcode = OPCODES.binary, fin = true, masked = true, reserved = 0, claimed = payload.length } = {},
) {
  const lengthBytes = claimed < 126 ? 0 : claimed < 65536 ? 2 : 8;
  const head = Buffer.alloc(2 + lengthBytes + (masked ? 4 : 0));
  head[0] = (fin ? 0x80 : 0) | (reserved << 4) | opcode;
  head[1] = (masked ? 0x80 : 0) | ({ 2: 126, 8: 127 }[lengthBytes] ?? claimed);
  if (lengthBytes === 2) head.writeUInt16BE(claimed, 2);
  if (lengthBytes === 8) head.writeBigUInt64BE(BigInt(claimed), 2);
  return Buffer.concat([head, Buffer.from(payload)]);
}

/** The whole frames, each under 64 KiB, that follow a server's response to an upgrade. */
export function framesIn(received) {
  const bytes = Buffer.from(received.slice(received.indexOf("\r\n\r\n") + 4), "latin1");
  const frames = [];
  for (let at = 0; at + 2 <= bytes.length; ) {
    const isLong = bytes[at + 1] === 126;
    const start = at + (isLong ? 4 : 2);
    const end = start + (isLong && start <= bytes.length ? bytes.readUInt16BE(at + 2) : bytes[at + 1]);
    if (end > bytes.length) break;
    frames.push({ opcode: bytes[at] & 0x0f, payload: bytes.subarray(start, end) });
    at = end;
  }
  return frames;
}

// The generated TypeScript against the shared vectors, and the manual against the definition.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { sourceDir, temporaryFolder } from "../support/arena.mjs";
import { wideForms } from "../support/wide-msgpack.mjs";

const fromClient = createRequire(join(sourceDir, "webclient/package.json"));
const esbuild = fromClient("esbuild");
const msgpack = fromClient("@msgpack/msgpack");
const outfile = join(temporaryFolder(), "protocol.mjs");
const entryPoints = [join(sourceDir, "webclient/src/generated/protocol.ts")];
esbuild.buildSync({ entryPoints, outfile, bundle: true, format: "esm" });
const protocol = await import(pathToFileURL(outfile));

const vectors = JSON.parse(readFileSync(join(sourceDir, "proto/vectors.json"), "utf8"));
const manual = ["protocol", "lobby"]
  .map((page) => readFileSync(join(sourceDir, `docs/${page}.md`), "utf8"))
  .join("");
const sides = {
  client: {
    ...protocol.FROM_CLIENT,
    encode: protocol.encodeClientMessage,
    decode: protocol.decodeClientMessage,
  },
  server: {
    ...protocol.FROM_SERVER,
    encode: protocol.encodeServerMessage,
    decode: protocol.decodeServerMessage,
  },
};

const fromHex = (hex) => new Uint8Array(Buffer.from(hex, "hex"));

function messageOf({ message }) {
  const binary = { welcome: "descriptor", history: "inputs" }[message.type];
  return binary ? { ...message, [binary]: fromHex(message[binary]) } : message;
}

test("every message has a canonical vector", () => {
  const defined = Object.values(sides).flatMap(({ messages }) => messages.map(({ name }) => name));
  assert.deepEqual(vectors.canonical.map(({ message }) => message.type).sort(), defined.sort());
});

test("a canonical message encodes to its bytes", () => {
  for (const vector of vectors.canonical) {
    assert.deepEqual(sides[vector.from].encode(messageOf(vector)), fromHex(vector.hex));
  }
});

test("every valid encoding is accepted", () => {
  for (const vector of [...vectors.canonical, ...vectors.accepted]) {
    assert.deepEqual(sides[vector.from].decode(fromHex(vector.hex).buffer), messageOf(vector), vector.name);
  }
});

test("every wider form of every message means the same", () => {
  for (const vector of vectors.canonical) {
    const forms = wideForms(msgpack.decode(fromHex(vector.hex)));
    assert.ok(new Set(forms.map(String)).size >= 20, vector.hex);
    for (const bytes of forms) assert.deepEqual(sides[vector.from].decode(bytes.buffer), messageOf(vector));
  }
});

test("a refusal names the message, the field and the cause", () => {
  for (const { name, from, hex, error } of vectors.refused) {
    const isExpected = (thrown) =>
      thrown instanceof protocol.ProtocolError && thrown.message.startsWith(error);
    assert.throws(() => sides[from].decode(fromHex(hex)), isExpected, name);
  }
});

test("a message cut short, or followed by more, is refused", () => {
  for (const { from, hex } of vectors.canonical) {
    assert.throws(() => sides[from].decode(fromHex(hex.slice(0, -2))), protocol.ProtocolError);
    assert.throws(() => sides[from].decode(fromHex(`${hex}00`)), protocol.ProtocolError);
  }
});

test("an unknown number from the server is passed over", () => {
  assert.equal(protocol.decodeServerMessage(fromHex("9263c0")), undefined);
});

test("a client cannot encode what the server would refuse", () => {
  const tooLong = { type: "join_room", code: "x".repeat(32), fighter: "", spectate: false };
  assert.throws(() => protocol.encodeClientMessage(tooLong), /join_room: code: 32 bytes/);
  assert.throws(() => protocol.encodeClientMessage({ type: "ping", stamp: 0.5 }), /ping: stamp: expected an/);
});

/** The cells of every table row in the manual. */
const rows = manual
  .split("\n")
  .filter((line) => line.startsWith("|"))
  .map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );

const quotedIn = (text) => [...text.matchAll(/`(\w+)`/g)].map(([, word]) => word);

/** A list of records is spelt out in its row, and a lone record in a sentence of its own. */
function namesOf(fields) {
  return fields.flatMap(([name, shape]) => [name, ...(shape.item?.fields ? namesOf(shape.item.fields) : [])]);
}

test("the manual's tables have every message, with its number, sender and fields in order", () => {
  const documented = rows
    .filter(([, from]) => from in sides)
    .map(([number, from, name, text]) => {
      const listing = text.replaceAll(/\([^)]*\)/g, "").split(". ")[0];
      return [Number(number), from, quotedIn(name)[0], quotedIn(listing)];
    })
    .sort(([first], [second]) => first - second);
  const defined = Object.entries(sides).flatMap(([from, { messages }]) =>
    messages.map(({ number, name, fields }) => [number, from, name, namesOf(fields)]),
  );
  assert.deepEqual(
    documented,
    defined.sort(([first], [second]) => first - second),
  );
});

test("the manual spells out each lone record", () => {
  const fields = Object.values(sides).flatMap(({ messages }) =>
    messages.flatMap((message) => message.fields),
  );
  const records = fields.filter(([, shape]) => shape.kind === "record");
  assert.notEqual(records.length, 0);
  for (const [name, shape] of records) {
    const [, listing] = manual.match(new RegExp(`\`${name}\` is \\{([^}]*)\\}`));
    assert.deepEqual(quotedIn(listing), namesOf(shape.fields));
  }
});

test("the manual has the input bits and the constants that the code has", () => {
  const header = rows.findIndex(([first]) => first === "up");
  const bits = rows[header].map((name, column) => [name, Number(rows[header + 2][column])]);
  assert.deepEqual(Object.fromEntries(bits), protocol.INPUT);

  const documented = rows
    .filter(([name]) => /^`[A-Z_]+`$/.test(name))
    .map(([name, value]) => [quotedIn(name)[0], Number(value.replaceAll(",", ""))]);
  const defined = Object.entries(protocol).filter(
    ([name, value]) => typeof value === "number" && !["INPUT_BUTTONS", "INPUT_DIRECTIONS"].includes(name),
  );
  assert.deepEqual(Object.fromEntries(documented), Object.fromEntries(defined));
});

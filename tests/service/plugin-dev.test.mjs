// arena plugin dev: each save is built, vetted and served, and what goes wrong is told.
import assert from "node:assert/strict";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { buildDir, getJson, runProgram, startProgram, temporaryFolder, waitFor } from "../support/arena.mjs";
import { newPlugin, startDev } from "../support/kit.mjs";
import { duelOf, inRoster } from "../support/plugins.mjs";
import { arenaFor, childrenOf, isRunning } from "../support/service.mjs";

function descendantsOf(pid) {
  return childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child.pid)]);
}

async function assertServed(dev, status, id = "rook") {
  assert.deepEqual([status.state, status.id, status.kind], ["ready", id, "fighter"], status.output);
  assert.equal((await inRoster(dev, id)).module, status.module);
  const response = await fetch(`${dev.url}api/v1/modules/${status.module}`);
  assert.ok(WebAssembly.validate(await response.arrayBuffer()));
}

test("a fighter's saves are served", async (t) => {
  const rook = await newPlugin("fighter", "rook");
  const dev = await startDev(rook.folder);
  t.after(dev.stop);
  let good = dev.first;
  await assertServed(dev, good);
  assert.deepEqual([good.build, good.output], [1, ""]);

  async function assertFails(before, after, cause) {
    const failed = await dev.after(() => rook.edit(before, after));
    assert.deepEqual([failed.state, failed.id, failed.module], ["failed", "rook", good.module]);
    assert.match(failed.output, cause);
    assert.equal((await inRoster(dev, "rook")).module, good.module);
    await waitFor(() => cause.test(dev.program.stderr), "the terminal to show it too");
    await assertServed(dev, await dev.after(() => rook.edit(after, before)));
  }

  await t.test("a change gives a new module", async () => {
    const next = await dev.after(() => rook.edit(".health = 1000", ".health = 900"));
    assert.notEqual(next.module, good.module);
    await assertServed(dev, next);
    good = next;
  });

  await t.test("a compiler error is told, as text, and the last good build stays", () =>
    assertFails(".health = 900", ".health = héalth", /rook\.c:\d+:\d+: error: .*héalth/),
  );

  await t.test("so is a mistake in the tables", () => assertFails('{"Boot"}', '{"Bot"}', /"Jab".*"Bot"/));

  const hook = (body) => `static void tick(const arena_view *view, arena_intents *intents) { ${body} }
static const arena_fighter fighter = { .tick = tick,`;
  const plain = "static const arena_fighter fighter = {";

  await t.test("so is a crash in vetting", () =>
    assertFails(
      plain,
      hook("intents->variables[0] = view->random / view->variables[0];"),
      /refused.*tick hook/,
    ),
  );

  await t.test("so is a crash in a later match", async () => {
    // Vetting's random play never stands still for so long.
    const crash = hook(`if (view->self->state == ARENA_STATE_IDLE && view->self->state_ticks > 150)
      intents->variables[0] = view->random / view->variables[0];`);
    await assertServed(dev, await dev.after(() => rook.edit(plain, crash)));
    const failed = await dev.after(() => duelOf(dev, ["rook", "rook"]));
    assert.equal(failed.state, "failed");
    assert.match(failed.output, /out of play.*tick hook/);
    await assertServed(dev, await dev.after(() => rook.edit(crash, plain)));
  });

  await t.test(
    "a header in a new subfolder counts, also when saved by renaming, and warns once",
    async () => {
      const header = join(rook.folder, "moves/air/extra.h");
      mkdirSync(join(rook.folder, "moves/air"), { recursive: true });
      await dev.after(() => writeFileSync(header, "\n"));
      await dev.after(() =>
        rook.edit("#include <arena/fighter.h>", '#include <arena/fighter.h>\n#include "moves/air/extra.h"'),
      );
      writeFileSync(`${header}~`, "#warning unfinished\n");
      const warned = await dev.after(() => renameSync(`${header}~`, header));
      await assertServed(dev, warned);
      assert.equal(warned.output.match(/warning: unfinished/g).length, 1);
    },
  );

  await t.test("a save during a build is not lost, and a new id retires the old", async () => {
    rook.edit(".health = 900", ".health = 800");
    await waitFor(async () => (await dev.status()).state === "building", "the build to begin");
    rook.edit('.id = "rook"', '.id = "raven"');
    const renamed = await waitFor(async () => {
      const status = await dev.status();
      return status.id === "raven" && status.state === "ready" && status;
    }, "the second save");
    await assertServed(dev, renamed, "raven");
    await waitFor(async () => !(await inRoster(dev, "rook")), "the old id to go");
  });

  await t.test("Ctrl-C leaves no process and no file", async () => {
    const processes = descendantsOf(dev.program.child.pid);
    assert.ok(processes.length >= 3, "arenad, its worker and Redis");
    assert.equal(await dev.stop(), 0, dev.program.stderr);
    assert.deepEqual(
      processes.filter(({ pid }) => isRunning(pid)),
      [],
    );
    assert.deepEqual(readdirSync(dev.scratch), []);
  });
});

test("a brain is served from its first good build, on a free port when the usual one is taken", async (t) => {
  const squatter = createServer();
  await new Promise((settled) => squatter.on("error", settled).listen(8080, "127.0.0.1", settled));
  t.after(() => squatter.close());
  const bully = await newPlugin("brain", "bully");
  bully.edit(".think = think", ".think = ponder");
  const dev = await startDev(bully.folder, { args: [] });
  t.after(dev.stop);
  assert.notEqual(new URL(dev.url).port, "8080");
  const { output, ...first } = dev.first;
  assert.deepEqual(first, { build: 1, state: "failed", id: "", kind: "", module: null });
  assert.match(output, /ponder/);
  const ready = await dev.after(() => bully.edit("ponder", "think"));
  assert.deepEqual(ready, { build: 2, state: "ready", id: "bully", kind: "brain", module: null, output: "" });
  assert.ok((await getJson(`${dev.url}api/v1/roster`)).brains.some(({ id }) => id === "bully"));

  const clash = await runProgram("arena", ["plugin", "dev", bully.folder, "--listen", new URL(dev.url).host]);
  assert.equal(clash.status, 1);
  assert.match(clash.stderr, /in use/);
});

test("Ctrl-C in the middle of a build ends the compiler, and leaves no file", async () => {
  const { folder } = await newPlugin("fighter", "rook");
  for (const args of [["build"], ["dev", "--listen", "127.0.0.1:0"]]) {
    const [tools, scratch] = [temporaryFolder(), temporaryFolder()];
    const pidFile = join(tools, "pid");
    writeFileSync(
      join(tools, "clang"),
      '#!/bin/sh\necho $$ > "$0.new"; mv "$0.new" "$PID_FILE"; exec sleep 60\n',
    );
    chmodSync(join(tools, "clang"), 0o755);
    const env = { ...process.env, PATH: `${tools}:${process.env.PATH}`, TMPDIR: scratch, PID_FILE: pidFile };
    const program = startProgram(join(buildDir, "bin/arena"), ["plugin", ...args, folder], { env });
    await waitFor(() => existsSync(pidFile), "the compiler to start");
    program.child.kill("SIGINT");
    assert.equal(await program.closed, args[0] === "dev" ? 0 : "SIGINT", program.stderr);
    assert.equal(isRunning(Number(readFileSync(pidFile, "utf8"))), false);
    assert.deepEqual(readdirSync(scratch), []);
  }
});

test("an ordinary arenad has no such route", async (t) => {
  const response = await fetch(`${(await arenaFor(t, { workers: 1 })).url}api/v1/dev`);
  assert.deepEqual([response.status, (await response.json()).error.code], [404, "not_dev"]);
});

// The lints of tests/lint, each given the real checkout with one mistake made in it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findImportFaults, MAY_IMPORT } from "../lint/imports.mjs";
import { findIncludeFaults, MAY_INCLUDE } from "../lint/includes.mjs";
import { findLinkFaults } from "../lint/links.mjs";
import { readTree } from "../lint/tree.mjs";

const checkout = readTree();

/** Each mistake is a file, a first line for it, and what must then be said of that line. */
function assertFound(findFaults, mistakes) {
  const tree = new Map(checkout);
  for (const [path, line] of mistakes) tree.set(path, `${line}\n${tree.get(path) ?? ""}`);
  const faults = findFaults(tree);
  for (const [path, , said] of mistakes) {
    const own = faults.filter((fault) => fault.startsWith(`${path}:`));
    assert.match(own.join("\n"), said);
  }
}

test("an include that points the wrong way is named, however it is spelled", () => {
  assertFound(findIncludeFaults, [
    ["daemon/net/http.c", '#include "store/store.h"', /:1: net may not include store/],
    ["daemon/net/ip.c", '#include "store/script_table.h"', /:1: net may not include store/],
    ["daemon/store/store.c", "#include <net/ip.h>", /:1: store may not include net/],
    ["daemon/sim/sim.c", '#include "../base/log.h"', /:1: sim may not include base/],
    ["proto/encode.c", '#include "sim/sim.h"', /:1: proto may not include sim/],
    ["plugins/fighters/new/new.c", '#include "sim/sim.h"', /:1: plugins\/fighters\/new may not include sim/],
    ["daemon/hall/hall.c", '#include "match/internal.h"', /:1: this brings in daemon\/match\/internal.h/],
    ["daemon/node/api/api.c", '#include "hall/entries.h"', /:1: this brings in daemon\/hall\/internal.h/],
    ["daemon/base/list.h", '#include "base/list.h"', /comes to include itself/],
    ["daemon/new/new.c", "", /new has no row/],
  ]);
});

test("the table of includes can hold no cycle, and cannot join net to store", () => {
  const faultsWith = (rows) => findIncludeFaults(new Map(), { ...MAY_INCLUDE, ...rows }).join("\n");
  assert.equal(faultsWith({}), "");
  assert.match(faultsWith({ base: "hall" }), /base names hall, which is not above it/);
  assert.match(faultsWith({ store: "base net" }), /store must not come to include net/);
});

test("an import of the client's that points the wrong way is named, however it is spelled", () => {
  assertFound(findImportFaults, [
    [
      "webclient/src/net/link.ts",
      'import { Renderer } from "../draw/renderer";',
      /:1: net may not import draw/,
    ],
    ["webclient/src/api.ts", 'import type { Live } from "./site/live";', /:1: api may not import site/],
    [
      "webclient/src/strings/zh/site.ts",
      'export * from "../../labels";',
      /:1: strings may not import labels/,
    ],
    ["webclient/src/sound/band.ts", 'import "../input/start";', /:1: sound may not import input/],
    [
      "webclient/src/parts/page.tsx",
      'await import("./fight/result");',
      /:1: parts may not import parts\/fight/,
    ],
    ["webclient/src/new/new.ts", "", /new has no row/],
  ]);
  const cyclic = findImportFaults(new Map(), { ...MAY_IMPORT, base: "site" });
  assert.match(cyclic.join("\n"), /base names site, which is not above it/);
});

test("a link, an anchor, a name or a path that leads nowhere is named", () => {
  const lost = "daemon/sim/lost.c";
  assertFound(findLinkFaults, [
    ["README.md", "[a page](docs/lost.md)", /:1: there is no docs\/lost.md/],
    ["docs/ai.md", "[a heading](rules.md#lost)", /:1: docs\/rules.md has no heading for #lost/],
    ["docs/art.md", "[`sim_lost`](../daemon/sim/sim.c)", /:1: daemon\/sim\/sim.c has no sim_lost/],
    ["docs/site.md", `See \`${lost}\`.`, /:1: there is no daemon\/sim\/lost.c/],
    ["daemon/sim/sim.c", `/* See ${lost}. */`, /:1: there is no daemon\/sim\/lost.c/],
  ]);
});

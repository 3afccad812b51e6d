// Loads the client's own TypeScript into Node, or into a blank page, for the parts of it that need no site.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sourceDir, temporaryFolder } from "./arena.mjs";

const clientDir = join(sourceDir, "webclient");

async function bundle(modules, options) {
  const { build } = createRequire(join(clientDir, "package.json"))("esbuild");
  const contents = modules.map((name) => `export * from "./${name}";`).join("\n");
  const stdin = { contents, resolveDir: join(clientDir, "src") };
  return (await build({ stdin, bundle: true, write: false, ...options })).outputFiles[0].text;
}

/** Everything that those modules export. Their names are relative to webclient/src. */
export async function importClient(...modules) {
  const file = join(temporaryFolder(), "client.mjs");
  writeFileSync(file, await bundle(modules, { format: "esm" }));
  return import(pathToFileURL(file));
}

/** Gives a page the same, as its global `client`. */
export async function injectClient(page, ...modules) {
  await page.addScriptTag({ content: await bundle(modules, { globalName: "client" }) });
}

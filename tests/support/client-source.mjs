// Loads the client's own TypeScript into Node, for the parts of it that need no page.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sourceDir, temporaryFolder } from "./arena.mjs";

const clientDir = join(sourceDir, "webclient");

/** Everything that those modules export. Their names are relative to webclient/src. */
export async function importClient(...modules) {
  const { build } = createRequire(join(clientDir, "package.json"))("esbuild");
  const outfile = join(temporaryFolder(), "client.mjs");
  const contents = modules.map((name) => `export * from "./${name}";`).join("\n");
  await build({
    stdin: { contents, resolveDir: join(clientDir, "src") },
    bundle: true,
    format: "esm",
    outfile,
  });
  return import(pathToFileURL(outfile));
}

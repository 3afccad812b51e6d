// Bundles the admin port's status page into a folder.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

if (process.argv.length !== 3) {
  console.error("usage: node tools/build-status.mjs FOLDER");
  process.exit(2);
}
await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: {
    index: "status/index.html",
    main: "status/main.tsx",
    style: "status/style.css",
    icon: "src/icon.svg",
  },
  outdir: path.resolve(process.argv[2]),
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  minify: true,
  format: "iife",
  target: ["es2022", "safari16", "chrome111"],
  charset: "utf8",
  logLevel: "warning",
});

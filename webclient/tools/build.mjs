// Bundles the client into a folder: index.html, the manifest, and content-hashed files under assets/.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { basicFonts } from "./fonts.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The notices that the bundled packages' licences ask us to ship. @returns {Promise<string>} */
async function licences() {
  const manifest = JSON.parse(await readFile(path.join(root, "package.json"), "utf8"));
  const notices = Object.keys(manifest.dependencies).map(async (name) => {
    return `${name}\n\n${await readFile(path.join(root, "node_modules", name, "LICENSE"), "utf8")}`;
  });
  return (await Promise.all(notices)).join("\n\n");
}

/** Fills in `%main.js%` and the like. @param {string} file @param {string[]} assets @returns {Promise<string>} */
async function filled(file, assets) {
  const template = await readFile(path.join(root, file), "utf8");
  return template.replace(/%(\w+)(\.\w+)%/g, (placeholder, stem, extension) => {
    const asset = assets.find((name) => name.startsWith(`${stem}-`) && name.endsWith(extension));
    if (!asset) throw new Error(`${file} names ${placeholder}, which the bundle does not hold`);
    return `assets/${asset}`;
  });
}

/** @param {string} folder @returns {Promise<void>} */
async function bundle(folder) {
  const assetFolder = path.join(folder, "assets");
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: {
      main: "src/main.tsx",
      baker: "src/sound/baker.ts",
      style: "src/style/index.css",
      icon: "src/icon.svg",
      tile: "src/tile.png",
    },
    outdir: assetFolder,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".inline.svg": "dataurl", ".svg": "copy", ".png": "copy", ".woff2": "file" },
    plugins: [basicFonts],
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16", "chrome111"],
    charset: "utf8",
    write: false,
    logLevel: "warning",
  });
  const assets = outputFiles.map((file) => path.basename(file.path));

  // In this order, the page never names a file that is missing.
  await mkdir(assetFolder, { recursive: true });
  await Promise.all(outputFiles.map((file) => writeFile(file.path, file.contents)));
  await writeFile(path.join(folder, "licences.txt"), await licences());
  await writeFile(path.join(folder, "manifest.webmanifest"), await filled("manifest.json", assets));
  await writeFile(path.join(folder, "index.html"), await filled("index.html", assets));
  const stale = (await readdir(assetFolder)).filter((name) => !assets.includes(name));
  await Promise.all(stale.map((name) => rm(path.join(assetFolder, name))));
}

if (process.argv.length !== 3) {
  console.error("usage: node tools/build.mjs FOLDER");
  process.exit(2);
}
await bundle(path.resolve(process.argv[2]));

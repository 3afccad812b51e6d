// Cuts a font down to what the interface writes, which more than halves it. CSS asks for that with `?basic`.
import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join("");
const CHARACTERS = `${ASCII}\u00a0±·×–—‘’“”…‹›↑↓−`;

/** @type {import("esbuild").Plugin} */
export const basicFonts = {
  name: "basic-fonts",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path, suffix }) => {
      if (suffix !== "?basic") return undefined;
      const contents = await subsetFont(await readFile(path), CHARACTERS, {
        targetFormat: "woff2",
        noHinting: true,
        keepFeatures: ["kern", "liga", "tnum"],
      });
      return { contents, loader: "file" };
    });
  },
};

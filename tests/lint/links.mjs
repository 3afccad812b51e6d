// Checks that what the manual and the comments point to is there. Usage: node tests/lint/links.mjs
import { dirname, join } from "node:path";
import { matchesIn, runAsProgram } from "./tree.mjs";

const LINK = /\[([^\]]*)\]\(([^)\s]+)\)/g;
const HEADING = /^#+ +(.+)$/gm;
const FENCED = /^```[\s\S]*?^```/gm;
/** From the root of the checkout. One with a blank in it, such as NAME or *, is an example. */
const PATH = /(?<![\w./$}-])(?:config|daemon|deploy|docs|plugins|proto|tests|webclient)\/[\w./*-]*[\w*]/g;
const BLANK = /\*|\b[A-Z]{2,}\b/;
const COMMENT = /\/\*[\s\S]*?\*\/|(?:^|\s)(?:\/\/|#|--) .*/gm;
const MADE_BY_THE_BUILD = /\/(generated|node_modules)\b/;

/** Keeps the lines, so that a place is still true. */
const blankOut = (text) => text.replace(/[^\n]/g, " ");

/** As GitHub makes them. */
function anchorsOf(page) {
  const anchors = new Set();
  for (const [, heading] of page.replace(FENCED, "").matchAll(HEADING)) {
    const plain = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "");
    const anchor = plain.replaceAll(" ", "-");
    let unique = anchor;
    for (let repeat = 1; anchors.has(unique); repeat++) unique = `${anchor}-${repeat}`;
    anchors.add(unique);
  }
  return anchors;
}

/** A link to source whose text is a name in backticks must lead to a file that has that name. */
function* linkFaults(tree, existing, page) {
  for (const { match, place } of matchesIn(page, tree.get(page).replace(FENCED, blankOut), LINK)) {
    const [, text, target] = match;
    if (/^[a-z]+:/.test(target)) continue;
    const [relative, anchor] = target.split("#");
    const path = relative ? join(dirname(page), relative).replace(/\/$/, "") : page;
    const name = /\.(c|h|lua|tsx?)$/.test(path) && text.match(/^`([\w.]+)`$/)?.[1];
    if (!existing.has(path)) {
      yield `${place}: there is no ${path}`;
    } else if (anchor !== undefined && !anchorsOf(tree.get(path) ?? "").has(anchor)) {
      yield `${place}: ${path} has no heading for #${anchor}`;
    } else if (name && !path.endsWith(`/${name}`)) {
      const words = new Set(tree.get(path).match(/\w+/g));
      if (!name.split(".").every((word) => words.has(word))) yield `${place}: ${path} has no ${name}`;
    }
  }
}

function* pathFaults(existing, file, text) {
  for (const { match, place } of matchesIn(file, text, PATH)) {
    const [path] = match;
    if (!existing.has(path) && !BLANK.test(path) && !MADE_BY_THE_BUILD.test(path)) {
      yield `${place}: there is no ${path}`;
    }
  }
}

function commentsOf(source) {
  let kept = "";
  for (const comment of source.matchAll(COMMENT)) {
    kept += blankOut(source.slice(kept.length, comment.index)) + comment[0];
  }
  return kept;
}

/** @param {Map<string, string>} tree @returns {string[]} */
export function findLinkFaults(tree) {
  const existing = new Set(tree.keys());
  for (const path of existing) existing.add(dirname(path));
  return [...tree].flatMap(([file, text]) =>
    file.endsWith(".md")
      ? [...linkFaults(tree, existing, file), ...pathFaults(existing, file, text)]
      : [...pathFaults(existing, file, commentsOf(text))],
  );
}

runAsProgram(import.meta.url, findLinkFaults);

// Bars in groups, as SVG. Each group has its own scale.
const [WIDTH, LABEL_WIDTH, BAR_WIDTH, ROW] = [720, 110, 500, 26];
const COLOURS = { Arena: "#b8391f", floor: "#777777", Colyseus: "#2f6690" };

/** `groups` is a list of {title, bars: {name: value}}. */
export function plot(groups) {
  const parts = [];
  let y = 0;
  for (const { title, bars } of groups) {
    y += ROW + 6;
    parts.push(`<text x="12" y="${y}" font-weight="bold">${title}</text>`);
    for (const [name, value] of Object.entries(bars)) {
      const width = Math.round((BAR_WIDTH * value) / Math.max(...Object.values(bars), 1));
      y += ROW;
      parts.push(
        `<text x="12" y="${y}">${name}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y - 15}" width="${width}" height="20" fill="${COLOURS[name]}"/>`,
        `<text x="${LABEL_WIDTH + width + 8}" y="${y}">${Math.round(value).toLocaleString("en")}</text>`,
      );
    }
  }
  const size = `width="${WIDTH}" height="${y + ROW}"`;
  const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="14">`;
  return [
    head,
    "<title>Arena beside its peers</title>",
    `<rect ${size} fill="white"/>`,
    ...parts,
    "</svg>\n",
  ].join("\n");
}

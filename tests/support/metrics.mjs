// Reads Prometheus text, and checks a PromQL query's names against it.

/** What a scrape adds to every series. */
const SCRAPE_LABELS = ["job", "instance"];
const GROUPING = /\b(?:by|without|on|ignoring) ?\(([^)]*)\)/g;
const SELECTOR = /\b([a-z_]\w*)\b(?! ?\()(?:\{([^}]*)\})?/gi;

/** Every series, as {name, labels, value}. */
export function parseMetrics(text) {
  return [...text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)$/gm)].map(([, name, pairs = "", value]) => {
    const labels = Object.fromEntries([...pairs.matchAll(/(\w+)="([^"]*)"/g)].map((pair) => pair.slice(1)));
    return { name, labels, value: Number(value) };
  });
}

function* mistakesOfMatchers(name, matchers, series) {
  for (const [, label, , values] of matchers.matchAll(/(\w+)(=~|!~|!=|=)"([^"]*)"/g)) {
    for (const value of SCRAPE_LABELS.includes(label) ? [] : values.split("|")) {
      if (!series.some(({ labels }) => labels[label] === value)) yield `no ${name}{${label}="${value}"}`;
    }
  }
}

/** What a query, and the {{labels}} of its caption, name that no series has. */
export function mistakesOf(query, caption, scraped) {
  const all = [...scraped, { name: "up", labels: {} }];
  const mistakes = [];
  const known = new Set(SCRAPE_LABELS);
  for (const [, name, matchers = ""] of query
    .replace(GROUPING, "(")
    .replace(/\[.*?\]/g, "")
    .matchAll(SELECTOR)) {
    const series = all.filter((each) => each.name === name);
    if (series.length === 0) mistakes.push(`no metric ${name}`);
    mistakes.push(...mistakesOfMatchers(name, matchers, series));
    for (const label of series.flatMap(({ labels }) => Object.keys(labels))) known.add(label);
  }
  const grouped = [...query.matchAll(GROUPING)].flatMap(([, list]) => list.split(/, ?/));
  const shown = [...caption.matchAll(/\{\{ ?(?:\$labels\.)?(\w+) ?\}\}/g)].map(([, label]) => label);
  return [
    ...mistakes,
    ...[...grouped, ...shown].filter((label) => !known.has(label)).map((label) => `no label ${label}`),
  ];
}

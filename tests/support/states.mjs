// Rebuilds a match's states from its stream, as a thin client does.

/** Every state that a `Client` was told, by tick. */
export function statesOf(client, wordCount = client.welcome.fields.length) {
  const states = new Map();
  let words;
  for (const { type, tick, changes } of client.messages) {
    if (type !== "snapshot" && type !== "update") continue;
    words = type === "snapshot" ? new Int32Array(wordCount) : words.slice();
    for (let index = 0, word = 0; index < changes.length; index += 2, word++) {
      word += changes[index];
      words[word] += changes[index + 1];
    }
    states.set(tick, words);
  }
  return states;
}

/** A table that may be asked for any id, and whose own keys every translation must still have. */
export function table<Entries extends object>(
  entries: Entries,
): Entries & Record<string, Entries[keyof Entries]> {
  return entries as Entries & Record<string, Entries[keyof Entries]>;
}

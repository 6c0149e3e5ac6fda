/** Ids match whatever their letter case. */
export function idKey(id: string): string {
  return id.toLowerCase();
}

/** Finds an id or a side as the battle spells it. */
export function finderOf(ids: readonly string[]): (typed: string) => string | undefined {
  const spellings = new Map(ids.map((id) => [idKey(id), id]));
  return (typed) => spellings.get(idKey(typed));
}

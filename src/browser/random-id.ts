/** Unlike `randomUUID`, this works on a page served over plain http. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

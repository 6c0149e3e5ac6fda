/** Eases a share from 0 to 1 in and out. */
export function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}

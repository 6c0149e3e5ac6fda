import type { Cell } from "../grid/facing.ts";

/** Why an order cannot be carried out, in the table's words. */
export interface Refusal {
  readonly refused: string;
  /** The cells to show as being in the way. */
  readonly cells?: readonly Cell[];
}

export function refuse(refused: string): Refusal {
  return { refused };
}

export function isRefusal(value: object): value is Refusal {
  return "refused" in value;
}

export function refusalReason(value: object): string | null {
  return isRefusal(value) ? value.refused : null;
}

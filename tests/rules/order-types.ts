// `order-schema.test.ts` compiles this file. An expected error that does not come fails it too.
import type { Order } from "../../src/rules/orders.ts";

export const sound: Order[] = [
  { do: "anchor", unit: "Gull" },
  { do: "load", unit: "Gull", ammo: "chain" },
];

export const unsound: Order[] = [
  // @ts-expect-error -- another verb's field
  { do: "anchor", unit: "Gull", ammo: "chain" },
  // @ts-expect-error -- only a move has a turn
  { do: "fire", unit: "Gull", turn: "port" },
  // @ts-expect-error -- no such turn
  { do: "steer", unit: "Gull", turn: "left" },
  // @ts-expect-error -- a required field is missing
  { do: "heal", unit: "Gull" },
];

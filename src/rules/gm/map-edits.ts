import type { ChartChanges } from "../../battle/events.ts";
import { MAX_PATCHES } from "../limits.ts";
import type { BattleOrder } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import { moveOffNewTerrain } from "./clear-new-terrain.ts";

type ChartOrder = Extract<BattleOrder, { do: "chart" }>;

function editInWords({ backdrop }: ChartChanges): string {
  if (backdrop === undefined) return "redraws the map";
  return backdrop ? "lays a picture under the map" : "takes the map's picture away";
}

export function redrawChart(tx: Transaction, { changes, terrain, currents, unbury }: ChartOrder): Refusal | null {
  const before = tx.battle;
  tx.emit({ was: "chart-changed", changes, terrain, currents });
  const { chart } = tx.battle;
  if (Math.max(chart.terrain.length, chart.currents.length) > MAX_PATCHES)
    return refuse(`A map holds at most ${MAX_PATCHES.toLocaleString("en")} patches.`);
  tx.log({ tone: "gm", text: `The GM ${editInWords(changes)}.` });
  if (unbury) moveOffNewTerrain(tx, before);
  return null;
}

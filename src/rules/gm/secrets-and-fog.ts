import type { Secrets } from "../../battle/battle.ts";
import { fogOver } from "../../battle/secrets.ts";
import type { Rect } from "../../grid/rect.ts";
import { MAX_FOG_BLOCKS } from "../limits.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import { capitalised, joinWithAnd, onlyStrings } from "../words.ts";

export function changeSecrets(tx: Transaction, changes: Partial<Secrets>): null {
  const { players, sight, exactHitPoints } = changes;
  tx.changeBattle({ secrets: { ...tx.battle.secrets, ...changes } });
  const sentences = onlyStrings([
    players && `The players have ${joinWithAnd(players.map(capitalised)) || "no side"}.`,
    sight !== undefined && `The players see ${sight === null ? "any distance" : `${sight} ft`}.`,
    exactHitPoints !== undefined && `The players see enemy hit points as ${exactHitPoints ? "figures" : "a state"}.`,
  ]);
  tx.log({ tone: "gm", text: sentences.join(" ") });
  return null;
}

export function paintFog(tx: Transaction, areas: readonly Rect[], on: boolean): Refusal | null {
  if (!on && areas.every((area) => fogOver(tx.battle.fog, area).length === 0)) return refuse("There is no fog there.");
  tx.emit({ was: "fogged", areas, on });
  if (on && tx.battle.fog.length > MAX_FOG_BLOCKS)
    return refuse("The fog is in too many pieces. Lift some of it first.");
  tx.log({ tone: "gm", text: `The GM ${on ? "paints" : "lifts"} fog.` });
  return null;
}

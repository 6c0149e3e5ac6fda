import type { Secrets } from "../battle/battle.ts";
import { fogOver } from "../battle/secrets.ts";
import type { Rect } from "../grid/rect.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { allOf, capitalised, texts } from "./words.ts";

export const FARTHEST_SIGHT = 100_000;
/** Blocks of fog. */
export const MOST_FOG = 5000;

export function changeSecrets(play: Play, changes: Partial<Secrets>): null {
  const { players, sight, exactHitPoints } = changes;
  play.rule({ secrets: { ...play.battle.secrets, ...changes } });
  const news = texts([
    players && `The players have ${allOf(players.map(capitalised)) || "no side"}.`,
    sight !== undefined && `The players see ${sight === null ? "any distance" : `${sight} ft`}.`,
    exactHitPoints !== undefined && `The players see enemy hit points as ${exactHitPoints ? "figures" : "a state"}.`,
  ]);
  play.note({ tone: "gm", text: news.join(" ") });
  return null;
}

export function paintFog(play: Play, areas: readonly Rect[], on: boolean): Refusal | null {
  if (!on && areas.every((area) => fogOver(play.battle.fog, area).length === 0))
    return refuse("There is no fog there.");
  play.emit({ was: "fogged", areas, on });
  if (on && play.battle.fog.length > MOST_FOG) return refuse("The fog is in too many pieces. Lift some of it first.");
  play.note({ tone: "gm", text: `The GM ${on ? "paints" : "lifts"} fog.` });
  return null;
}

import { conditionsWith, has, isBeaten, type Unit } from "../battle/unit.ts";
import type { Signal } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";

const DEEDS: Readonly<Record<Signal, string>> = {
  strike: "strikes its colours",
  flee: "breaks off and flees",
  rally: "returns to the fight",
};

/** A unit's own choice to give up, to run, or to stop running. */
export function showColours(play: Play, unit: Unit, signal: Signal): Refusal | null {
  const fleeing = signal === "flee";
  if (isBeaten(unit)) return refuse(`${unit.name} is out of the fight.`);
  if (signal !== "strike" && fleeing === has(unit, "fleeing"))
    return refuse(`${unit.name} is ${fleeing ? "already" : "not"} fleeing.`);
  play.change(unit, { conditions: conditionsWith(unit, { fleeing, surrendered: signal === "strike" }) });
  play.note({ tone: "fate", id: unit.id, text: `${unit.name} ${DEEDS[signal]}.` });
  return null;
}

import type { Battle } from "../battle/battle.ts";
import { crewOf } from "../battle/unit.ts";
import { Play } from "../rules/play.ts";
import { isRefusal } from "../rules/refusal.ts";
import { bookOf, type Scene, turnRulesOf } from "../rules/rulebook.ts";
import { readerOf } from "./ids.ts";
import { unitFault } from "./scenario-berths.ts";
import type { Posting } from "./scenario-shape.ts";

/** The battle with each vehicle that names a carrier in its bay, by the same rule that docks it in play. */
export function stowed(scene: Scene, postings: readonly Posting[]): Battle {
  const ships = scene.battle.units.filter((unit) => bookOf(scene, unit).ship);
  const readShip = readerOf(
    "ship",
    ships.map(({ id }) => id),
  );
  const play = new Play(scene, {});
  for (const [index, unit] of scene.battle.units.entries()) {
    const { aboard } = postings[index] ?? {};
    if (!aboard || unit.aboard) continue;
    const at = readShip(aboard, ["units", index, "aboard"]);
    const { x, y, name } = ships.find(({ id }) => id === at) ?? unit;
    play.change(unit, { x, y });
    // It needs nobody aboard to have been put there.
    const manned = { ...play.latest(unit), crew: crewOf(unit) > 0 ? unit.crew : 1 };
    const plan = turnRulesOf(play, unit).plan(play, manned, { do: "dock", unit: unit.id, at });
    if (isRefusal(plan)) throw unitFault(index, "aboard", `${unit.name} cannot go aboard ${name}: ${plan.refused}`);
    plan.deed?.perform(play);
    play.change(unit, { serving: 0 });
  }
  return play.battle;
}

import { unitWithChanges } from "../../battle/apply.ts";
import type { UnitChanges } from "../../battle/events.ts";
import type { Timeline } from "../../battle/timeline.ts";
import type { Unit } from "../../battle/unit.ts";
import { brokenPartsOf } from "../../rules/disasters/wreckage.ts";
import type { Books, Scene } from "../../rules/rulebook.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { capitalised, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import type { UnitAccount } from "./report-tables.ts";

/** The parts that she has lost, in words. */
function wreckage(scene: Scene, ship: Unit): string[] {
  return (scene.battle.settings.disasters ? brokenPartsOf(scene, ship) : []).map((part) =>
    part.kind === "helm" ? "steering lost" : hpLeft(ship, part) > 0 ? "mast down" : "dismasted",
  );
}

function newTroubles(scene: Scene, before: Unit, after: Unit): string[] {
  const isWorse = Object.entries(after.partDamage).some(([part, lost]) => lost > (before.partDamage[part] ?? 0));
  return onlyStrings([
    !before.fires?.length && !!after.fires?.length && "caught fire",
    (after.leaks ?? 0) > (before.leaks ?? 0) && "sprang a leak",
    (after.overboard?.length ?? 0) > (before.overboard?.length ?? 0) && "hands overboard",
    ...(isWorse ? wreckage(scene, after).filter((each) => !wreckage(scene, before).includes(each)) : []),
  ]);
}

function inWords(troubles: ReadonlyMap<string, ReadonlySet<number>>): string {
  const phrases = [...troubles].map(
    ([what, rounds]) => `${what} in round${rounds.size > 1 ? "s" : ""} ${joinWithAnd([...rounds].map(String))}`,
  );
  return `${capitalised(phrases.join("; "))}.`;
}

/** The ships that have met a disaster up to the cursor, in the order in which they first did. */
export function disasterRows({ start, entries, cursor, battle }: Timeline, books: Books): UnitAccount[] {
  const units = new Map(start.units.map((unit) => [unit.id, unit]));
  const records = new Map<string, { unit: Unit; troubles: Map<string, Set<number>> }>();
  let { round } = start;
  const change = (id: string, changes: UnitChanges): void => {
    const before = units.get(id);
    if (!before) return;
    const unit = unitWithChanges(before, changes);
    units.set(id, unit);
    for (const what of round > 0 ? newTroubles({ battle, books }, before, unit) : []) {
      const troubles = records.get(id)?.troubles ?? new Map<string, Set<number>>();
      records.set(id, { unit, troubles: troubles.set(what, (troubles.get(what) ?? new Set<number>()).add(round)) });
    }
  };
  for (const entry of entries.slice(0, cursor))
    for (const event of entry)
      if (event.was === "added") units.set(event.unit.id, event.unit);
      else if (event.was === "battle-changed") round = event.changes.round ?? round;
      else if (event.was === "changed") change(event.id, event.changes);
      else if (event.was === "batch-changed") for (const { id, changes } of event.updates) change(id, changes);
  return [...records.values()].map(({ unit: { name, side }, troubles }) => ({ name, side, text: inWords(troubles) }));
}

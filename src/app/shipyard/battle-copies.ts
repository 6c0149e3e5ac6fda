import type { Timeline } from "../../battle/timeline.ts";
import type { Unit } from "../../battle/unit.ts";
import { acceptedFrom, takenAs } from "../../files/design-journal.ts";
import type { Line } from "../../files/journal.ts";
import type { Ending, Returning } from "../../panels/shipyard/yard-controls.ts";
import { changeInBattle, recommissioning, withChange } from "../../rules/kept-vehicles.ts";
import type { Override } from "../../rules/orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { newId } from "../storage.ts";
import type { Berthing } from "./moorings.ts";
import type { Shipyard } from "./shipyard.ts";

// What passes between the shipyard's vehicles and their copies in a battle.

interface Copy {
  readonly unit: Unit;
  readonly id: string;
  readonly kept: Unit;
  readonly lines: readonly Line[];
}

async function copiesIn(yard: Shipyard, { battle }: Scene): Promise<Copy[]> {
  const vehicles = await yard.read();
  const copies = new Map<string, Copy>();
  for (const unit of battle.units) {
    const holder = unit.papers && (await yard.moorings.holderOf(unit.papers, vehicles));
    if (holder && !copies.has(holder.id))
      copies.set(holder.id, { unit, id: holder.id, kept: holder.unit, lines: await yard.moorings.history(holder.id) });
  }
  return [...copies.values()];
}

/** An update that the GM has undone waits for the next decision. */
function hasUndone({ entries, cursor }: Timeline, { revision }: Unit): boolean {
  return entries
    .slice(cursor)
    .some((entry) => entry.some((event) => event.was === "changed" && event.changes.revision === revision));
}

/** The orders that bring a battle's copies up to date. What the GM has done to one in set-up is done to it again. */
export async function updatesFor(yard: Shipyard, scene: Scene, timeline: Timeline): Promise<Override[]> {
  const slipway = yard.slipway();
  return (await copiesIn(yard, scene))
    .filter(({ unit, kept }) => unit.revision !== kept.revision && !hasUndone(timeline, kept))
    .map(({ unit, kept, lines }) => {
      const taken = unit.revision === undefined ? undefined : takenAs(lines, unit, scene.books);
      const prepared = taken ? withChange(slipway, changeInBattle(slipway, scene, taken, unit), kept) : kept;
      return { do: "recommission", unit: unit.id, changes: recommissioning(slipway, scene, unit, prepared) };
    });
}

/** What ending a battle would do to the shipyard. */
export async function endingOf(yard: Shipyard, scene: Scene, { start }: Timeline): Promise<Ending> {
  const slipway = yard.slipway();
  const copies = await copiesIn(yard, scene);
  const vehicles = copies.map(({ unit, id, kept, lines }): Returning => {
    // A duplicate or a branch has the same first dice, and is another ending of the same battle.
    const battle = [...start.luck, unit.revision].join(" ");
    const taken = takenAs(lines, unit, scene.books) ?? kept;
    const earlier = acceptedFrom(lines, battle, scene.books);
    const endedAs = (to: Unit): Returning["accepting"] => ({
      unit: withChange(slipway, { from: earlier ?? taken, to }, kept),
      accepted: { battle, unit: to },
    });
    return {
      id,
      kept,
      accepting: endedAs({ ...changeInBattle(slipway, scene, taken, unit).to, name: taken.name }),
      takingBack: earlier && endedAs(taken),
      changedSince: !earlier && kept.revision !== taken.revision,
    };
  });
  const linked = new Set(copies.map(({ unit }) => unit));
  const missing = scene.battle.units.filter((unit) => unit.papers && !linked.has(unit)).map(({ name }) => name);
  return { slipway, vehicles, missing, rescaled: scene.battle.settings.hullPoints !== "printed" };
}

export function berthingFor(id: string, { unit, accepted }: Returning["accepting"]): Berthing {
  return [id, { id, unit: { ...unit, revision: newId() } }, accepted];
}

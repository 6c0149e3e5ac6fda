import type { Design } from "../../battle/unit.ts";
import type { PublicBattle, PublicUnit, StateDelta } from "./public-state.ts";

/** By value, since a new object with the same contents would tell that something secret had changed. */
function changesIn<Fields extends object>(was: Fields | undefined, now: Fields): Partial<Fields> | undefined {
  const changes: Partial<Fields> = {};
  for (const key in now)
    if (was?.[key] !== now[key] && JSON.stringify(was?.[key]) !== JSON.stringify(now[key])) changes[key] = now[key];
  return Object.keys(changes).length > 0 ? changes : undefined;
}

export function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function updatesIn(was: PublicUnit | undefined, now: PublicUnit): NonNullable<StateDelta["updates"]> {
  const changes = was && was !== now && changesIn(was, now);
  return changes ? [{ ...changes, id: now.id }] : [];
}

function rosterChanges(was: readonly PublicUnit[], now: readonly PublicUnit[]): StateDelta {
  if (was.length === now.length && now.every(({ id }, place) => id === was[place]?.id))
    return { updates: unlessEmpty(now.flatMap((unit, place) => updatesIn(was[place], unit))) };
  const [before, present] = [new Map(was.map((unit) => [unit.id, unit])), new Set(now.map(({ id }) => id))];
  const designs = new Map<Design, number>();
  const arrivals = now.flatMap((unit, place) => {
    if (before.has(unit.id)) return [];
    if (!designs.has(unit.design)) designs.set(unit.design, designs.size);
    return { ...unit, design: designs.get(unit.design) ?? 0, place };
  });
  const stayed = was.filter(({ id }) => present.has(id));
  const inOrder = now.filter(({ id }) => before.has(id)).every(({ id }, place) => id === stayed[place]?.id);
  return {
    designs: unlessEmpty([...designs.keys()]),
    arrivals: unlessEmpty(arrivals),
    departures: unlessEmpty(was.flatMap(({ id }) => (present.has(id) ? [] : id))),
    updates: unlessEmpty(now.flatMap((unit) => updatesIn(before.get(unit.id), unit))),
    order: inOrder ? undefined : [...present],
  };
}

export function diffBattles(was: PublicBattle | null, now: PublicBattle): StateDelta {
  return { facts: changesIn(was?.facts, now.facts), ...rosterChanges(was?.units ?? [], now.units) };
}

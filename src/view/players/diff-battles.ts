import type { Design } from "../../battle/unit.ts";
import type { PublicBattle, PublicUnit, StateDelta } from "./public-types.ts";

/** Compares by value, since sending an unchanged field would reveal that something secret had changed. */
function changedFields<Fields extends object>(was: Fields | undefined, now: Fields): Partial<Fields> | undefined {
  const changes: Partial<Fields> = {};
  for (const key in now)
    if (was?.[key] !== now[key] && JSON.stringify(was?.[key]) !== JSON.stringify(now[key])) changes[key] = now[key];
  return Object.keys(changes).length > 0 ? changes : undefined;
}

export function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function updatesIn(was: PublicUnit | undefined, now: PublicUnit): NonNullable<StateDelta["updates"]> {
  const changes = was && was !== now && changedFields(was, now);
  return changes ? [{ ...changes, id: now.id }] : [];
}

function diffUnits(was: readonly PublicUnit[], now: readonly PublicUnit[]): StateDelta {
  if (was.length === now.length && now.every(({ id }, index) => id === was[index]?.id))
    return { updates: unlessEmpty(now.flatMap((unit, index) => updatesIn(was[index], unit))) };
  const [before, present] = [new Map(was.map((unit) => [unit.id, unit])), new Set(now.map(({ id }) => id))];
  const designs = new Map<Design, number>();
  const added = now.flatMap((unit, index) => {
    if (before.has(unit.id)) return [];
    if (!designs.has(unit.design)) designs.set(unit.design, designs.size);
    return { ...unit, design: designs.get(unit.design) ?? 0, index };
  });
  const stayed = was.filter(({ id }) => present.has(id));
  const inOrder = now.filter(({ id }) => before.has(id)).every(({ id }, index) => id === stayed[index]?.id);
  return {
    designs: unlessEmpty([...designs.keys()]),
    added: unlessEmpty(added),
    removed: unlessEmpty(was.flatMap(({ id }) => (present.has(id) ? [] : id))),
    updates: unlessEmpty(now.flatMap((unit) => updatesIn(before.get(unit.id), unit))),
    order: inOrder ? undefined : [...present],
  };
}

export function diffBattles(was: PublicBattle | null, now: PublicBattle): StateDelta {
  return { facts: changedFields(was?.facts, now.facts), ...diffUnits(was?.units ?? [], now.units) };
}

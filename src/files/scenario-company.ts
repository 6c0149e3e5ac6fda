import * as z from "zod/mini";
import { seated } from "../battle/apply.ts";
import type { Battle } from "../battle/battle.ts";
import { type Berth, type Role, ROLES, spanOf, type Unit } from "../battle/unit.ts";
import { manifestOf } from "../battle/whereabouts.ts";
import { holds, square } from "../grid/rect.ts";
import { berther, berthIn, fitsAboard, putDown } from "../rules/berths.ts";
import { cannotServe } from "../rules/company.ts";
import { deckOf } from "../rules/parts.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { flag, word } from "./as-typed.ts";
import { idKey } from "./ids.ts";
import { FileFault } from "./json-text.ts";
import { name } from "./scenario-shape.ts";

/** The keys of a unit that put it in a ship. */
export const POSTING = {
  aboard: z.optional(name),
  role: z.optional(word("role", ROLES)),
  captain: z.optional(flag),
  below: z.optional(flag),
};

export interface Posting {
  readonly aboard?: string;
  readonly role?: Role;
  readonly captain?: boolean;
  readonly below?: boolean;
  /** With `aboard`, a cell of the deck. */
  readonly x?: number;
  readonly crewGiven: boolean;
}

function fault(index: number, key: string, message: string): FileFault {
  return new FileFault(message, ["units", index, key]);
}

function namedShip(scene: Scene, ships: ReadonlyMap<string, Unit>, unit: Unit, aboard: string, index: number): Unit {
  const ship = ships.get(idKey(aboard));
  if (!ship) throw fault(index, "aboard", `There is no ship "${aboard}".`);
  if (!fitsAboard(scene, ship, unit)) throw fault(index, "aboard", `${unit.name} cannot go aboard ${ship.name}.`);
  return ship;
}

/** Each unit's berth: first those who are given a place, and then those who take what is left. */
function berthsOf(scene: Scene, postings: readonly Posting[]): Unit[] {
  const { battle } = scene;
  const ships = new Map(battle.units.map((unit) => [idKey(unit.id), unit]));
  const placed = battle.units.map((unit, index) => {
    const { aboard, x, below = false } = postings[index] ?? {};
    if (!aboard) return putDown(scene, unit);
    const ship = namedShip(scene, ships, unit, aboard, index);
    if (x === undefined) return unit;
    const { width, height } = deckOf(ship);
    if (!holds(deckOf(ship), square(unit, spanOf(unit))))
      throw fault(
        index,
        "x",
        `With "aboard", x and y count from the stern and the port side of a deck of ${width} by ${height} cells.`,
      );
    return { ...unit, aboard: { ...berthIn(ship, unit, unit), below } };
  });
  const berthers = new Map<Unit, ReturnType<typeof berther>>();
  const partly = { ...scene, battle: { ...battle, units: placed } };
  return placed.map((unit, index) => {
    const { aboard, captain } = postings[index] ?? {};
    if (!aboard || unit.aboard) return unit;
    const ship = namedShip(scene, ships, unit, aboard, index);
    const next = berthers.get(ship) ?? berther(partly, ship);
    berthers.set(ship, next);
    return { ...unit, aboard: next(unit, captain) };
  });
}

/** The battle with its creatures aboard their ships, in their roles. */
export function embarked(scene: Scene, postings: readonly Posting[]): Battle {
  const { battle } = scene;
  const byId = new Map(battle.units.map((unit) => [unit.id, unit]));
  const commanded = new Set<Unit>();
  const berthed = berthsOf(scene, postings).map((unit, index) => {
    const posting = postings[index];
    const { role = "passenger", captain = false, below = unit.aboard?.below ?? false } = posting ?? {};
    const ship = byId.get(unit.aboard?.ship ?? "");
    const stray = (["role", "captain", "below"] as const).find((key) => posting?.[key]);
    if (!ship || !unit.aboard) {
      if (stray) throw fault(index, stray, `"${stray}" is only for a creature aboard a ship.`);
      return unit;
    }
    const unfit = role === "crew" && cannotServe(scene, ship, unit);
    if (unfit) throw fault(index, "role", unfit.refused);
    if (captain && commanded.has(ship)) throw fault(index, "captain", `${ship.name} already has a captain.`);
    if (below && !bookOf(scene, ship).ship?.hasHold(ship))
      throw fault(index, "below", `${ship.name} has no deck below.`);
    if (captain) commanded.add(ship);
    const aboard: Berth = { ...unit.aboard, role, captain, below };
    return seated({ ...unit, aboard }, ship, battle.chart);
  });

  const manifest = manifestOf({ units: berthed });
  const units = berthed.map((ship, index) => {
    const serving = manifest.get(ship.id)?.filter(({ aboard }) => aboard?.role === "crew").length ?? 0;
    if (serving === 0) return ship;
    const cap = bookOf(scene, ship).ship?.complement(ship) ?? 0;
    // Left unsaid, the hirelings make up the crew.
    const crew = postings[index]?.crewGiven ? ship.crew : Math.max(0, cap - serving);
    if (crew + serving > cap)
      throw fault(index, "crew", `${ship.name} takes a crew of ${cap}, and is given ${crew + serving}.`);
    return { ...ship, crew, serving };
  });
  return { ...battle, units };
}

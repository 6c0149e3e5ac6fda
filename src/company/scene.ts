import { positionedOnShip } from "../battle/apply.ts";
import type { Battle, Chart } from "../battle/battle.ts";
import type { BattleEvent, LogNote } from "../battle/events.ts";
import type { Unit } from "../battle/unit.ts";
import { type DiceSource, MissingRoll } from "../dice/roller.ts";
import { DECK_SCALE } from "../grid/deck.ts";
import { BLANK_BATTLE, PRINTED_SETTINGS } from "../rules/blank-battle.ts";
import { goesAboard } from "../rules/crew/berths.ts";
import { updateCrews } from "../rules/crew/update-crews.ts";
import { decide } from "../rules/decide.ts";
import type { Order } from "../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf } from "../rules/rulebook.ts";
import type { PortRules } from "../rules/shipyard/port-rules.ts";
import type { ShipyardScene } from "../rules/shipyard/refit.ts";
import { Transaction } from "../rules/transaction.ts";
import { sizeInCells } from "../rules/units/hull-size.ts";
import { type Company, type CompanyChange, type EntryKind, MAX_MEMBERS } from "./company.ts";
import { note } from "./journal.ts";

// The company as a small battle of its own, so that the rules of rests, checks, offices and repairs serve it too.

/** The books, with what they do between battles. */
export type CompanyRules = Pick<ShipyardScene, "books" | "yards">;

/** The side of every unit in the company's own scene. */
export const COMPANY_SIDE = "company";

/** Each unit has a row of cells to itself, wider than any hull. Those who walk stand on a quay, and the rest lie off it. */
const ROW = 500;
const QUAY = { kind: "land", x: -2 * ROW, y: 0, width: ROW, height: ROW * MAX_MEMBERS } as const;
const CHART: Chart = { scale: DECK_SCALE, drawnAt: DECK_SCALE, ground: "water", terrain: [QUAY], currents: [] };

export const COMPANY_SETTINGS: Battle["settings"] = {
  ...PRINTED_SETTINGS,
  officers: true,
  morale: true,
  armament: true,
  disasters: true,
};

const EMPTY_BATTLE: Omit<Battle, "name" | "rngState"> = { ...BLANK_BATTLE, chart: CHART, settings: COMPANY_SETTINGS };

export function isVehicle(rules: Pick<CompanyRules, "books">, unit: Unit): boolean {
  return bookOf(rules, unit).ship !== null;
}

export function portRulesOf(rules: CompanyRules, vehicle: Pick<Unit, "design">): PortRules {
  const { id } = bookOf(rules, vehicle);
  const yard = rules.yards.find(({ book }) => book === id);
  if (!yard) throw new Error(`The "${id}" book has no shipyard rules`);
  return yard.port;
}

export function vehiclesOf({ units }: Company, rules: Pick<CompanyRules, "books">): Unit[] {
  return units.filter((unit) => isVehicle(rules, unit));
}

/** Its creatures: the players' characters, and any companions. */
export function charactersOf({ units }: Company, rules: Pick<CompanyRules, "books">): Unit[] {
  return units.filter((unit) => !isVehicle(rules, unit));
}

function laidOut(scene: ShipyardScene, units: readonly Unit[]): Unit[] {
  const placed = units.map((unit, row): Unit => {
    const pose = { x: goesAboard(scene, unit) ? QUAY.x : 0, y: row * ROW, facing: "east" } as const;
    return { ...unit, ...pose, ...sizeInCells(scene, unit, DECK_SCALE), side: COMPANY_SIDE };
  });
  const byId = new Map(placed.map((unit) => [unit.id, unit]));
  return placed.map((unit) => positionedOnShip(unit, byId.get(unit.aboard?.ship ?? ""), CHART));
}

/** It is in set-up, at 5 ft squares and printed hit points, with every house rule on. */
export function companyScene({ name, rngState, units }: Company, { books, yards }: CompanyRules): ShipyardScene {
  const empty = { battle: { ...EMPTY_BATTLE, name, rngState }, books, yards };
  return { ...empty, battle: { ...empty.battle, units: laidOut(empty, units) } };
}

/** Takes back the units and dice of its scene. It writes nothing in the journal. */
export function withScene(company: Company, { units, rngState }: Battle): Company {
  // Places follow from the order of the list, and storing them would make every removal move all the rest.
  return { ...company, rngState, units: units.map((unit) => ({ ...unit, x: 0, y: 0 })) };
}

export function notesIn(events: readonly BattleEvent[]): LogNote[] {
  return events.flatMap((event) => (event.was === "logged" ? event.note : []));
}

/** A line that names a secret effect is for the GM alone. */
function withLog(before: Company, battle: Battle, kind: EntryKind, events: readonly BattleEvent[]): Company {
  const secrets = before.units.flatMap(({ effects = [] }) => effects.filter(({ secret }) => secret));
  return notesIn(events).reduce(
    (noted, { text, working }) => {
      const isSecret = secrets.some(({ name }) => [text, ...working].some((line) => line.includes(name)));
      return note(noted, { kind, text, details: working, ...(isSecret && { private: true }) });
    },
    withScene(before, battle),
  );
}

/** Lets the rules act on the company, and writes what they log in the journal. With real dice it throws `MissingRoll`. */
export function actInScene(
  company: Company,
  rules: CompanyRules,
  kind: EntryKind,
  act: (tx: Transaction) => Refusal | null | void,
  dice: DiceSource = {},
): CompanyChange {
  const tx = new Transaction(companyScene(company, rules), dice);
  const refusal = act(tx);
  if (refusal) return refusal;
  updateCrews(tx);
  tx.saveRngState();
  return withLog(company, tx.battle, kind, tx.events);
}

/** The same for one of the GM's orders. */
export function giveOrder(
  company: Company,
  rules: CompanyRules,
  kind: EntryKind,
  order: Order,
  dice: DiceSource = {},
): CompanyChange {
  const result = decide(companyScene(company, rules), order, dice);
  if (isRefusal(result)) return result;
  if ("entry" in result) return withLog(company, result.battle, kind, result.entry);
  if ("dice" in result.needs) throw new MissingRoll(result.needs, result.index ?? 0);
  return refuse(result.needs.question);
}

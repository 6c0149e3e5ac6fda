import { unitIn } from "../battle/battle.ts";
import type { Unit } from "../battle/unit.ts";
import { berthAllocator, fitsAboard } from "../rules/crew/berths.ts";
import { reseatRiders } from "../rules/crew/reseat-riders.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf } from "../rules/rulebook.ts";
import { type Company, type CompanyChange, MAX_MEMBERS } from "./company.ts";
import { note } from "./journal.ts";
import { actInScene, COMPANY_SIDE, type CompanyRules, isVehicle } from "./scene.ts";

export const NO_SUCH_MEMBER = refuse("It is no longer in the company.");

export function memberOf({ units }: Company, id: string | null | undefined): Unit | undefined {
  return units.find((unit) => unit.id === id);
}

export function freeName({ units }: Company, wanted: string): string {
  let name = wanted;
  for (let number = 2; units.some((unit) => unit.name === name); number++) name = `${wanted} ${number}`;
  return name;
}

/** The id that `enlist` would give. No battle makes one like it, so a copy in a battle can keep it. */
export function nextMemberId({ id, joined }: Company, { design }: Unit): string {
  return `${design.type.slice(design.type.indexOf("/") + 1, 40)}-${id.slice(-6)}n${joined + 1}`;
}

/**
 * Adds a unit under a new id, with no post, as the last of `units`. It must be free of any fight, and at its printed
 * hit points. With `null` for the text, the journal is left to the caller.
 */
export function enlist(
  company: Company,
  unit: Unit,
  text: string | null = `${unit.name} joins the company.`,
): CompanyChange {
  if (company.units.length >= MAX_MEMBERS)
    return refuse(`A company holds at most ${MAX_MEMBERS} characters and vehicles.`);
  const member = { ...unit, id: nextMemberId(company, unit), side: COMPANY_SIDE, aboard: null, x: 0, y: 0 };
  const grown = { ...company, joined: company.joined + 1, units: [...company.units, member] };
  return text === null ? grown : note(grown, { kind: "roster", text });
}

/** Whoever was posted aboard a vehicle that leaves is left ashore. */
export function dismiss(company: Company, rules: CompanyRules, id: string, text?: string): CompanyChange {
  const member = memberOf(company, id);
  if (!member) return NO_SUCH_MEMBER;
  const units = company.units
    .filter((unit) => unit !== member)
    .map((unit) => (unit.aboard?.ship === id ? { ...unit, aboard: null } : unit));
  const players = Object.fromEntries(Object.entries(company.players).filter(([character]) => character !== id));
  return actInScene({ ...company, units, players }, rules, "roster", (tx) => {
    for (const unit of tx.battle.units) if (isVehicle(rules, unit)) bookOf(tx, unit).updateConditions(tx, unit);
    tx.log({ tone: "gm", text: text ?? `${member.name} leaves the company.` });
  });
}

/** Replaces the unit of the same id, and finds new places for its people if its deck has changed. It writes nothing. */
export function withMember(company: Company, rules: CompanyRules, unit: Unit): CompanyChange {
  const before = memberOf(company, unit.id);
  if (!before) return NO_SUCH_MEMBER;
  const units = company.units.map((each) => (each === before ? unit : each));
  return actInScene({ ...company, units }, rules, "roster", (tx) =>
    isVehicle(rules, unit) ? reseatRiders(tx, before, tx.latest(unit)) : null,
  );
}

/** Posts a character aboard a vehicle or, with `null`, ashore. It keeps its office unless another holds that there. */
export function post(company: Company, rules: CompanyRules, id: string, vehicle: string | null): CompanyChange {
  return actInScene(company, rules, "roster", (tx): Refusal | null => {
    const [character, ship] = [unitIn(tx.battle, id), unitIn(tx.battle, vehicle)];
    if (!character || (vehicle !== null && !ship)) return NO_SUCH_MEMBER;
    if (ship && !fitsAboard(tx, ship, character)) return refuse(`${ship.name} cannot carry ${character.name}.`);
    const seat = ship && bookOf(tx, ship).ship?.transfer?.(tx, ship, character, "on");
    if (seat && "refused" in seat) return seat;
    const isHeld = tx.battle.units.some(
      (other) => other !== character && other.aboard?.ship === vehicle && other.office === character.office,
    );
    tx.changeUnit(character, {
      aboard: ship ? berthAllocator(tx, ship)(character) : null,
      ...(character.office && isHeld && { office: null }),
    });
    tx.log({ tone: "gm", text: `${character.name} ${ship ? `is posted aboard ${ship.name}` : "goes ashore"}.` });
    return null;
  });
}

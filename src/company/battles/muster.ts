import { positionedOnShip } from "../../battle/apply.ts";
import type { Battle, Muster } from "../../battle/battle.ts";
import { carrierOf, ridersOf } from "../../battle/spatial-queries.ts";
import { isBeaten, isGone, type Unit } from "../../battle/unit.ts";
import type { Cell, Facing } from "../../grid/facing.ts";
import type { Pose } from "../../grid/hull.ts";
import { berthAllocator, fitsAboard } from "../../rules/crew/berths.ts";
import { decide } from "../../rules/decide.ts";
import { updateConditions } from "../../rules/gm/unit-overrides.ts";
import { MAX_UNITS } from "../../rules/limits.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refusalReason, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import { createUnit } from "../../rules/units/create-unit.ts";
import { sizeInCells } from "../../rules/units/hull-size.ts";
import { unitIds, unitsInWords } from "../../rules/units/unit-lists.ts";
import type { Company } from "../company.ts";
import { COMPANY_SIDE, companyScene, isVehicle } from "../scene.ts";
import { arrivalPose, onClearGround } from "./clear-ground.ts";
import type { Ending } from "./ending-record.ts";
import { lastingSpent, memberFromBattle } from "./lasting.ts";
import { digestOf, recordOf } from "./records.ts";

export interface MusterOptions {
  /** The company takes the clear ground nearest to this cell. */
  readonly at?: Cell;
  readonly facing?: Facing;
  readonly side?: string;
  /** The ids of the members that stay behind. */
  readonly without?: readonly string[];
}

export function copyOf({ units }: Battle, memberId: string | undefined): Unit | undefined {
  return units.find((unit) => memberId !== undefined && unit.memberId === memberId);
}

/** The dead and the wrecks stay behind. */
export function isFitToGo(scene: Scene, member: Unit): boolean {
  return !isGone(member) && !(isVehicle(scene, member) && member.hp === 0);
}

/** Changes with all that a battle would copy, and with each ending, so that a battle fought again is a new one. */
export function digestOfCompany({ units, endings = [] }: Company): string {
  return digestOf([units.map(recordOf), endings.map(({ battle }) => battle)]);
}

export function battleKeyOf({ into, asOf }: Muster): string {
  return `${into} ${asOf}`;
}

/** Those that have joined the company from this very battle, and so are still on its map. */
export function prizesFrom(muster: Muster | undefined, { endings = [] }: Company): Ending["prizes"] {
  return endings.find(({ battle }) => muster && battle === battleKeyOf(muster))?.prizes ?? [];
}

/** The record of this company's copy in the battle, begun if there is none yet. */
export function musterIn({ company: muster, units, name, rngState }: Battle, company: Company): Muster | Refusal {
  if (muster?.id === company.id) return muster;
  if (units.some(({ memberId }) => memberId)) return refuse("Another company is in this battle.");
  return { id: company.id, into: digestOf([name, rngState]), asOf: digestOfCompany(company), whole: false, taken: [] };
}

/** With these members recorded as they now are, in place of any earlier record. */
export function withTaken(muster: Muster, members: readonly Unit[]): Muster {
  const others = muster.taken.filter(({ id }) => members.every((member) => member.id !== id));
  return { ...muster, taken: [...others, ...members.map(recordOf)] };
}

function newCopy(tx: Transaction, company: Company, member: Unit, { facing }: Pose, side: string): Unit | Refusal {
  const ids = new Set(unitIds(tx.battle));
  let { id } = member;
  for (let number = 2; ids.has(id); number++) id = `${member.id}-${number}`;
  const own = { id, side, facing, memberId: member.id };
  if (!isVehicle(tx, member)) {
    const yard = companyScene({ ...company, units: [] }, { books: tx.books, yards: [] });
    return { ...memberFromBattle(yard, yard, member), ...own, ...sizeInCells(tx, member, tx.battle.chart.scale) };
  }
  const kept = { ...member, shipyardId: null };
  const vehicle = createUnit(tx, { type: member.design.type, id, x: 0, y: 0, facing, traits: {}, kept });
  if (isRefusal(vehicle)) return vehicle;
  return { ...vehicle, ...own, spent: lastingSpent(member), ...(member.morale && { morale: member.morale }) };
}

/** At its post if its vehicle is here. Otherwise it is on foot or, with no land near, a passenger or a swimmer. */
export function atPost(scene: Scene, copy: Unit, { aboard }: Unit, near: Cell): Unit | undefined {
  const { battle } = scene;
  const ashore = { ...copy, aboard: null, ...sizeInCells(scene, copy, battle.chart.scale) };
  const boarded = (ship: Unit, berth: Unit["aboard"]): Unit =>
    positionedOnShip({ ...copy, aboard: berth }, ship, battle.chart);
  const own = copyOf(battle, aboard?.ship);
  if (aboard && own && fitsAboard(scene, own, copy)) {
    const others = ridersOf(battle, own).flatMap((rider) => (rider.id !== copy.id && rider.aboard) || []);
    const isCrowded = others.some(({ x, y, below }) => x === aboard.x && y === aboard.y && below === aboard.below);
    const captain = aboard.captain && !others.some((berth) => berth.captain);
    return boarded(own, { ...(isCrowded ? berthAllocator(scene, own)(ashore) : aboard), ship: own.id, captain });
  }
  const onFoot = onClearGround(scene, ashore, near);
  const ship = battle.units.find(
    (each) => each.memberId && !isBeaten(each) && !carrierOf(battle, each) && fitsAboard(scene, each, copy),
  );
  return (
    onFoot ?? (ship ? boarded(ship, berthAllocator(scene, ship)(ashore)) : onClearGround(scene, ashore, near, true))
  );
}

/** Adds copies of the members, vehicles first, and gives those that found a place. */
export function bringIn(
  tx: Transaction,
  company: Company,
  members: readonly Unit[],
  options: MusterOptions = {},
): Unit[] | Refusal {
  const { units, secrets } = tx.battle;
  if (units.length + members.length > MAX_UNITS) return refuse(`A battle holds at most ${MAX_UNITS} units.`);
  const comrade = units.find(({ memberId, takenFrom }) => memberId && !takenFrom);
  const side = options.side ?? comrade?.side ?? secrets.players[0] ?? COMPANY_SIDE;
  const arrival = arrivalPose(tx.battle);
  const pose = { ...(options.at ?? arrival), facing: options.facing ?? arrival.facing };
  const arrived: Unit[] = [];
  for (const member of members.toSorted((a, b) => Number(isVehicle(tx, b)) - Number(isVehicle(tx, a)))) {
    const copy = newCopy(tx, company, member, pose, side);
    if (isRefusal(copy)) return copy;
    const unit = isVehicle(tx, copy) ? onClearGround(tx, copy, pose) : atPost(tx, copy, member, pose);
    if (!unit) continue;
    tx.emit({ was: "added", unit, index: tx.battle.units.length });
    // A vehicle that was broken before would otherwise be announced as breaking now.
    const trial = new Transaction(tx, {});
    updateConditions(trial, unit);
    tx.changeUnit(unit, { conditions: trial.latest(unit).conditions });
    arrived.push(member);
  }
  if (arrived.length > 0 && !secrets.players.includes(side))
    tx.changeBattle({ secrets: { ...secrets, players: [...secrets.players, side] } });
  return arrived;
}

/** Brings in whoever of the company is not there yet. */
export function addCompany(tx: Transaction, company: Company, options: MusterOptions = {}): Refusal | null {
  const record = musterIn(tx.battle, company);
  if (isRefusal(record)) return record;
  const prizes = prizesFrom(record, company);
  const absent = company.units.filter(
    ({ id }) => !copyOf(tx.battle, id) && prizes.every(({ after }) => after.id !== id),
  );
  const wanted = absent.filter((member) => isFitToGo(tx, member) && !options.without?.includes(member.id));
  const isHere = absent.length < company.units.length;
  const arrived = bringIn(tx, company, wanted, options);
  if (isRefusal(arrived)) return arrived;
  if (arrived.length === 0) {
    if (isHere) return refuse(`${company.name} is in this battle already.`);
    return refuse(
      wanted.length > 0
        ? `This map has no place for ${unitsInWords(wanted)}.`
        : `${company.name} has nobody fit to fight.`,
    );
  }
  const asOf = isHere ? record.asOf : digestOfCompany(company);
  tx.changeBattle({ company: { ...withTaken(record, absent), asOf, whole: true } });
  tx.log({ tone: "gm", text: `${company.name} joins the battle.` });
  const stranded = wanted.filter((member) => !arrived.includes(member));
  if (stranded.length > 0)
    tx.log({ tone: "gm", text: `This map has no place for ${unitsInWords(stranded)}, which must stay behind.` });
  return null;
}

/** One order, and so one step of undo, that does all that `act` does. It holds only for the battle as it stands. */
export function orderThat(scene: Scene, act: (tx: Transaction) => Refusal | null): OrderOf<"muster"> | Refusal {
  const tx = new Transaction(scene, {});
  return act(tx) ?? { do: "muster", events: tx.events };
}

/** The battle with the company in it. */
export function musterCompany(scene: Scene, company: Company, options: MusterOptions = {}): Battle | Refusal {
  const order = orderThat(scene, (tx) => addCompany(tx, company, options));
  const result = isRefusal(order) ? order : decide(scene, order);
  return "battle" in result ? result.battle : refuse(refusalReason(result) ?? "");
}

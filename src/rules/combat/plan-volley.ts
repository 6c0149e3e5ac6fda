import { unitIn } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import { type Battery, crewOf, type Unit, type Weapon } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import {
  type AimedWeapons,
  armamentRulesOf,
  actionRulesOf,
  type AttackTarget,
  bookOf,
  type ReadyBattery,
  type Salvo,
  type Scene,
  type Volley,
} from "../rulebook.ts";
import type { AttackModifiers, BonusDice } from "../types/rolls.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { feetToPart, hpLeft, isWrecked, mountsOf, partsOf } from "../units/parts.ts";
import { unhyphenated } from "../words.ts";
import { adjusted } from "./adjusted-roll.ts";
import { CERTAIN_HIT, HALF_COVER } from "./d20.ts";
import { closestReason, findLineOfFire, type NoShotReason } from "./line-of-fire.ts";
import { hirelingsTarget, targetOf, unreachableRefusal } from "./targets.ts";
import { burstOf } from "./weapon-bursts.ts";
import { isObscured, isShotWalledOff } from "./zone-terrain.ts";

/** What a book adds to a plain volley. */
export interface VolleyOptions extends Pick<AttackModifiers, "inspiration" | "critOn" | "seesInvisible"> {
  /** It passes a wall that stops only arrows. */
  readonly isSpell?: boolean;
  /** The weapons to choose from, if not all. */
  readonly batteries?: readonly ReadyBattery[];
  readonly maxShots?: number;
  readonly bonusDice?: readonly BonusDice[];
  readonly advantages?: readonly string[];
  readonly disadvantages?: readonly string[];
}

/** The key in a unit's `spent` of the shots that an extra battery has fired. */
export function ammunitionKey({ arc, weapon }: Battery): string {
  return `shots ${arc} ${weapon.kind}`;
}

export function shotsLeft({ spent }: Unit, battery: Battery): number {
  return Math.max(0, (battery.extra?.shots ?? Infinity) - (spent?.[ammunitionKey(battery)] ?? 0));
}

/** The hands who have not served an extra weapon in this round. */
function handsForExtraWeapons(unit: Unit): number {
  const mounts = mountsOf(unit);
  return Math.max(
    0,
    (unit.fired ?? []).reduce((hands, place) => hands - (mounts[place]?.extra?.crew ?? 0), crewOf(unit)),
  );
}

export function readyBatteriesOf(unit: Unit): ReadyBattery[] {
  let place = 0;
  return unit.design.batteries.map((battery) => {
    const ready: number[] = [];
    for (const end = place + battery.count; place < end; place++)
      if (unit.loading[place] === 0 && !unit.fired?.includes(place) && !isWrecked(unit, battery, place))
        ready.push(place);
    if (!battery.extra) return { battery, ready };
    const manned = Math.floor(handsForExtraWeapons(unit) / battery.extra.crew);
    const loaded = ready.slice(0, shotsLeft(unit, battery));
    return { battery, ready: loaded.slice(0, manned), unmanned: loaded.slice(manned) };
  });
}

/** Pays actions toward the weapons that are nearest to ready. */
export function reloaded(loading: readonly number[], actions: number): number[] {
  if (actions === Infinity) return loading.map(() => 0);
  const after = [...loading];
  let left = actions;
  for (const [place, owed] of [...loading.entries()].sort(([, a], [, b]) => a - b)) {
    const paid = Math.min(owed, left);
    after[place] = owed - paid;
    left -= paid;
  }
  return after;
}

function weaponInWords({ arc, weapon }: OrderOf<"fire">): string {
  return `${arc === "all" ? "swivel " : arc ? `${arc} ` : ""}${unhyphenated(weapon ?? "weapon")}`;
}

function notReadyRefusal(unit: Unit, order: OrderOf<"fire">, batteries: readonly ReadyBattery[]): Refusal {
  if (batteries.some(({ unmanned }) => unmanned?.length))
    return refuse(
      `${unit.name} has no hands to spare for ${unit.fired?.length ? "another" : "a"} ${weaponInWords(order)}.`,
    );
  const isLoaded = unit.fired?.some((place) => unit.loading[place] === 0);
  return refuse(isLoaded ? "A weapon fires only once in a round." : `Every ${weaponInWords(order)} is reloading.`);
}

function noShotRefusal(
  order: OrderOf<"fire">,
  { unit, part, name }: AttackTarget,
  reasons: readonly NoShotReason[],
): Refusal {
  const reason = closestReason(reasons);
  if (reason === "outside the arc") return refuse(`No ready ${weaponInWords(order)} bears on ${unit.name}.`);
  return refuse(
    part && reason === "out of range" ? `Nothing can reach ${name} from here.` : `${unit.name} is ${reason}.`,
  );
}

/** Whether it matters where on the deck a part is. A ship's weapons need only reach the hull. */
function aimsAtDeckSquares(scene: Scene, unit: Unit): boolean {
  return bookOf(scene, unit).creature !== null && !isEpicScale(scene.battle.chart);
}

function nearestPart(scene: Scene, creature: Unit, ship: Unit, kind: string): ShipPart | undefined {
  const feet = (part: ShipPart): number => feetToPart(scene, creature, ship, part);
  const left = partsOf(scene, ship).filter((part) => part.kind === kind && hpLeft(ship, part) > 0);
  return left.sort((a, b) => feet(a) - feet(b))[0];
}

/** A blade or a jaw must reach the part itself, and not just the hull. */
function isPartOutOfReach(scene: Scene, unit: Unit, weapon: Weapon, { unit: ship, part }: AttackTarget): boolean {
  if (!part || weapon.style !== "melee" || !aimsAtDeckSquares(scene, unit)) return false;
  return feetToPart(scene, unit, ship, part) > weapon.range.long;
}

export function namedTarget(scene: Scene, unit: Unit, { at, part }: OrderOf<"fire">): AttackTarget | Refusal {
  const named = unitIn(scene.battle, at);
  if (!named) return refuse(at === undefined ? "Name a target." : `There is no unit "${at}".`);
  if (named.id === unit.id) return refuse(`${unit.name} cannot fire on itself.`);
  const standIn = part === undefined ? bookOf(scene, named).ship?.redirectAttack?.(scene, named) : undefined;
  const other = standIn && standIn.id !== unit.id ? standIn : named;
  const nearest = part && aimsAtDeckSquares(scene, unit) ? nearestPart(scene, unit, other, part) : undefined;
  const target = targetOf(scene, other, nearest?.id ?? part);
  return isRefusal(target) ? target : (unreachableRefusal(scene, unit, target) ?? target);
}

/** The cover that a vehicle gives those aboard it against an attack from outside. */
function coverAboard(scene: Scene, attacker: Unit, { unit, measure }: AttackTarget): number {
  const ship = measure === "killed" ? unit : carrierOf(scene.battle, unit);
  if (!ship || ship.id === (attacker.aboard?.ship ?? attacker.id)) return 0;
  return bookOf(scene, ship).ship?.cover?.(ship) ?? 0;
}

function riderAdvantages(scene: Scene, rider: Unit, { style }: Weapon, { unit }: AttackTarget): string[] {
  const ship = style === "melee" ? carrierOf(scene.battle, rider) : undefined;
  return (ship && bookOf(scene, ship).ship?.riderAdvantages?.(scene, ship, rider, unit)) ?? [];
}

/** Extra weapons share the crew, so a volley has only as many of them as there are hands for. */
function mannedShots(unit: Unit, salvos: readonly Salvo[]): Salvo[] {
  let hands = handsForExtraWeapons(unit);
  return salvos.flatMap((salvo) => {
    const { extra } = salvo.battery;
    if (!extra) return salvo;
    const ready = salvo.ready.slice(0, Math.floor(hands / extra.crew));
    hands -= ready.length * extra.crew;
    return ready.length > 0 ? { ...salvo, ready } : [];
  });
}

/** The likeliest shots, up to a number. */
function likeliestShots(salvos: readonly Salvo[], shots: number): Salvo[] {
  let left = shots;
  return salvos
    .toSorted((a, b) => b.attackRoll.hit - a.attackRoll.hit)
    .flatMap((salvo) => {
      const ready = salvo.ready.slice(0, left);
      left -= ready.length;
      return ready.length > 0 ? [{ ...salvo, ready }] : [];
    });
}

export function planVolley(
  scene: Scene,
  unit: Unit,
  order: OrderOf<"fire">,
  options: VolleyOptions = {},
): Volley | Refusal {
  const named = namedTarget(scene, unit, order);
  if (isRefusal(named)) return named;
  const modifiers = adjusted(options, order);
  if (isRefusal(modifiers)) return modifiers;
  const { batteries = readyBatteriesOf(unit), advantages = [], disadvantages = [], bonusDice } = modifiers;
  const mounted = batteries.filter(
    ({ battery }) =>
      (order.arc ?? battery.arc) === battery.arc && (order.weapon ?? battery.weapon.kind) === battery.weapon.kind,
  );
  if (mounted.length === 0) return refuse(`${unit.name} has no ${weaponInWords(order)}.`);
  const plain: AimedWeapons = { target: named, batteries: mounted };
  const aimed = armamentRulesOf(scene)?.readyToFire(scene, unit, plain) ?? plain;
  if (isRefusal(aimed)) return aimed;
  const loaded = aimed.batteries.filter(({ ready }) => ready.length > 0);
  if (loaded.length === 0) return notReadyRefusal(unit, order, mounted);
  // Weapons that harm only creatures are aimed at a ship's hirelings.
  const atCrew =
    !named.part && named.unit.crew > 0 && loaded.every(({ battery }) => battery.weapon.blast?.creaturesOnly);
  const mark = atCrew ? hirelingsTarget(scene, named.unit) : aimed.target;
  const target = actionRulesOf(scene)?.officers.targetUnderOrders(scene, unit, mark) ?? mark;

  // An attack need reach only what it was aimed at, even if someone else takes it.
  const aimedAt = unitIn(scene.battle, order.at) ?? target.unit;
  const reasons: NoShotReason[] = [];
  const salvos: Salvo[] = [];
  for (const readyBattery of loaded) {
    const { weapon, arc } = readyBattery.battery;
    const lineOfFire = isPartOutOfReach(scene, unit, weapon, target)
      ? "out of range"
      : findLineOfFire(scene, unit, weapon, arc, aimedAt);
    if (typeof lineOfFire === "string") {
      reasons.push(lineOfFire);
      continue;
    }
    const passing = weapon.style === "ranged" && !options.isSpell ? "arrows" : "shots";
    if (!weapon.lobs && isShotWalledOff(scene, lineOfFire, passing, Math.max(unit.altitude, aimedAt.altitude))) {
      reasons.push("behind a cliff or wall");
      continue;
    }
    const burst = burstOf(scene, unit, weapon, target, lineOfFire);
    if (burst) {
      salvos.push({ lineOfFire, attackRoll: CERTAIN_HIT, burst, ...readyBattery });
      continue;
    }
    const attackRoll = target.attackRoll({
      bonus: weapon.bonus,
      bonusDice,
      inspiration: options.inspiration,
      critOn: options.critOn,
      seesInvisible: options.seesInvisible,
      melee: weapon.style === "melee",
      cover: Math.max(lineOfFire.covered ? HALF_COVER : 0, coverAboard(scene, unit, target)),
      disadvantages: [
        ...disadvantages,
        ...(readyBattery.disadvantages?.(target.unit) ?? []),
        ...(lineOfFire.long ? ["long range"] : []),
        ...(isObscured(scene, lineOfFire, unit) ? ["target unseen"] : []),
        ...(actionRulesOf(scene)?.hazards.disadvantages(scene, unit, target.unit, lineOfFire) ?? []),
      ],
      advantages: [
        ...advantages,
        ...riderAdvantages(scene, unit, weapon, target),
        ...(isObscured(scene, lineOfFire, target.unit) && bookOf(scene, target.unit).creature
          ? ["attacker unseen"]
          : []),
      ],
      close: lineOfFire.feet <= DECK_SCALE,
    });
    salvos.push({ lineOfFire, attackRoll, ...readyBattery });
  }
  if (salvos.length === 0) return noShotRefusal(order, target, reasons);
  // A lone salvo is within its crew already, or is a creature's at its post.
  const manned = salvos.length > 1 && salvos.some(({ battery }) => battery.extra) ? mannedShots(unit, salvos) : salvos;
  const maxShots = order.weapon ? 1 : options.maxShots;
  return {
    shooter: unit,
    shot: aimed.shot,
    target,
    salvos: maxShots === undefined ? manned : likeliestShots(manned, maxShots),
  };
}

export function shotsIn({ salvos }: Volley): number {
  return salvos.reduce((shots, { ready }) => shots + ready.length, 0);
}

import { type Grapple, unitIn } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { areEnemies, isBeaten, isIncapacitated, type Unit, type Weapon } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { footprint } from "../../grid/hull.ts";
import { cellRect, centreOf, clamp } from "../../grid/rect.ts";
import { volleyInWords } from "../combat/fire-volley.ts";
import { namedTarget } from "../combat/plan-volley.ts";
import { HIRELINGS } from "../combat/targets.ts";
import { rescale } from "../gm/rescale.ts";
import type { OrderOf } from "../orders.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, type OrderPlan, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { capitalised } from "../words.ts";
import { grapplePartner, grapplesOf, grappleWith } from "./find-grapples.ts";
import { areAlongside, dropGrapples, setGrapples, tooSmallFor } from "./grapple.ts";
import { championsOf, peopleInBoarding, winBoarding } from "./prize.ts";
import { recordBoarding } from "./quick-boarding.ts";

const GANG_SIZE = 5;
/** Hirelings attack in gangs, and a deck has room for only so many to fight at once. */
const MAX_GANGS = 6;
/** No more than this many gangs can get at one creature. */
const MAX_GANGS_ON_CREATURE = 2;

const GANG_WEAPON: Weapon = {
  kind: "gang",
  style: "melee",
  bonus: 3,
  range: { least: 0, normal: 5, long: 5 },
  damage: dice(2, 6, 3),
  damageType: "slashing",
  lobs: false,
  actions: 1,
  ac: 0,
  hp: 0,
};

function boardableGrapple(
  scene: Scene,
  unit: Unit,
  at: string | undefined,
): { grapple: Grapple; other: Unit } | Refusal {
  const hold = grappleWith(scene, unit, at);
  if (isRefusal(hold)) return refuse("Boarding needs a grapple.");
  if (![unit, hold.other].every((each) => bookOf(scene, each).ship)) return refuse("Only a ship can board a ship.");
  return areEnemies(unit, hold.other) ? hold : refuse(`${hold.other.name} is not an enemy.`);
}

export function planQuickBoarding(scene: Scene, unit: Unit, { at }: OrderOf<"board">): OrderPlan | Refusal {
  const hold = boardableGrapple(scene, unit, at);
  if (isRefusal(hold)) return hold;
  const { other } = hold;
  const tooSmall = tooSmallFor(unit, other);
  if (tooSmall) return tooSmall;
  const perform = (tx: Transaction): void =>
    recordBoarding(tx, { ships: [unit.id, other.id], contests: [], winner: null });
  const effect = { forecast: "Three contests settle it, each costing the loser crew", perform };
  return {
    title: `Board ${other.name} quickly`,
    report: `boards ${other.name}`,
    others: [other.id],
    changes: {},
    effect,
  };
}

export function planHandToHand(
  scene: Scene,
  unit: Unit,
  { at, hirelings = "aside" }: OrderOf<"storm">,
): OrderPlan | Refusal {
  const hold = boardableGrapple(scene, unit, at);
  if (isRefusal(hold)) return hold;
  const { grapple, other } = hold;
  const hasChampion = (ship: Unit): boolean => championsOf(scene, ship, [unit, other]).length > 0;
  if (!hasChampion(unit) && unit.crew === 0) return refuse(`${unit.name} has nobody to fight for it.`);
  const leaderless = hirelings === "aside" && [unit, other].find((ship) => ship.crew > 0 && !hasChampion(ship));
  if (leaderless) return refuse(`Only its hirelings can fight for ${leaderless.name}, so they will not stand aside.`);
  const perform = (tx: Transaction): void => {
    if (isEpicScale(tx.battle.chart)) rescale(tx, DECK_SCALE);
    setGrapples(
      tx,
      tx.battle.grapples.map((each) => (each === grapple ? { ...each, melee: hirelings } : each)),
    );
    // Its minions may attack at once, whatever else it has done this turn.
    if (hirelings === "minions") tx.changeBattle({ acted: false });
  };
  const manner = hirelings === "aside" ? "The hirelings stand aside" : "The hirelings fight as minions";
  const effect = { forecast: `The ships hold still, and their people fight on deck. ${manner}`, perform };
  return {
    title: `Board ${other.name} hand to hand`,
    report: `boards ${other.name} hand to hand`,
    others: [other.id],
    working: [`${manner}.`],
    changes: {},
    effect,
  };
}

/** A ship's one attack a turn with its hirelings as minions: at an enemy creature on either deck, or the other crew. */
export function planMinionAttack(
  scene: Scene,
  unit: Unit,
  melee: Grapple,
  order: OrderOf<"fire">,
): OrderPlan | Refusal {
  const other = grapplePartner(scene.battle, melee, unit);
  if (scene.battle.acted) return refuse(`${unit.name}'s hirelings have attacked this turn.`);
  if (unit.crew === 0) return refuse(`${unit.name} has no hirelings left.`);
  // The gang counts as being on its target's level, so going below deck does not escape it.
  const gang = { ...unit, aboard: unitIn(scene.battle, order.at)?.aboard ?? null };
  const target = namedTarget(scene, gang, { ...order, part: order.at === other?.id ? HIRELINGS : undefined });
  if (isRefusal(target)) return target;
  const deck = target.unit.aboard?.ship;
  if (target.unit !== other && deck !== unit.id && deck !== other?.id)
    return refuse(`${target.name} is on neither deck.`);

  const count = Math.min(Math.ceil(unit.crew / GANG_SIZE), deck ? MAX_GANGS_ON_CREATURE : MAX_GANGS);
  const [hull, middle] = [footprint(unit), centreOf(footprint(target.unit))];
  const at = cellRect({ x: Math.floor(middle.x), y: Math.floor(middle.y) });
  const from = { x: clamp(at.x, hull.x, hull.x + hull.width - 1), y: clamp(at.y, hull.y, hull.y + hull.height - 1) };
  const salvo = {
    battery: { weapon: GANG_WEAPON, arc: "all", count },
    // A gang is not a mounted weapon, so it has no place in the `loading` list.
    ready: new Array<number>(count).fill(-1),
    lineOfFire: { from, at: { x: at.x, y: at.y }, feet: DECK_SCALE, long: false, covered: false },
    attackRoll: target.attackRoll({ bonus: GANG_WEAPON.bonus, cover: 0, disadvantages: [], close: true }),
  } as const;
  const volley = { shooter: unit, target, salvos: [salvo] };
  return { title: capitalised(volleyInWords(volley)), changes: {}, volley };
}

/** The GM ends a unit's grapples, and any boarding with them. */
export function castOff(tx: Transaction, unit: Unit): Refusal | null {
  const grapples = grapplesOf(tx.battle, unit);
  if (grapples.length === 0) return refuse(`${unit.name} is not grappled.`);
  dropGrapples(tx, grapples);
  tx.log({ tone: "gm", id: unit.id, text: `${unit.name} is cut loose.` });
  return null;
}

function endMeleeIfDecided(tx: Transaction, grapple: Grapple, ships: readonly [Unit, Unit]): void {
  const fightsOn = (ship: Unit): boolean =>
    (grapple.melee === "minions" && ship.crew > 0) ||
    // Someone who is only stunned may yet fight on.
    peopleInBoarding(tx, ships).some((person) => person.side === ship.side && !isBeaten(person));
  const [winner, loser] = fightsOn(ships[0]) ? ships : [ships[1], ships[0]];
  if (fightsOn(loser)) return;
  const why = `Nobody is left to fight for ${loser.name}.`;
  if (fightsOn(winner)) winBoarding(tx, { ships: [grapple.by, grapple.on], contests: [] }, winner, loser, why);
  else
    setGrapples(
      tx,
      tx.battle.grapples.map((each) => (each === grapple ? { ...each, melee: null } : each)),
    );
}

/** Ends the grapples that no longer hold, and the boardings that are decided. */
export function updateGrapples(tx: Transaction): void {
  for (const grapple of tx.battle.grapples) {
    const [a, b] = [unitIn(tx.battle, grapple.by), unitIn(tx.battle, grapple.on)];
    if (!a || !b || isBeaten(a) || isBeaten(b)) {
      dropGrapples(tx, [grapple]);
    } else if (isIncapacitated(a) || !areAlongside(a, b)) {
      dropGrapples(tx, [grapple]);
      tx.log({ tone: "collision", id: a.id, others: [b.id], text: `${a.name} loses its hold on ${b.name}.` });
    } else if (grapple.melee) {
      endMeleeIfDecided(tx, grapple, [a, b]);
    }
  }
  const { boarding } = tx.battle;
  if (!boarding) return;
  const [a, b] = boarding.ships.map((id) => unitIn(tx.battle, id));
  if (!a || !b || (!boarding.winner && isRefusal(grappleWith(tx, a, b.id)))) tx.changeBattle({ boarding: null });
  else if (!boarding.winner) recordBoarding(tx, boarding);
}

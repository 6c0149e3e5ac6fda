import { type AreaEffect, unitIn } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import { isGone, type Unit } from "../../battle/unit.ts";
import { expectedValue } from "../../dice/probability.ts";
import { type AreaTemplate, isAimed } from "../../grid/area-template.ts";
import {
  hirelingsCaught,
  type HirelingsCaught,
  killsHirelings,
  loseHirelings,
  toughnessOf,
} from "../crew/hirelings.ts";
import type { AreaCast } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, type CheckRoll, type Damage, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { ANIMAL_PART } from "../units/draught-team.ts";
import { capitalised, counted, joinWithAnd, onlyStrings, percent } from "../words.ts";
import { attachedToDeck, caughtIn, type CaughtUnit, templateOf } from "./area-coverage.ts";
import { d20Check } from "./d20.ts";
import { mapPortions, meanOverDamage, rollAmount, rollTypedDamage } from "./damage-rolls.ts";
import { afterSave } from "./damage.ts";
import { type AttackTarget, partTarget, unitTarget } from "./targets.ts";

export const MAX_AREA_FEET = 1000;
const MOST_ZONES = 200;
/** A day. */
const MOST_ROUNDS = 14_400;
const MOST_NAMED = 6;

type AreaStrike = AreaEffect & Pick<AreaCast, "template">;

/** Things that share one save: a unit with its parts, or a ship's hirelings as a group. */
type Group = { readonly name: string; readonly save: CheckRoll | null } & (
  | { readonly targets: readonly AttackTarget[] }
  | { readonly ship: Unit; readonly count: HirelingsCaught }
);

/** What a group has lost, or stands to. `weight` ranks it against the others. */
interface Loss {
  readonly group: Group;
  readonly weight: number;
  readonly words: string;
}

function targetsIn(scene: Scene, { creaturesOnly }: AreaStrike, { unit, parts }: CaughtUnit): AttackTarget[] {
  const isAlive = bookOf(scene, unit).creature !== null || isAnimal(scene, unit);
  return [
    ...(creaturesOnly && !isAlive ? [] : [unitTarget(scene, unit)]),
    ...parts
      .filter(({ kind }) => !creaturesOnly || kind === ANIMAL_PART.kind)
      .map((part) => partTarget(scene, unit, part)),
  ];
}

/** The hirelings that it catches are shared among all that the area `reaches`, though only some be struck just now. */
function groupsIn(
  scene: Scene,
  blast: AreaStrike,
  reaches: (unit: Unit) => boolean,
  struck: (unit: Unit) => boolean = () => true,
): Group[] {
  const { save, template, caught } = blast;
  const catches = caughtIn(scene, template, (unit) => reaches(unit) && struck(unit));
  const isCrewed = (unit: Unit): boolean => unit.crew > 0 && reaches(unit);
  const crews = catches.some(({ unit }) => isCrewed(unit)) ? caughtIn(scene, template, isCrewed) : [];
  const count = hirelingsCaught(scene.battle, template, crews, caught);
  return catches.flatMap((each): Group[] => {
    const { unit } = each;
    const targets = targetsIn(scene, blast, each);
    const own =
      targets.length > 0
        ? [{ name: unit.name, save: save && bookOf(scene, unit).savingThrow(scene, unit, save), targets }]
        : [];
    if (unit.crew === 0 || count.of(unit, count.dice.count * count.dice.sides + count.dice.bonus) === 0) return own;
    const name = `${unit.name}'s hirelings`;
    const asOne =
      save && d20Check({ name: `${name}, as a group`, bonus: 0, dc: save.dc, advantages: [], disadvantages: [] });
    return [...own, { name, save: asOne, ship: unit, count }];
  });
}

function unitOf(group: Group): Unit | undefined {
  return "ship" in group ? group.ship : group.targets[0]?.unit;
}

function largestFirst(losses: readonly Loss[]): Loss[] {
  return losses.toSorted((a, b) => b.weight - a.weight);
}

function blowOf({ save }: AreaEffect, { save: trial }: Group, blow: Damage, saved: boolean): Damage {
  return mapPortions(blow, ({ amount }) =>
    save?.half && trial ? afterSave(amount, trial, saved) : saved ? 0 : amount,
  );
}

/** What is rolled once for all that an area strikes. */
interface Rolls {
  readonly blow: Damage;
  readonly hirelings: number;
}

function strike(tx: Transaction, group: Group, blast: AreaStrike, rolled: Rolls | null, working: string[]): Loss | [] {
  const save = group.save?.roll(tx);
  working.push(...(save?.working ?? []));
  if (!rolled) return save?.passed === false ? { group, weight: 0, words: `${group.name} fails the save` } : [];
  const blow = blowOf(blast, group, rolled.blow, save?.passed ?? false);
  if ("targets" in group) {
    let [own, toParts] = [0, 0];
    for (const target of group.targets) {
      const { amount, working: effect } = target.takeDamage(tx, blow);
      working.push(`${target.name}: ${blow.amount}${effect}`);
      if (target.part) toParts += amount;
      else own += amount;
    }
    const words =
      own > 0
        ? `${own} to ${group.name}${toParts > 0 ? ` (and ${toParts} to its parts)` : ""}`
        : `${toParts} to parts of ${group.name}`;
    return own + toParts > 0 ? { group, weight: own + toParts, words } : [];
  }
  const { ship, count, name } = group;
  const caught = count.of(ship, rolled.hirelings);
  const { amount, working: effect } = loseHirelings(
    tx,
    ship,
    killsHirelings(tx.battle, ship, blow.amount) ? caught : 0,
  );
  working.push(caught > 0 ? `${name}: ${caught} caught, ${blow.amount} to each${effect}` : `${name}: none caught.`);
  return amount > 0 ? { group, weight: amount * toughnessOf(ship), words: `${amount} of ${name} killed` } : [];
}

function afflict(tx: Transaction, blast: AreaStrike, groups: readonly Group[]): void {
  const { name, damage } = blast;
  tx.logAhead(() => {
    const roll = damage && groups.length > 0 ? rollTypedDamage(tx, damage, `Damage from ${name}`) : null;
    const working = roll ? [`${roll.working}${damage?.extra ? "" : ` ${damage?.type}`}.`] : [];
    const crew = groups.find((group) => "ship" in group);
    const heads = roll && crew && rollAmount(tx, crew.count.dice, `Hirelings caught by ${name}`);
    if (heads) working.push(`Hirelings caught in all, where the decks have so many: ${heads.working}.`);
    const rolls = roll && { blow: roll.blow, hirelings: heads?.total ?? 0 };
    const losses = largestFirst(groups.flatMap((group) => strike(tx, group, blast, rolls, working)));
    const named = losses.slice(0, MOST_NAMED).map(({ words }) => words);
    const rest = losses.length - named.length;
    const more = rest > 0 ? [`${rest} ${damage ? `smaller ${rest > 1 ? "losses" : "loss"}` : "more"}`] : [];
    const result = groups.length === 0 ? "nothing is caught" : joinWithAnd([...named, ...more]) || "no harm done";
    return { tone: "gunnery", text: `${name}: ${result}.`, working };
  });
}

/** A cone or line starts from its caster, and spares it. At epic scale it starts from the rail, and spares the ship. */
function reachOf({ battle }: Scene, template: AreaTemplate, caster: Unit | undefined): (unit: Unit) => boolean {
  const ship = isEpicScale(battle.chart) ? caster?.aboard?.ship : undefined;
  return ({ id }) => !isAimed(template) || (id !== caster?.id && id !== ship);
}

export function areaRefusal({ battle }: Scene, { template, rounds, caught = 0 }: AreaCast): Refusal | null {
  const isWhole = (figure: number, least: number, most: number): boolean =>
    Number.isInteger(figure) && figure >= least && figure <= most;
  if (!isWhole(template.feet, 1, MAX_AREA_FEET)) return refuse(`An area is from 1 to ${MAX_AREA_FEET} ft.`);
  if (!isWhole(rounds, 0, MOST_ROUNDS)) return refuse(`An area lasts from 0 to ${counted(MOST_ROUNDS, "round")}.`);
  if (!isWhole(caught, 0, Infinity)) return refuse("The hirelings caught are a whole number, from 0 up.");
  return rounds > 0 && battle.zones.length >= MOST_ZONES
    ? refuse(`A battle holds at most ${MOST_ZONES} lasting areas.`)
    : null;
}

export function castArea(tx: Transaction, area: AreaCast, caster?: Unit): void {
  const { name, damage, save, template, rounds, caught } = area;
  tx.emit({ was: "burst", template, type: damage?.type ?? null });
  if (damage || save) afflict(tx, area, groupsIn(tx, area, reachOf(tx, template, caster)));
  if (rounds === 0) return;
  const { zones, round } = tx.battle;
  const zone = {
    name,
    damage,
    save,
    ...(caught !== undefined && { caught }),
    ...attachedToDeck(tx, template),
    until: Math.max(1, round) + rounds - 1,
  };
  tx.changeBattle({ zones: [...zones, zone] });
  const where = zone.ship ? `aboard ${unitIn(tx.battle, zone.ship)?.name}` : "where it is";
  tx.log({ tone: "gunnery", text: `${name} stays ${where} for ${counted(rounds, "round")}.` });
}

function forecastFor(scene: Scene, area: AreaCast, group: Group): Loss {
  const { damage } = area;
  const saved = group.save?.chance ?? 0;
  const mean = (measure: (blow: Damage) => number): number =>
    damage
      ? meanOverDamage(
          damage,
          (blow) =>
            saved * measure(blowOf(area, group, blow, true)) + (1 - saved) * measure(blowOf(area, group, blow, false)),
        )
      : 0;
  if ("ship" in group) {
    const {
      ship,
      count: { dice: thrown, of },
    } = group;
    const dies = mean(({ amount }) => Number(killsHirelings(scene.battle, ship, amount)));
    const [fewest, highest] = [1, thrown.sides].map((face) => of(ship, thrown.count * face + thrown.bonus));
    const number = fewest === highest ? fewest : `${fewest} to ${highest}`;
    const weight = dies * toughnessOf(ship) * expectedValue(thrown, (total) => of(ship, total));
    return { group, weight, words: `${number} of ${group.name}${damage ? `: ${percent(dies)} to die` : ""}` };
  }
  const [first] = group.targets;
  const weight = first ? mean((blow) => first.lossFrom(blow)) : 0;
  const parts = group.targets.filter(({ part }) => part).length;
  const figures = onlyStrings([
    damage && `about ${Math.round(weight)} damage`,
    group.save && `${percent(saved)} to save`,
  ]);
  const who = first?.part
    ? `${counted(parts, "part")} of ${group.name}`
    : `${group.name}${parts > 0 ? ` and ${counted(parts, "part")}` : ""}`;
  return { group, weight, words: `${who}${figures.length > 0 ? ": " : ""}${figures.join(", ")}` };
}

/** What one target stands to lose to an area, in its own measure. */
export function expectedLoss(scene: Scene, area: AreaCast, { unit, part, measure }: AttackTarget): number {
  const ofTarget = groupsIn(
    scene,
    area,
    () => true,
    ({ id }) => id === unit.id,
  ).flatMap((group): Group | [] => {
    if ("ship" in group) return measure === "killed" ? group : [];
    const targets = group.targets.filter((target) => target.part?.id === part?.id);
    return measure === "damage" && targets.length > 0 ? { ...group, targets } : [];
  });
  const weight = ofTarget.reduce((sum, group) => sum + forecastFor(scene, area, group).weight, 0);
  return measure === "killed" ? weight / toughnessOf(unit) : weight;
}

export interface AreaForecast {
  readonly units: readonly string[];
  /** One for each group that would be caught. */
  readonly lines: readonly string[];
  /** How many of the first lines are about the caster's own side. */
  readonly friends: number;
}

export function forecastArea(scene: Scene, area: AreaCast, caster?: Unit): AreaForecast {
  const groups = groupsIn(scene, area, reachOf(scene, area.template, caster));
  const ranked = largestFirst(groups.map((group) => forecastFor(scene, area, group)));
  const isFriend = ({ group }: Loss): boolean => !!area.damage && !!caster?.side && unitOf(group)?.side === caster.side;
  const friends = ranked.filter(isFriend);
  return {
    units: groups.flatMap((group) => ("targets" in group ? (unitOf(group)?.id ?? []) : [])),
    lines: [...friends, ...ranked.filter((loss) => !isFriend(loss))].map(({ words }) => words),
    friends: friends.length,
  };
}

/** The lasting areas strike those of these units that are in them. */
export function applyZones(tx: Transaction, among: (unit: Unit) => boolean): void {
  for (const zone of tx.battle.zones) {
    const blast = { ...zone, template: templateOf(tx, zone) };
    const groups = zone.damage || zone.save ? groupsIn(tx, blast, () => true, among) : [];
    if (groups.length > 0) afflict(tx, blast, groups);
  }
}

export function dispel(tx: Transaction, place: number): Refusal | null {
  const { zones } = tx.battle;
  const zone = zones[place];
  if (!zone) return refuse("There is no such area.");
  tx.changeBattle({ zones: zones.toSpliced(place, 1) });
  tx.log({ tone: "gm", text: `${zone.name} ends.` });
  return null;
}

/** Ends the areas whose time is up, or whose ship is gone. */
export function expireZones(tx: Transaction): void {
  const { zones, round } = tx.battle;
  for (const [place, { until, ship }] of [...zones.entries()].reverse()) {
    const carrier = unitIn(tx.battle, ship);
    if (until < round || (ship !== null && (!carrier || isGone(carrier)))) dispel(tx, place);
  }
}

export function areaInWords({ name, template: { feet, shape } }: AreaCast): string {
  return `${capitalised(name)}, a ${feet} ft ${shape}`;
}

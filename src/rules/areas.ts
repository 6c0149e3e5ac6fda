import { type AreaEffect, type Battle, unitIn } from "../battle/battle.ts";
import { isGone, type Unit } from "../battle/unit.ts";
import { type Dice, dice, formatDice } from "../dice/notation.ts";
import { expected } from "../dice/odds.ts";
import { isAimed, type Template } from "../grid/template.ts";
import { type Catch, caughtIn, moored, templateOf } from "./area-reach.ts";
import { testAgainst } from "./d20.ts";
import { afterSave, rollDamage } from "./damage.ts";
import type { Area } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { type Blow, bookOf, type Scene, type Trial } from "./rulebook.ts";
import { killsHirelings, loseHirelings, partOf, type Target, whole } from "./targets.ts";
import { allOf, capitalised, counted, percent } from "./words.ts";

export const LARGEST_AREA = 1000;
const MOST_ZONES = 200;
/** A day. */
const MOST_ROUNDS = 14_400;
const MOST_NAMED = 6;

type Blast = AreaEffect & Pick<Area, "template" | "caught">;

/** Things that share one save: a unit with its parts, or a ship's hirelings as a group. */
type Group = { readonly name: string; readonly save: Trial | null } & (
  | { readonly targets: readonly Target[] }
  | { readonly ship: Unit; readonly count: Dice }
);

/** Evenly spread over the deck, or by the alternative rules' dice. */
function hirelingsCaught({ settings }: Battle, { unit, share }: Catch, { template, caught }: Blast): Dice {
  if (caught !== undefined) return dice(0, 1, caught);
  if (settings.crewRules === "standard") return dice(0, 1, Math.round(share * unit.crew));
  if (isAimed(template)) return dice(0, 1, Math.floor(template.feet / 5));
  const radius = template.shape === "cube" ? template.feet / 2 : template.feet;
  return dice(Math.max(1, Math.floor(radius / 10)), 4);
}

function groupsIn(scene: Scene, blast: Blast, hits: (unit: Unit) => boolean): Group[] {
  const { save } = blast;
  return caughtIn(scene, blast.template, hits).flatMap((caught): Group[] => {
    const { unit, parts } = caught;
    const targets = [whole(scene, unit), ...parts.map((part) => partOf(scene, unit, part))];
    const own = { name: unit.name, save: save && bookOf(scene, unit).saves(scene, unit, save), targets };
    const count = hirelingsCaught(scene.battle, caught, blast);
    if (unit.crew === 0 || count.count + count.bonus === 0) return [own];
    const name = `${unit.name}'s hirelings`;
    const asOne = save && testAgainst({ name: `${name}, as a group`, bonus: 0, dc: save.dc, aids: [], hindrances: [] });
    return [own, { name, save: asOne, ship: unit, count }];
  });
}

function unitOf(group: Group): Unit | undefined {
  return "ship" in group ? group.ship : group.targets[0]?.unit;
}

/** The table wants to hear of people before planks. */
function byInterest<Entry extends { readonly group: Group }>(scene: Scene, entries: readonly Entry[]): Entry[] {
  const rank = ({ group }: Entry): number => {
    const unit = unitOf(group);
    return "ship" in group ? 1 : unit && bookOf(scene, unit).creature ? 0 : 2;
  };
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

function blowOf({ damage, save }: AreaEffect, { save: trial }: Group, total: number, saved: boolean): Blow {
  const amount = save?.half && trial ? afterSave(total, trial, saved) : saved ? 0 : total;
  return { amount, type: damage?.type ?? "force", siege: damage?.siege };
}

/** Gives what each member of the group lost, in a few words. */
function strike(play: Play, group: Group, blast: Blast, total: number, working: string[]): string[] {
  const save = group.save?.roll(play);
  working.push(...(save?.working ?? []));
  if (!blast.damage) return save?.passed === false ? [`${group.name} fails the save`] : [];
  const blow = blowOf(blast, group, total, save?.passed ?? false);
  if ("targets" in group) {
    const [own = 0, ...parts] = group.targets.map((target) => {
      const { amount, working: effect } = target.harm(play, blow);
      working.push(`${target.name}: ${blow.amount}${effect}`);
      return amount;
    });
    const harmed = parts.filter(Boolean).length;
    if (own === 0) return harmed > 0 ? [`${counted(harmed, "part")} of ${group.name} damaged`] : [];
    return [`${own} to ${group.name}${harmed > 0 ? ` (${counted(harmed, "part")} damaged)` : ""}`];
  }
  const caught = rollDamage(play, group.count, `${group.name} caught`);
  const { amount, working: effect } = loseHirelings(
    play,
    group.ship,
    killsHirelings(play.battle, blow.amount) ? caught.total : 0,
  );
  working.push(`${group.name}: ${caught.working} caught, ${blow.amount} to each${effect}`);
  return amount > 0 ? [`${amount} of ${group.name} killed`] : [];
}

function afflict(play: Play, blast: Blast, groups: readonly Group[]): void {
  const { name, damage } = blast;
  play.report(() => {
    const roll = damage && groups.length > 0 ? rollDamage(play, damage.amount, `Damage from ${name}`) : null;
    const working = roll ? [`${roll.working} ${damage?.type}.`] : [];
    const struck = groups.map((group) => ({ group, losses: strike(play, group, blast, roll?.total ?? 0, working) }));
    const losses = byInterest(play, struck).flatMap((each) => each.losses);
    const named =
      losses.length > MOST_NAMED ? [...losses.slice(0, MOST_NAMED), `${losses.length - MOST_NAMED} more`] : losses;
    const result = groups.length === 0 ? "nothing is caught" : allOf(named) || "no harm done";
    return { tone: "gunnery", text: `${name}: ${result}.`, working };
  });
}

/** A cone or line starts from its caster, and spares it. */
function reaches(template: Template, caster: Unit | undefined): (unit: Unit) => boolean {
  return (unit) => unit.id !== caster?.id || !isAimed(template);
}

export function areaRefusal({ battle }: Scene, { template, rounds, caught = 0 }: Area): Refusal | null {
  const isWhole = (figure: number, least: number, most: number): boolean =>
    Number.isInteger(figure) && figure >= least && figure <= most;
  if (!isWhole(template.feet, 1, LARGEST_AREA)) return refuse(`An area is from 1 to ${LARGEST_AREA} ft.`);
  if (!isWhole(rounds, 0, MOST_ROUNDS)) return refuse(`An area lasts from 0 to ${counted(MOST_ROUNDS, "round")}.`);
  if (!isWhole(caught, 0, Infinity)) return refuse("The hirelings caught are a whole number, from 0 up.");
  return rounds > 0 && battle.zones.length >= MOST_ZONES
    ? refuse(`A battle holds at most ${MOST_ZONES} lasting areas.`)
    : null;
}

export function castArea(play: Play, area: Area, caster?: Unit): void {
  const { name, damage, save, template, rounds } = area;
  play.emit({ was: "burst", template, type: damage?.type ?? null });
  if (damage || save) afflict(play, area, groupsIn(play, area, reaches(template, caster)));
  if (rounds === 0) return;
  const { zones, round } = play.battle;
  const zone = { name, damage, save, ...moored(play, template), until: Math.max(1, round) + rounds - 1 };
  play.rule({ zones: [...zones, zone] });
  const where = zone.ship ? `aboard ${unitIn(play.battle, zone.ship)?.name}` : "where it is";
  play.note({ tone: "gunnery", text: `${name} stays ${where} for ${counted(rounds, "round")}.` });
}

function forecastFor(scene: Scene, area: Area, group: Group): string {
  const saved = group.save?.chance ?? 0;
  const mean = (measure: (blow: Blow) => number): number =>
    expected(
      area.damage?.amount ?? dice(0, 1),
      (total) =>
        saved * measure(blowOf(area, group, total, true)) + (1 - saved) * measure(blowOf(area, group, total, false)),
    );
  if ("ship" in group) {
    const dies = mean(({ amount }) => Number(killsHirelings(scene.battle, amount)));
    return `${formatDice(group.count)} of ${group.name}${area.damage ? `: ${percent(dies)} to die` : ""}`;
  }
  const [own, ...parts] = group.targets;
  const figures = [
    ...(area.damage && own ? [`about ${Math.round(mean((blow) => own.toll(blow)))} damage`] : []),
    ...(group.save ? [`${percent(saved)} to save`] : []),
  ];
  return `${group.name}${parts.length > 0 ? ` and ${counted(parts.length, "part")}` : ""}${figures.length > 0 ? ": " : ""}${figures.join(", ")}`;
}

export interface AreaForecast {
  readonly units: readonly string[];
  /** One for each group that would be caught. */
  readonly lines: readonly string[];
  /** How many of the first lines are about the caster's own side. */
  readonly friends: number;
}

export function forecastArea(scene: Scene, area: Area, caster?: Unit): AreaForecast {
  const groups = groupsIn(scene, area, reaches(area.template, caster));
  const ranked = byInterest(
    scene,
    groups.map((group) => ({ group })),
  ).map(({ group }) => group);
  const isFriend = (group: Group): boolean => !!area.damage && !!caster?.side && unitOf(group)?.side === caster.side;
  const friends = ranked.filter(isFriend);
  return {
    units: groups.flatMap((group) => ("targets" in group ? (unitOf(group)?.id ?? []) : [])),
    lines: [...friends, ...ranked.filter((group) => !isFriend(group))].map((group) => forecastFor(scene, area, group)),
    friends: friends.length,
  };
}

/** The lasting areas strike those of these units that are in them. */
export function endure(play: Play, among: (unit: Unit) => boolean): void {
  for (const zone of play.battle.zones) {
    const blast = { ...zone, template: templateOf(play, zone) };
    const groups = zone.damage || zone.save ? groupsIn(play, blast, among) : [];
    if (groups.length > 0) afflict(play, blast, groups);
  }
}

export function dispel(play: Play, place: number): Refusal | null {
  const { zones } = play.battle;
  const zone = zones[place];
  if (!zone) return refuse("There is no such area.");
  play.rule({ zones: zones.toSpliced(place, 1) });
  play.note({ tone: "gm", text: `${zone.name} ends.` });
  return null;
}

/** Ends the areas whose time is up, or whose ship is gone. */
export function tendZones(play: Play): void {
  const { zones, round } = play.battle;
  for (const [place, { until, ship }] of [...zones.entries()].reverse()) {
    const carrier = unitIn(play.battle, ship);
    if (until < round || (ship !== null && (!carrier || isGone(carrier)))) dispel(play, place);
  }
}

export function areaInWords({ name, template: { feet, shape } }: Area): string {
  return `${capitalised(name)}, a ${feet} ft ${shape}`;
}

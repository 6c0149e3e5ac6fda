import {
  type Arc,
  ARCS,
  type Battery,
  PHYSICAL_ABILITIES,
  type Size,
  SIZES,
  sizesAbove,
  type Weapon,
} from "../../battle/unit.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { ownBatteries } from "../../rules/units/parts.ts";
import { capitalised } from "../../rules/words.ts";
import { BALLISTA, MANGONEL } from "../common/siege-weapons.ts";
import { armourByFormula } from "./damage.ts";
import { MATERIALS, MAX_POUNDS, type VehicleDesign } from "./schema.ts";
import { MAX_TEAM_SIZE } from "./team.ts";

const HIT_POINTS = { tiny: 5, small: 15, medium: 50, large: 150, huge: 500, gargantuan: 1500 };
const THRESHOLDS = { wood: 5, metal: 10 };
const THRESHOLD_PER_SIZE = 3;
const MAX_SPEED = 200;
const MAX_LENGTH = 400;
const MAX_WEAPONS_PER_ARC = 40;

type Changes = Partial<VehicleDesign>;

/** A form field, with a setter that returns everything that a new value changes. */
export type DesignField = TraitField & { set(value: TraitValue): Changes };

type Bounds = readonly [least: number, most: number, step?: number];

function count(
  key: string,
  label: string,
  value: number,
  [least, most, step]: Bounds,
  set: (to: number) => Changes,
): DesignField {
  return { key, label, kind: "count", least, most, step, value, set: (to) => set(Number(to)) };
}

function flag(key: string, label: string, value: unknown, set: (on: boolean) => Changes): DesignField {
  return { key, label, kind: "flag", value: Boolean(value), set: (to) => set(to === true) };
}

function choice<Choice extends string>(
  key: string,
  value: Choice,
  choices: readonly Choice[],
  set: (to: Choice) => Changes,
): DesignField {
  const label = capitalised(key);
  return { key, label, kind: "choice", choices, value, set: (to) => set(choices.find((each) => each === to) ?? value) };
}

function thresholdOf(size: Size, material: VehicleDesign["material"]): number {
  return THRESHOLDS[material] + THRESHOLD_PER_SIZE * Math.max(0, sizesAbove(size, "medium"));
}

function hullFields(design: VehicleDesign): DesignField[] {
  const { size, material, scores, ac } = design;
  return [
    choice("size", size, SIZES, (to) => ({ size: to, hp: HIT_POINTS[to], threshold: thresholdOf(to, material) })),
    choice("material", material, MATERIALS, (to) => ({ material: to, threshold: thresholdOf(size, to) })),
    count("length", "Length (ft)", design.length, [1, MAX_LENGTH], (length) => ({ length })),
    count("beam", "Width (ft)", design.beam, [1, MAX_LENGTH], (beam) => ({ beam })),
    ...PHYSICAL_ABILITIES.map((ability) =>
      count(ability, capitalised(ability), scores[ability], [1, 40], (to) => {
        const next = { ...scores, [ability]: to };
        return { scores: next, ac: ability === "strength" ? ac : armourByFormula(next) };
      }),
    ),
    count("atRest", "AC at rest", ac.atRest, [0, 50], (atRest) => ({ ac: { ...ac, atRest } })),
    count("driven", "AC driven", ac.driven, [0, 50], (driven) => ({ ac: { ...ac, driven } })),
    count("hitPoints", "Hit points", design.hp, [1, 100_000], (hp) => ({ hp })),
    count("threshold", "Threshold", design.threshold, [0, 100], (threshold) => ({ threshold })),
  ];
}

function speedFields({
  element,
  sails,
  oars,
  team,
  glide,
  engine,
  current = 0,
  deepDraught,
}: VehicleDesign): DesignField[] {
  const speed = (key: string, label: string, value: number, set: (to: number) => Changes): DesignField =>
    count(key, `${label} (ft)`, value, [key === "glide" ? 2 * FEET_STEP : 0, MAX_SPEED, FEET_STEP], set);
  const crew = (key: string, label: string, value: number, set: (to: number) => Changes): DesignField =>
    count(key, label, value, [1, 1000], set);
  const fields: (DesignField | false | undefined)[] = [
    !element &&
      flag("sails", "Sails", sails, (on) => ({
        sails: on ? (sails ?? { across: 30, into: 15, with: 40, crew: 1 }) : undefined,
      })),
    sails && speed("across", "Across the wind", sails.across, (across) => ({ sails: { ...sails, across } })),
    sails && speed("into", "Into the wind", sails.into, (into) => ({ sails: { ...sails, into } })),
    sails && speed("with", "With the wind", sails.with, (to) => ({ sails: { ...sails, with: to } })),
    sails &&
      crew("sailors", "Crew to sail", sails.crew, (to) => ({
        sails: { ...sails, crew: to, crewIfUnskilled: undefined },
      })),
    !element && flag("oars", "Oars", oars, (on) => ({ oars: on ? (oars ?? { speed: 20, crew: 9 }) : undefined })),
    oars && speed("rowed", "Rowed", oars.speed, (to) => ({ oars: { speed: to, crew: oars.crew } })),
    oars && crew("rowers", "Crew to row", oars.crew, (to) => ({ oars: { speed: oars.speed, crew: to } })),
    !element && speed("current", "In a current", current, (to) => ({ current: to })),
    !element && flag("deepDraught", "Runs aground in shallows", deepDraught, (on) => ({ deepDraught: on })),
    !element &&
      flag("towed", "Can be towed", team, (on) => ({ team: on ? (team ?? { medium: 2, large: 1 }) : undefined })),
    team &&
      count("medium", "Least team, Medium", team.medium, [1, team.most ?? MAX_TEAM_SIZE], (medium) => ({
        team: { ...team, medium },
      })),
    team &&
      count("large", "Least team, Large (0: none may)", team.large ?? 0, [0, team.most ?? MAX_TEAM_SIZE], (to) => ({
        team: { ...team, large: to || undefined },
      })),
    glide !== undefined && speed("glide", "Glide", glide, (to) => ({ glide: to })),
    engine && speed("flight", "Flight", engine.speed, (to) => ({ engine: { ...engine, speed: to } })),
    engine && speed("climb", "Climb", engine.climb, (climb) => ({ engine: { ...engine, climb } })),
    engine && crew("hands", "Crew to fly", engine.crew, (to) => ({ engine: { ...engine, crew: to } })),
  ];
  return fields.flatMap((field) => field || []);
}

function capacityFields({ passengers, cargo, weight = 0, decks, bears }: VehicleDesign): DesignField[] {
  return [
    count("seats", "Passengers", passengers, [0, 5000], (to) => ({ passengers: to })),
    count("hold", "Cargo (lb)", cargo, [0, MAX_POUNDS], (to) => ({ cargo: to })),
    ...(bears ? [count("bears", "Heaviest driver (lb)", bears, [1, MAX_POUNDS], (to) => ({ bears: to }))] : []),
    count("weight", "Own weight (lb)", weight, [0, MAX_POUNDS], (to) => ({ weight: to })),
    flag("decks", "Has a deck below", decks, (on) => ({ decks: on ? (decks ?? "Upper and lower") : undefined })),
  ];
}

/** Weapons come and go on the main deck first. */
function remounted(batteries: readonly Battery[], weapon: Weapon, arc: Arc, by: number): Battery[] {
  const isAlike = (each: Battery): boolean => each.weapon.kind === weapon.kind && each.arc === arc;
  let left = by;
  return (batteries.some(isAlike) ? batteries : [...batteries, { weapon, arc, count: 0 }]).flatMap((battery) => {
    const change = isAlike(battery) ? Math.max(left, -battery.count) : 0;
    left -= change;
    return battery.count + change > 0 ? { ...battery, count: battery.count + change } : [];
  });
}

function weaponFields(design: VehicleDesign): DesignField[] {
  const [batteries, extras] = [ownBatteries(design), design.batteries.filter(({ extra }) => extra)];
  return [
    ...[BALLISTA, MANGONEL].flatMap((weapon) =>
      ARCS.map((arc) => {
        const mounted = batteries
          .filter((each) => each.weapon.kind === weapon.kind && each.arc === arc)
          .reduce((sum, each) => sum + each.count, 0);
        const label = `${capitalised(arc === "all" ? "swivel" : arc)} ${weapon.kind}s`;
        return count(`${arc}-${weapon.kind}`, label, mounted, [0, MAX_WEAPONS_PER_ARC], (to) => ({
          batteries: [...remounted(batteries, weapon, arc, to - mounted), ...extras],
        }));
      }),
    ),
    flag("ram", "Ram", design.ram, (on) => ({ ram: on })),
  ];
}

export function designFields(design: VehicleDesign): DesignField[] {
  const price: DesignField = {
    key: "price",
    label: "Price (gp)",
    kind: "count",
    least: 0,
    most: 100_000_000,
    blank: "worked out",
    value: design.price ?? null,
    set: (to) => ({ price: to === null ? undefined : Number(to) }),
  };
  const sections = {
    Body: hullFields(design),
    Propulsion: speedFields(design),
    Room: capacityFields(design),
    Weapons: weaponFields(design),
    Price: [price],
  };
  return Object.entries(sections).flatMap(([section, fields]) => fields.map((field) => ({ ...field, section })));
}

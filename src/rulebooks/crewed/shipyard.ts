import { DAMAGE_TYPES, MAX_RANGE_FEET, PHYSICAL_ABILITIES, SIZES, type Weapon } from "../../battle/unit.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { clamp } from "../../grid/rect.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ShipyardRules } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import {
  MAX_ACTIONS,
  MAX_HULL_FEET,
  MAX_SLOTS,
  MAX_SPEED_FEET,
  type ShipDrive,
  type ShipStatBlock,
} from "../../rules/units/ship-stat-block.ts";
import { capitalised, counted, onlyStrings, unhyphenated } from "../../rules/words.ts";
import { CATALOGUE as VEHICLES } from "../vehicles/catalogue.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { CrewedShip } from "./schema.ts";
import { waterDrive } from "./ship-figures.ts";
import { downtimeJobs } from "./shipyard-downtime.ts";
import { choiceField, flagField, numberField, type StatBlockChanges, type StatBlockField } from "./shipyard-fields.ts";
import { port } from "./shipyard-port.ts";
import { travel } from "./shipyard-travel.ts";

const DRIVE_KINDS = ["sails", "oars", "engine"] as const;
const NEW_DRIVE_FEET = 30;
const DRAWINGS = [...CATALOGUE, ...VEHICLES.filter(({ element }) => !element)].map(({ type }) => type);

function drawingField({ art, type }: ShipStatBlock): StatBlockField {
  const nameOf = (drawing: string): string => drawing.replace(/^.*\//, "");
  const drawings = [art ?? type, ...DRAWINGS];
  return choiceField("Picture", "Drawn as", nameOf(art ?? type), [...new Set(drawings.map(nameOf))].sort(), (name) => ({
    art: drawings.find((each) => nameOf(each) === name),
  }));
}

function driveKindFields({ drives }: ShipStatBlock): StatBlockField[] {
  const element = drives[0]?.element ?? "water";
  return DRIVE_KINDS.map((kind) => {
    const others = drives.filter((drive) => drive.kind !== kind);
    const has = others.length < drives.length;
    return flagField("Drives", capitalised(kind), has, (on) => ({
      drives: !on ? others : has ? drives : [...drives, { ...waterDrive(kind, NEW_DRIVE_FEET), element }],
    }));
  });
}

function hullFields({ length, beam, size, hull, helm, slots, hold }: ShipStatBlock): StatBlockField[] {
  return [
    numberField("Hull", "Length (ft)", length, [FEET_STEP, MAX_HULL_FEET, FEET_STEP], (feet) => ({ length: feet })),
    numberField("Hull", "Beam (ft)", beam, [FEET_STEP, MAX_HULL_FEET, FEET_STEP], (feet) => ({ beam: feet })),
    choiceField("Hull", "Size", size, SIZES, (picked) => ({ size: picked })),
    numberField("Hull", "AC", hull.ac, [1, 40], (ac) => ({ hull: { ...hull, ac } })),
    numberField("Hull", "Hit points", hull.hp, [1, 100_000], (hp) => ({ hull: { ...hull, hp } })),
    numberField("Hull", "Threshold", hull.threshold, [0, 200], (threshold) => ({ hull: { ...hull, threshold } })),
    numberField("Hull", "Weapon slots", slots, [0, MAX_SLOTS], (count) => ({ slots: count })),
    flagField("Hull", "Has a deck below", hold, (on) => ({ hold: on })),
    ...(helm
      ? [
          numberField("Helm", "Helm AC", helm.ac, [1, 40], (ac) => ({ helm: { ...helm, ac } })),
          numberField("Helm", "Helm hit points", helm.hp, [1, 100_000], (hp) => ({ helm: { ...helm, hp } })),
        ]
      : []),
  ];
}

function driveFields({ drives }: ShipStatBlock, drive: ShipDrive, place: number): StatBlockField[] {
  const { name, element, speed, hands } = drive;
  const alike = drives.filter((other) => other !== drive && other.name === name);
  const label = onlyStrings([
    capitalised(name),
    alike.some((other) => other.element !== element) && element,
    alike.some((other) => other.hands !== hands) && `${hands} crew`,
  ]).join(", ");
  const feet = (text: string, value: number, set: (value: number) => Partial<ShipDrive["speed"]>): StatBlockField =>
    numberField("Speed", text, value, [0, MAX_SPEED_FEET, FEET_STEP], (typed) => ({
      drives: drives.with(place, { ...drive, speed: { ...speed, ...set(typed) } }),
    }));
  // The wind adds and takes as much as it did before.
  const across = feet(`${label} (ft)`, speed.across, (to) => {
    const shifted = (from: number): number => clamp(from + to - speed.across, 0, MAX_SPEED_FEET);
    return { across: to, into: shifted(speed.into), with: shifted(speed.with) };
  });
  if (drive.kind !== "sails" && speed.into === speed.across && speed.with === speed.across) return [across];
  return [
    across,
    feet(`${label} upwind`, speed.into, (to) => ({ into: to })),
    feet(`${label} downwind`, speed.with, (to) => ({ with: to })),
  ];
}

function weaponFields({ armoury, batteries }: ShipStatBlock, weapon: Weapon): StatBlockField[] {
  const { kind, bonus, blast, range, damage, damageType } = weapon;
  const section = `Weapon: ${unhyphenated(kind)}`;
  const rearmed = (changes: Partial<Weapon>): StatBlockChanges => {
    const updated = (each: Weapon): Weapon => (each.kind === kind ? { ...each, ...changes } : each);
    return {
      armoury: armoury.map(updated),
      batteries: batteries.map((each) => (each.extra ? each : { ...each, weapon: updated(each.weapon) })),
    };
  };
  const setDice = (typed: TraitValue): StatBlockChanges => rearmed({ damage: parseDice(String(typed)) ?? damage });
  return [
    blast
      ? numberField(section, "Save DC", blast.dc, [1, 40], (dc) => rearmed({ blast: { ...blast, dc } }))
      : numberField(section, "To hit", bonus, [-20, 40], (typed) => rearmed({ bonus: typed })),
    { key: `${section} Damage`, kind: "dice", section, label: "Damage", value: formatDice(damage), set: setDice },
    choiceField(section, "Damage type", damageType, DAMAGE_TYPES, (type) => rearmed({ damageType: type })),
    numberField(section, "Range (ft)", range.normal, [FEET_STEP, MAX_RANGE_FEET], (normal) =>
      rearmed({ range: { ...range, normal, long: Math.max(normal, range.long) } }),
    ),
    numberField(section, "Long range (ft)", range.long, [range.normal, MAX_RANGE_FEET], (long) =>
      rearmed({ range: { ...range, long } }),
    ),
  ];
}

function crewFields({ actions, crew, passengers, firesByKind }: ShipStatBlock): StatBlockField[] {
  const evenly = (hands: number, count: number): number[] =>
    Array.from({ length: count }, (_, action) => Math.ceil((hands * (action + 1)) / count));
  return [
    numberField("Crew", "Full crew", crew, [1, 9999], (hands) => ({
      crew: hands,
      actions: evenly(hands, actions.length),
    })),
    numberField("Crew", "Passengers", passengers, [0, 9999], (count) => ({ passengers: count })),
    numberField("Crew", "Actions a turn", actions.length, [1, MAX_ACTIONS], (count) => ({
      actions: evenly(crew, count),
    })),
    ...actions.map((hands, place) =>
      numberField("Crew", `Crew for ${counted(place + 1, "action")}`, hands, [1, crew], (needed) => ({
        actions: actions.with(place, needed),
      })),
    ),
    flagField("Crew", "One action fires all of a kind", firesByKind, (on) => ({ firesByKind: on })),
  ];
}

function designFields(design: ShipStatBlock): StatBlockField[] {
  const { scores, drives, armoury, batteries } = design;
  const mounted = armoury.filter(({ kind }) => batteries.some(({ weapon }) => weapon.kind === kind));
  return [
    ...hullFields(design),
    ...PHYSICAL_ABILITIES.map((ability) =>
      numberField("Scores", capitalised(ability), scores[ability], [1, 30], (score) => ({
        scores: { ...scores, [ability]: score },
      })),
    ),
    ...driveKindFields(design),
    ...drives.flatMap((drive, place) => driveFields(design, drive, place)),
    ...crewFields(design),
    ...mounted.flatMap((weapon) => weaponFields(design, weapon)),
    drawingField(design),
  ];
}

export const shipyard: ShipyardRules<CrewedShip> = {
  book: "crewed",
  travel,
  port,
  figures: designFields,
  withFigure(design, key, value) {
    const next = {
      ...design,
      ...designFields(design)
        .find((each) => each.key === key)
        ?.set(value),
    };
    const rising = next.actions.every((hands, place) => hands >= (next.actions[place - 1] ?? 0));
    return rising ? next : refuse("More actions cannot take fewer crew.");
  },
  // The book has no prices.
  bill: () => [],
  downtimeJobs,
};

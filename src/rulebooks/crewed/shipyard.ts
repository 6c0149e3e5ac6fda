import { DAMAGE_TYPES, MAX_RANGE_FEET, PHYSICAL_ABILITIES, SIZES, type Weapon } from "../../battle/unit.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { clamp } from "../../grid/rect.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ShipyardRules, TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import {
  MAX_ACTIONS,
  MAX_HULL_FEET,
  MAX_SLOTS,
  MAX_SPEED_FEET,
  type ShipDrive,
  type ShipStatBlock,
} from "../../rules/units/ship-stat-block.ts";
import { capitalised, onlyStrings, unhyphenated } from "../../rules/words.ts";
import type { CrewedShip } from "./schema.ts";

type Changes = Partial<ShipStatBlock>;
type Dial = TraitField & { set(value: TraitValue): Changes };

function dial(
  section: string,
  label: string,
  value: number,
  [least, most, step = 1]: readonly [number, number, number?],
  set: (value: number) => Changes,
): Dial {
  const key = `${section} ${label}`;
  return { key, kind: "count", section, label, value, least, most, step, set: (typed) => set(Number(typed)) };
}

function choice<Word extends string>(
  section: string,
  label: string,
  value: Word,
  choices: readonly Word[],
  set: (value: Word) => Changes,
): Dial {
  const picked = (typed: TraitValue): Changes => set(choices.find((each) => each === typed) ?? value);
  return { key: `${section} ${label}`, kind: "choice", section, label, value, choices, set: picked };
}

function hullDials({ length, beam, size, hull, helm, slots }: ShipStatBlock): Dial[] {
  return [
    dial("Hull", "Length (ft)", length, [FEET_STEP, MAX_HULL_FEET, FEET_STEP], (feet) => ({ length: feet })),
    dial("Hull", "Beam (ft)", beam, [FEET_STEP, MAX_HULL_FEET, FEET_STEP], (feet) => ({ beam: feet })),
    choice("Hull", "Size", size, SIZES, (picked) => ({ size: picked })),
    dial("Hull", "AC", hull.ac, [1, 40], (ac) => ({ hull: { ...hull, ac } })),
    dial("Hull", "Hit points", hull.hp, [1, 100_000], (hp) => ({ hull: { ...hull, hp } })),
    dial("Hull", "Threshold", hull.threshold, [0, 200], (threshold) => ({ hull: { ...hull, threshold } })),
    dial("Hull", "Weapon slots", slots, [0, MAX_SLOTS], (count) => ({ slots: count })),
    ...(helm
      ? [
          dial("Helm", "Helm AC", helm.ac, [1, 40], (ac) => ({ helm: { ...helm, ac } })),
          dial("Helm", "Helm hit points", helm.hp, [1, 100_000], (hp) => ({ helm: { ...helm, hp } })),
        ]
      : []),
  ];
}

function driveDials({ drives }: ShipStatBlock, drive: ShipDrive, place: number): Dial[] {
  const { name, element, speed, hands } = drive;
  const alike = drives.filter((other) => other !== drive && other.name === name);
  const label = onlyStrings([
    capitalised(name),
    alike.some((other) => other.element !== element) && element,
    alike.some((other) => other.hands !== hands) && `${hands} crew`,
  ]).join(", ");
  const feet = (text: string, value: number, set: (value: number) => Partial<ShipDrive["speed"]>): Dial =>
    dial("Speed", text, value, [0, MAX_SPEED_FEET, FEET_STEP], (typed) => ({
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

function weaponDials({ armoury, batteries }: ShipStatBlock, weapon: Weapon): Dial[] {
  const { kind, bonus, blast, range, damage, damageType } = weapon;
  const section = `Weapon: ${unhyphenated(kind)}`;
  const rearmed = (changes: Partial<Weapon>): Changes => {
    const alter = (each: Weapon): Weapon => (each.kind === kind ? { ...each, ...changes } : each);
    return {
      armoury: armoury.map(alter),
      batteries: batteries.map((battery) => ({ ...battery, weapon: alter(battery.weapon) })),
    };
  };
  const setDice = (typed: TraitValue): Changes => rearmed({ damage: parseDice(String(typed)) ?? damage });
  return [
    blast
      ? dial(section, "Save DC", blast.dc, [1, 40], (dc) => rearmed({ blast: { ...blast, dc } }))
      : dial(section, "To hit", bonus, [-20, 40], (typed) => rearmed({ bonus: typed })),
    { key: `${section} Damage`, kind: "dice", section, label: "Damage", value: formatDice(damage), set: setDice },
    choice(section, "Damage type", damageType, DAMAGE_TYPES, (type) => rearmed({ damageType: type })),
    dial(section, "Range (ft)", range.normal, [FEET_STEP, MAX_RANGE_FEET], (normal) =>
      rearmed({ range: { ...range, normal, long: Math.max(normal, range.long) } }),
    ),
    dial(section, "Long range (ft)", range.long, [range.normal, MAX_RANGE_FEET], (long) =>
      rearmed({ range: { ...range, long } }),
    ),
  ];
}

function companyDials({ actions, crew, passengers }: ShipStatBlock): Dial[] {
  const evenly = (hands: number, count: number): number[] =>
    Array.from({ length: count }, (_, action) => Math.ceil((hands * (action + 1)) / count));
  return [
    dial("Company", "Full crew", crew, [1, 9999], (hands) => ({ crew: hands, actions: evenly(hands, actions.length) })),
    dial("Company", "Passengers", passengers, [0, 9999], (count) => ({ passengers: count })),
    dial("Company", "Actions", actions.length, [1, MAX_ACTIONS], (count) => ({ actions: evenly(crew, count) })),
    ...actions.map((hands, place) =>
      dial("Company", `Crew for ${place + 1}`, hands, [1, crew], (needed) => ({
        actions: actions.with(place, needed),
      })),
    ),
  ];
}

function dials(design: ShipStatBlock): Dial[] {
  const { scores, drives, armoury, batteries } = design;
  const mounted = armoury.filter(({ kind }) => batteries.some(({ weapon }) => weapon.kind === kind));
  return [
    ...hullDials(design),
    ...PHYSICAL_ABILITIES.map((ability) =>
      dial("Scores", capitalised(ability), scores[ability], [1, 30], (score) => ({
        scores: { ...scores, [ability]: score },
      })),
    ),
    ...drives.flatMap((drive, place) => driveDials(design, drive, place)),
    ...companyDials(design),
    ...mounted.flatMap((weapon) => weaponDials(design, weapon)),
  ];
}

/** The book has no prices and no downtime, so its ships can only be altered. */
export const shipyard: ShipyardRules<CrewedShip> = {
  book: "crewed",
  figures: dials,
  withFigure(design, key, value) {
    const altered = {
      ...design,
      ...dials(design)
        .find((each) => each.key === key)
        ?.set(value),
    };
    const rising = altered.actions.every((hands, place) => hands >= (altered.actions[place - 1] ?? 0));
    return rising ? altered : refuse("More actions cannot take fewer crew.");
  },
  bill: () => [],
  downtimeJobs: () => [],
};

import { conditionsWith, isGone, SIZES, spanOf } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import {
  countField,
  type DowntimeJob,
  type DowntimeQuote,
  type ShipyardRules,
  type TraitField,
} from "../../rules/shipyard/shipyard-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import type { LabelledValue } from "../../rules/types/unit-display.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { traitRefusal } from "../../rules/units/traits.ts";
import { capitalised, counted } from "../../rules/words.ts";
import { partRepairJobs } from "../common/shipyard-jobs.ts";
import { designSchema, isMount, MAX_SCORE, MAX_SPEED, PULLERS, type Ride, type RideDesign } from "./schema.ts";
import { MOST_RECOVERY_DAYS, port, PULLER_GOLD } from "./shipyard-port.ts";
import { travel } from "./shipyard-travel.ts";
import { speedOf } from "./speed.ts";
import { teamOf } from "./team.ts";

const MAX_HEALTH = 999;
const MAX_LENGTH = 60;

function numberField(
  key: string,
  label: string,
  value: number,
  least: number,
  most: number,
  step: number = 1,
): TraitField {
  return { ...countField(key, label, value, least, most), ...(step > 1 && { step }) };
}

function speedField(key: string, label: string, value: number): TraitField {
  return numberField(key, label, value, 0, MAX_SPEED, FEET_STEP);
}

function bodyFields({ kind, size, health, length, beam }: RideDesign): TraitField[] {
  const choices = SIZES.slice(SIZES.indexOf("medium"));
  const sizeField: TraitField = { key: "size", label: "Size", kind: "choice", choices, value: size };
  if (kind === "mount") return [sizeField];
  return [
    sizeField,
    numberField("length", "Length", length, FEET_STEP, MAX_LENGTH, FEET_STEP),
    numberField("beam", "Width", beam, FEET_STEP, MAX_LENGTH, FEET_STEP),
    numberField("health", "Health", health, 1, MAX_HEALTH),
  ];
}

/** A key with dots is a path into the stat block. */
function speedFields({ speed, perRower, sails, pullers }: RideDesign): TraitField[] {
  if (pullers)
    return PULLERS.flatMap((kind) => [
      numberField(`pullers.${kind}.health`, `${capitalised(kind)}'s health`, pullers[kind].health, 1, MAX_HEALTH),
      speedField(`pullers.${kind}.speed`, `${capitalised(kind)}'s speed`, pullers[kind].speed),
    ]);
  if (perRower === undefined) return [speedField("speed", "Speed", speed)];
  const oars = [speedField("perRower", "Speed a rower", perRower), speedField("speed", "Most under oars", speed)];
  if (!sails) return oars;
  return [
    ...oars,
    speedField("sails.across", "Across the wind", sails.across),
    speedField("sails.into", "Into the wind", sails.into),
    speedField("sails.astern", "With the wind", sails.astern),
    numberField("sails.sailors", "Sailors needed", sails.sailors, 1, 20),
  ];
}

function figures(design: RideDesign): TraitField[] {
  return [
    ...bodyFields(design),
    numberField("strength", "STR", design.strength, 1, MAX_SCORE),
    numberField("agility", "AGI", design.agility, 1, MAX_SCORE),
    numberField("wit", "WIT", design.wit, 1, MAX_SCORE),
    numberField("armour", "Armour", design.armour, 0, 20),
    numberField("seats", "Seats", design.seats, 1, 40),
    ...speedFields(design),
  ];
}

function withValue(block: unknown, [key, ...rest]: readonly string[], value: TraitValue): unknown {
  if (key === undefined || typeof block !== "object" || block === null) return value;
  return { ...block, [key]: withValue(Reflect.get(block, key), rest, value) };
}

function withFigure(design: RideDesign, key: string, value: TraitValue): RideDesign | Refusal {
  const field = figures(design).find((each) => each.key === key);
  const refusal = field ? traitRefusal(field, value) : refuse(`A ${design.name.toLowerCase()} has no "${key}".`);
  if (refusal) return refusal;
  const next = {
    ...design,
    ...designSchema.parse(withValue(design, key.split("."), value)),
    ...((key === "length" || key === "beam") && { [key]: value }),
  };
  if (next.sails && next.sails.sailors > next.seats) return refuse("It needs a seat for each of its sailors.");
  const feet = spanOf(next) * DECK_SCALE;
  return next.kind === "mount" ? { ...next, health: next.strength, length: feet, beam: feet } : next;
}

function bill({ battle }: Scene, ride: Ride): LabelledValue[] {
  const { feet, why } = speedOf(battle, ride);
  return [
    ["Speed", `${feet} ft ${why}`],
    ["Sprint", `${2 * feet} ft`],
    ["Free seats", String(Math.max(0, ride.design.seats - ride.crew))],
    ["Price", "The rulebook gives none"],
  ];
}

/** The rulebook has no rates for mending or resting, so the GM names them. */
function recoveryJob(
  title: string,
  nothingToMend: string,
  missing: number,
  restore: (tx: Transaction, health: number) => void,
  name: string,
): DowntimeJob {
  return {
    id: title.toLowerCase().replaceAll(" ", "-"),
    title,
    place: "anywhere",
    fields: [
      numberField("days", "Days", 1, 1, MOST_RECOVERY_DAYS),
      numberField("rate", "Health a day", 4, 1, MAX_HEALTH),
    ],
    quote({ days, rate }): DowntimeQuote | Refusal {
      if (missing === 0) return refuse(nothingToMend);
      const health = Math.min(missing, Number(days) * Number(rate));
      const terms = { gold: 0, days: Math.ceil(health / Number(rate)) };
      const text = `${name} regains ${health} health in ${counted(terms.days, "day")}.`;
      return {
        lines: [text, `All ${missing} takes ${counted(Math.ceil(missing / Number(rate)), "day")}.`],
        terms,
        chat: text,
        perform(tx) {
          restore(tx, health);
          tx.log({ tone: "gm", text });
        },
      };
    },
  };
}

function downtimeJobs(scene: Scene, ride: Ride): DowntimeJob[] {
  const { id, name, design } = ride;
  const hp = ride.hp ?? 0;
  const mend = (tx: Transaction, health: number): void => {
    tx.emit({ was: "damaged", id, from: hp, to: hp + health });
    tx.changeUnit(ride, { conditions: conditionsWith(ride, { toppled: false }) });
  };
  const nothingToMend = isGone(ride) ? `${name} is past saving.` : `${name} has all its health.`;
  const team = teamOf(ride);
  const wounds = team.map((each) => (hpLeft(ride, each) > 0 ? each.hp - hpLeft(ride, each) : 0));
  const rest = (tx: Transaction, health: number): void => {
    const left = team.map(
      (each, place) => [each.id, each.hp - hpLeft(ride, each) - Math.min(health, wounds[place] ?? 0)] as const,
    );
    tx.changeUnit(ride, { partDamage: Object.fromEntries(left) });
  };
  const lost = team.filter((each) => hpLeft(ride, each) === 0);
  const replaceJob: DowntimeJob = {
    id: "replace",
    title: "Replace the fallen",
    place: "port",
    fields: [],
    quote() {
      if (lost.length === 0) return refuse("None of the team has fallen.");
      const text = `${name} gets ${counted(lost.length, "fresh puller")}.`;
      const perform = (tx: Transaction): void => {
        tx.changeUnit(ride, {
          partDamage: { ...ride.partDamage, ...Object.fromEntries(lost.map((each) => [each.id, 0])) },
        });
        tx.log({ tone: "gm", text });
      };
      const gold = lost.reduce((sum, { puller }) => sum + PULLER_GOLD[puller], 0);
      return { lines: [text], terms: { gold, days: 0 }, chat: text, perform };
    },
  };
  return [
    recoveryJob(isMount(ride) ? "Rest" : "Repair", nothingToMend, isGone(ride) ? 0 : design.health - hp, mend, name),
    ...partRepairJobs(scene, ride),
    ...(team.length > 0
      ? [
          recoveryJob("Rest the team", "The team needs no rest.", Math.max(...wounds), rest, `Each of ${name}'s team`),
          replaceJob,
        ]
      : []),
  ];
}

export const shipyard: ShipyardRules<Ride> = {
  book: "mounts",
  travel,
  port,
  figures,
  withFigure,
  bill,
  downtimeJobs,
};

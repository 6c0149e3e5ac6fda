import { hasCondition, sizesAbove } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { healUnit } from "../../rules/gm/damage-and-saves.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { DAYS_A_WEEK, type WorkTerms } from "../../rules/shipyard/port-rules.ts";
import {
  countField,
  type DowntimeJob,
  type DowntimeQuote,
  type TraitField,
} from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { counted, formatGold } from "../../rules/words.ts";
import { noRollQuote } from "../common/no-roll-quote.ts";
import { LABOUR } from "../common/shipyard-jobs.ts";
import { breakPoints, maxHp } from "./damage.ts";
import type { Vehicle } from "./schema.ts";
import { ANIMAL_GOLD } from "./shipyard-price.ts";
import { teamOf } from "./team.ts";

const TOOLS = { wood: "carpenter's tools", metal: "smith's tools" };
const SKILLS = [
  { skill: "untrained", rate: 10, claim: "have" },
  { skill: "proficient", rate: 20, claim: "proficient with" },
  { skill: "expert", rate: 40, claim: "expertise with" },
] as const;
const MENDING_RATE = 25;
const GOLD_PER_HP = 10;
export const MOST_SERVICE_WEEKS = 4;

/** A vehicle in for repair. */
interface Repair {
  readonly vehicle: Vehicle;
  readonly hp: number;
  readonly most: number;
  /** Its break point. */
  readonly broken: number;
}

function quoteRestoreHp(
  { vehicle, hp, most }: Repair,
  points: number,
  lines: readonly string[],
  terms: WorkTerms,
  chat?: string,
): DowntimeQuote {
  return {
    lines: [...lines, `${hp} to ${hp + points} of ${most} hit points.`],
    terms,
    chat,
    perform: (tx) => void healUnit(tx, tx.latest(vehicle), dice(0, 1, points)),
  };
}

/** No more days are spent than the damage calls for. */
function quoteByHand(
  repair: Repair,
  { days, workers }: TraitValues,
  rate: number,
  chatEnding: (points: number) => string,
): DowntimeQuote {
  const lost = repair.most - repair.hp;
  const needed = Math.ceil(lost / rate);
  const spent = Math.min(needed, Number(days) * Number(workers));
  const points = Math.min(lost, spent * rate);
  const labour = counted(spent, "crafting day");
  const lines = [
    `${labour} at ${rate} hit points a day.`,
    `A full repair takes ${counted(Math.ceil(needed / Number(workers)), "day")} with ${counted(Number(workers), "worker")}.`,
    "Nobody can use both tools and Mending on one day.",
  ];
  return quoteRestoreHp(
    repair,
    points,
    lines,
    { gold: 0, days: Math.ceil(spent / Number(workers)) },
    `@crafting spending ${labour} repairing ${repair.vehicle.name} ${chatEnding(points)}`,
  );
}

function quoteWithTools(repair: Repair, values: TraitValues): DowntimeQuote {
  const { rate, claim } = SKILLS.find(({ skill }) => skill === values.skill) ?? SKILLS[0];
  return quoteByHand(
    repair,
    values,
    rate,
    (points) => `for ${points} hp, ${claim} ${TOOLS[repair.vehicle.design.material]}`,
  );
}

/** A week's work is all, a half or a third of its hit points, by size, and one step slower while it is broken. */
function serviceWeeks({ vehicle, hp: from, most, broken }: Repair): number[] {
  const steps = Math.max(0, sizesAbove(vehicle.size, "medium"));
  const weeks: number[] = [];
  for (let hp = from; hp < most; hp += weeks.at(-1) ?? 0)
    weeks.push(Math.min(most - hp, Math.ceil(most / Math.max(1, steps + Number(hp <= broken)))));
  return weeks;
}

function quoteService(repair: Repair, values: TraitValues): DowntimeQuote {
  const weeks = serviceWeeks(repair);
  const paid = weeks.slice(0, Number(values.weeks));
  const points = paid.reduce((sum, each) => sum + each, 0);
  const lines = [
    ...paid.map(
      (each, week) => `Week ${week + 1}: ${each} hit points for ${formatGold(each * GOLD_PER_HP)}, paid in advance.`,
    ),
    `A full repair takes ${counted(weeks.length, "week")} and ${formatGold((repair.most - repair.hp) * GOLD_PER_HP)}.`,
  ];
  const chat = `@crafting spending ${points * GOLD_PER_HP} gold repairing ${repair.vehicle.name} for ${points} hp using repair service`;
  return quoteRestoreHp(repair, points, lines, { gold: points * GOLD_PER_HP, days: paid.length * DAYS_A_WEEK }, chat);
}

function quoteDawnRepair(repair: Repair): DowntimeQuote | Refusal {
  const floor = Math.floor((2 * repair.most) / 5);
  if (repair.hp >= floor) return refuse(`${repair.vehicle.name} mends itself only below ${floor} hit points.`);
  return quoteRestoreHp(repair, floor - repair.hp, ["At dawn it returns to two fifths of its hit points."], {
    gold: 0,
    days: 1,
  });
}

/** The book has no rule for this, so the hurt are rested for a day and the fallen bought anew. */
function teamJobs(vehicle: Vehicle): DowntimeJob[] {
  const team = teamOf(vehicle);
  if (team.every((animal) => hpLeft(vehicle, animal) === animal.hp)) return [];
  const fallen = team.filter((animal) => hpLeft(vehicle, animal) === 0);
  const gold = fallen.reduce((sum, { kind }) => sum + ANIMAL_GOLD[kind], 0);
  const bought =
    fallen.length > 0 ? `, and buys ${counted(fallen.length, "fresh animal")} for ${formatGold(gold)}` : "";
  const partDamage = { ...vehicle.partDamage, ...Object.fromEntries(team.map(({ id }) => [id, 0])) };
  const quote = (): DowntimeQuote =>
    noRollQuote(
      vehicle,
      [`It rests its team for a day${bought}.`],
      { gold, days: 1 },
      `rests its team${bought}`,
      (tx) => tx.changeUnit(vehicle, { partDamage }),
    );
  return [{ id: "team", title: "Stable the team", place: "port", fields: [], quote }];
}

export function repairJobs({ battle: { settings } }: Scene, vehicle: Vehicle): DowntimeJob[] {
  const { name, design, state } = vehicle;
  const repair = { vehicle, hp: vehicle.hp ?? 0, most: maxHp(vehicle, settings), ...breakPoints(vehicle, settings) };
  const repairJob = (
    id: string,
    title: string,
    place: DowntimeJob["place"],
    fields: readonly TraitField[],
    quote: (of: Repair, values: TraitValues) => DowntimeQuote | Refusal,
  ): DowntimeJob => ({
    id,
    title,
    place,
    fields,
    quote(values) {
      if (hasCondition(vehicle, "destroyed")) return refuse(`${name} is destroyed and cannot be repaired.`);
      return repair.hp >= repair.most ? refuse(`${name} is undamaged.`) : quote(repair, values);
    },
  });
  const skills = SKILLS.map(({ skill }) => skill);
  const skill: TraitField = { key: "skill", label: "Skill", kind: "choice", choices: skills, value: "proficient" };
  return [
    repairJob("tools", `Repair with ${TOOLS[design.material]}`, "anywhere", [...LABOUR, skill], quoteWithTools),
    repairJob("mending", "Repair with Mending", "anywhere", LABOUR, (_, values) =>
      quoteByHand(repair, values, MENDING_RATE, (points) => `with mending for ${points} hp`),
    ),
    repairJob(
      "service",
      "Repair service",
      "port",
      [countField("weeks", "Weeks", 1, 1, MOST_SERVICE_WEEKS)],
      quoteService,
    ),
    ...(state.magical ? [repairJob("dawn", "Magical repair at dawn", "anywhere", [], quoteDawnRepair)] : []),
    ...teamJobs(vehicle),
  ];
}

import { hasCondition, sizesAbove } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { healUnit } from "../../rules/gm/damage-and-saves.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import {
  countField,
  type DowntimeJob,
  type DowntimeQuote,
  type TraitField,
} from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { counted, formatGold } from "../../rules/words.ts";
import { breakPoints, maxHp } from "./damage.ts";
import type { Vehicle } from "./schema.ts";

const TOOLS = { wood: "carpenter's tools", metal: "smith's tools" };
const SKILLS = [
  { skill: "untrained", rate: 10, claim: "have" },
  { skill: "proficient", rate: 20, claim: "proficient with" },
  { skill: "expert", rate: 40, claim: "expertise with" },
] as const;
const MENDING_RATE = 25;
const GOLD_A_POINT = 10;

const LABOUR = [countField("days", "Days", 1, 1, 3650), countField("workers", "Workers", 1, 1, 1000)];

/** A vehicle in for repair. */
interface Job {
  readonly vehicle: Vehicle;
  readonly hp: number;
  readonly most: number;
  /** Its break point. */
  readonly broken: number;
}

function restoring({ vehicle, hp, most }: Job, points: number, lines: readonly string[], chat?: string): DowntimeQuote {
  return {
    lines: [...lines, `${hp} to ${hp + points} of ${most} hit points.`],
    chat,
    perform: (tx) => void healUnit(tx, tx.latest(vehicle), dice(0, 1, points)),
  };
}

/** No more days are spent than the damage calls for. */
function byHand(
  job: Job,
  { days, workers }: TraitValues,
  rate: number,
  post: (points: number) => string,
): DowntimeQuote {
  const lost = job.most - job.hp;
  const needed = Math.ceil(lost / rate);
  const spent = Math.min(needed, Number(days) * Number(workers));
  const points = Math.min(lost, spent * rate);
  const labour = counted(spent, "crafting day");
  const lines = [
    `${labour} at ${rate} hit points a day.`,
    `A full repair takes ${counted(Math.ceil(needed / Number(workers)), "day")} with ${counted(Number(workers), "worker")}.`,
    "Nobody can use both tools and Mending on one day.",
  ];
  return restoring(job, points, lines, `@crafting spending ${labour} repairing ${job.vehicle.name} ${post(points)}`);
}

function byTools(job: Job, values: TraitValues): DowntimeQuote {
  const { rate, claim } = SKILLS.find(({ skill }) => skill === values.skill) ?? SKILLS[0];
  return byHand(job, values, rate, (points) => `for ${points} hp, ${claim} ${TOOLS[job.vehicle.design.material]}`);
}

/** A week's work is all, a half or a third of its hit points, by size, and one step slower while it is broken. */
function serviceWeeks({ vehicle, hp: from, most, broken }: Job): number[] {
  const steps = Math.max(0, sizesAbove(vehicle.size, "medium"));
  const weeks: number[] = [];
  for (let hp = from; hp < most; hp += weeks.at(-1) ?? 0)
    weeks.push(Math.min(most - hp, Math.ceil(most / Math.max(1, steps + Number(hp <= broken)))));
  return weeks;
}

function byService(job: Job, values: TraitValues): DowntimeQuote {
  const weeks = serviceWeeks(job);
  const paid = weeks.slice(0, Number(values.weeks));
  const points = paid.reduce((sum, each) => sum + each, 0);
  const lines = [
    ...paid.map(
      (each, week) => `Week ${week + 1}: ${each} hit points for ${formatGold(each * GOLD_A_POINT)}, paid in advance.`,
    ),
    `A full repair takes ${counted(weeks.length, "week")} and ${formatGold((job.most - job.hp) * GOLD_A_POINT)}.`,
  ];
  const chat = `@crafting spending ${points * GOLD_A_POINT} gold repairing ${job.vehicle.name} for ${points} hp using repair service`;
  return restoring(job, points, lines, chat);
}

function byDawn(job: Job): DowntimeQuote | Refusal {
  const floor = Math.floor((2 * job.most) / 5);
  if (job.hp >= floor) return refuse(`${job.vehicle.name} mends itself only below ${floor} hit points.`);
  return restoring(job, floor - job.hp, ["At dawn it returns to two fifths of its hit points."]);
}

export function repairJobs({ battle: { settings } }: Scene, vehicle: Vehicle): DowntimeJob[] {
  const { name, design, state } = vehicle;
  const job = { vehicle, hp: vehicle.hp ?? 0, most: maxHp(vehicle, settings), ...breakPoints(vehicle, settings) };
  const work = (
    id: string,
    title: string,
    fields: TraitField[],
    quote: (of: Job, values: TraitValues) => DowntimeQuote | Refusal,
  ): DowntimeJob => ({
    id,
    title,
    fields,
    quote(values) {
      if (hasCondition(vehicle, "destroyed")) return refuse(`${name} is destroyed and cannot be repaired.`);
      return job.hp >= job.most ? refuse(`${name} is undamaged.`) : quote(job, values);
    },
  });
  const skills = SKILLS.map(({ skill }) => skill);
  const skill: TraitField = { key: "skill", label: "Skill", kind: "choice", choices: skills, value: "proficient" };
  return [
    work("tools", `Repair with ${TOOLS[design.material]}`, [...LABOUR, skill], byTools),
    work("mending", "Repair with Mending", LABOUR, (_, values) =>
      byHand(job, values, MENDING_RATE, (points) => `with mending for ${points} hp`),
    ),
    work("service", "Repair service", [countField("weeks", "Weeks", 1, 1, 4)], byService),
    ...(state.magical ? [work("dawn", "Magical repair at dawn", [], byDawn)] : []),
  ];
}

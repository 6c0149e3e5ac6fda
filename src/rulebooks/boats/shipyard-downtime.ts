import { hasCondition } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { healUnit } from "../../rules/gm/damage-and-saves.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { DAYS_A_WEEK } from "../../rules/shipyard/port-rules.ts";
import { countField, type DowntimeJob, type TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import { counted, formatGold, onlyStrings, percent } from "../../rules/words.ts";
import { noRollQuote } from "../common/no-roll-quote.ts";
import { checkOf, CHECKS, checkTarget } from "./checks.ts";
import { sizeClassOf } from "./hull-size.ts";
import { moduleLabel } from "./module-catalogue.ts";
import { closeHole, disabledModuleNames, restoreModule, workshopRefusal } from "./repairs.ts";
import { type Boat, LIMITS } from "./schema.ts";
import { maxHp, priceOf, statsOf } from "./stats.ts";

const MAX_COUNT = 1_000_000;
const IN_PORT: TraitField = { key: "port", label: "At a port's workshop", kind: "flag", value: false };

function count(key: string, label: string, value: number, least: number = 1, most: number = MAX_COUNT): TraitField {
  return countField(key, label, value, least, most);
}

const MATERIALS = count("materials", "Materials in gp", 0, 0);

function workshopJobs(boat: Boat): DowntimeJob[] {
  const choices = disabledModuleNames(boat);
  const [first] = choices;
  const closeHoleJob: DowntimeJob = {
    id: "patch",
    title: "Close the hole",
    place: "anywhere",
    fields: [MATERIALS, IN_PORT],
    quote({ materials, port }) {
      if (!hasCondition(boat, "leaking")) return refuse(`${boat.name} is not leaking.`);
      const cost = formatGold(Number(materials));
      return (
        (port ? null : workshopRefusal(boat)) ??
        noRollQuote(
          boat,
          [`${cost} of materials, and no check.`],
          { gold: Number(materials), days: 0 },
          `closes its hole for ${cost}`,
          (tx) => closeHole(tx, boat),
        )
      );
    },
  };
  const module: TraitField[] = first ? [{ key: "module", label: "Module", kind: "choice", choices, value: first }] : [];
  const restoreJob: DowntimeJob = {
    id: "restore",
    title: "Restore a module",
    place: "anywhere",
    fields: [...module, MATERIALS, IN_PORT],
    quote(values) {
      const name = choices.find((each) => each === values.module);
      if (!name) return refuse(`None of ${boat.name}'s modules is disabled.`);
      const cost = `a workday and ${formatGold(Number(values.materials))}`;
      const done = `restores its ${moduleLabel({ name })} for ${cost}`;
      return (
        (values.port ? null : workshopRefusal(boat)) ??
        noRollQuote(boat, [`It takes ${cost} of materials.`], { gold: Number(values.materials), days: 1 }, done, (tx) =>
          restoreModule(tx, boat, name),
        )
      );
    },
  };
  return [closeHoleJob, restoreJob];
}

function hullRepairJob({ battle }: Scene, boat: Boat): DowntimeJob {
  const most = maxHp(boat, battle.settings);
  const lost = most - (boat.hp ?? 0);
  return {
    id: "repair",
    title: "Repair the hull",
    place: "port",
    fields: [
      count("hp", "Hit points", lost, 0, lost),
      count("pace", "Hit points a day", Math.ceil(most / 10)),
      count("price", "Cost in gp a hit point", 1, 0),
    ],
    quote({ hp, pace, price }) {
      const mended = Number(hp);
      if (mended === 0) return refuse(lost ? "Choose how many hit points to repair." : `${boat.name} is undamaged.`);
      const terms = { gold: mended * Number(price), days: Math.ceil(mended / Number(pace)) };
      const [days, cost] = [counted(terms.days, "day"), formatGold(terms.gold)];
      const lines = [
        `${counted(mended, "hit point")} in ${days}, for ${cost}.`,
        "The book has no rates: set your own.",
      ];
      return noRollQuote(boat, lines, terms, `spends ${days} and ${cost} on its hull`, (tx) =>
        healUnit(tx, boat, dice(0, 1, mended)),
      );
    },
  };
}

function upkeepFor(boat: Boat, weeks: number): string {
  const weekly = priceOf(boat, "upkeep");
  return `${counted(weeks, "week")} × ${formatGold(weekly)} = ${formatGold(weeks * weekly)}`;
}

function upkeepJob(boat: Boat): DowntimeJob {
  return {
    id: "upkeep",
    title: "Upkeep",
    fields: [count("weeks", "Weeks", 1)],
    quote({ weeks }) {
      const sum = upkeepFor(boat, Number(weeks));
      return { lines: [`${sum}.`], chat: `${boat.name}'s upkeep: ${sum}.` };
    },
  };
}

function travelJob(boat: Boat): DowntimeJob {
  const { river, sea } = statsOf(boat);
  const { access } = sizeClassOf(boat.state);
  return {
    id: "travel",
    title: "Travel",
    fields: [
      count("miles", "Miles", 100),
      { key: "waters", label: "Waters", kind: "choice", choices: ["river", "sea"], value: river ? "river" : "sea" },
    ],
    quote({ miles, waters }) {
      const [byRiver, distance] = [waters === "river", counted(Number(miles), "mile")];
      const [pace, way] = byRiver ? [river?.total, "by river"] : [sea.total, "by sea"];
      if (!pace) return refuse(`${boat.name} cannot travel ${way}.`);
      const days = Math.ceil(Number(miles) / pace);
      return {
        lines: onlyStrings([
          `${distance} at ${pace} a day: ${counted(days, "day")}.`,
          `Upkeep: ${upkeepFor(boat, Math.ceil(days / DAYS_A_WEEK))}.`,
          byRiver && access !== "yes" && `River access: ${access}.`,
        ]),
        chat: `${boat.name} makes ${distance} ${way} in ${counted(days, "day")}.`,
      };
    },
  };
}

function checkJob(boat: Boat): DowntimeJob {
  return {
    id: "check",
    title: "Make a check",
    fields: [
      { key: "check", label: "Check", kind: "choice", choices: CHECKS, value: CHECKS[0] },
      { key: "score", label: "Score", kind: "count", least: 1, most: LIMITS.score, blank: "the boat's", value: null },
    ],
    quote(values) {
      const check = CHECKS.find((each) => each === values.check) ?? CHECKS[0];
      const score = typeof values.score === "number" ? values.score : undefined;
      const checkRoll = checkOf(boat, check, score);
      const terms = `d20 at or under ${checkTarget(boat, check, score)}`;
      return {
        lines: [`${terms}: ${percent(checkRoll.chance)}.`],
        chat: `${boat.name}'s ${check} check: ${terms}.`,
        perform(tx) {
          const { passed, working } = checkRoll.roll(tx);
          const text = `${boat.name} ${passed ? "makes" : "fails"} a ${check} check.`;
          tx.log({ tone: "gm", id: boat.id, text, working });
        },
      };
    },
  };
}

/** All the downtime but refits. */
export function downtimeJobs(scene: Scene, boat: Boat): DowntimeJob[] {
  return [...workshopJobs(boat), hullRepairJob(scene, boat), upkeepJob(boat), travelJob(boat), checkJob(boat)];
}

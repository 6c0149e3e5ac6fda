import { type Battle, type Goal } from "../battle/battle.ts";
import { record, type Timeline, timelineFrom } from "../battle/timeline.ts";
import { type DiceSource, luckFrom } from "../dice/cup.ts";
import { decide } from "../rules/decide.ts";
import type { Order } from "../rules/orders.ts";
import { reasonIn } from "../rules/refusal.ts";
import type { Books } from "../rules/rulebook.ts";
import { checked, unknownWord } from "./as-typed.ts";
import { FileFault } from "./json-text.ts";
import { type ScenarioFile, scenarioShape } from "./scenario-shape.ts";
import { idKey, withUnits } from "./scenario-units.ts";
import { readStep } from "./script.ts";

/** What a file's reader cannot find in the file. */
export interface Opening {
  readonly books: Books;
  /** The title, if the file gives none. */
  readonly name: string;
  /** The seed, if the file gives none. */
  readonly seed: number;
}

export interface Opened {
  readonly timeline: Timeline;
  /** The script's steps that were refused, counted from 0. */
  readonly refused: readonly { readonly step: number; readonly reason: string }[];
}

function goalsOf({ victory = [] }: ScenarioFile, { units }: Battle): Goal[] {
  const ids = units.map(({ id }) => id);
  const sides = [...new Set(units.flatMap(({ side }) => side ?? []))];
  return victory.map((goal, index) => {
    const known = (key: "side" | "unit" | "defeat", typed: string, words: readonly string[]): string => {
      const found = words.find((each) => idKey(each) === idKey(typed));
      if (found !== undefined) return found;
      const noun = key === "side" ? "side" : "unit";
      const message =
        words.length > 0 ? unknownWord(typed, noun, words.slice(0, 20)) : `There is no ${noun} "${typed}".`;
      throw new FileFault(message, ["victory", index, key]);
    };
    if (!goal.reach && !goal.defeat && !goal.survive)
      throw new FileFault('A goal needs "reach", "defeat" or "survive".', ["victory", index]);
    return {
      ...goal,
      side: known("side", goal.side, sides),
      ...(goal.unit && { unit: known("unit", goal.unit, ids) }),
      ...(goal.defeat && { defeat: known("defeat", goal.defeat, ids) }),
    };
  });
}

function setUp(file: ScenarioFile, { books, name, seed }: Opening): Battle {
  const { scale = 5, ground = "water", terrain = [], currents = [] } = file;
  const sea: Battle = {
    name: file.name ?? name,
    brief: file.brief ?? "",
    chart: { scale, ground, terrain, currents },
    wind: file.wind?.toward ?? null,
    settings: { hullPoints: "printed", diagonals: "equal", steadyDrift: false, driverCheck: 0, ...file.settings },
    goals: [],
    lessons: file.lessons ?? [],
    units: [],
    phase: "set-up",
    round: 0,
    active: null,
    outcome: null,
    waived: [],
    luck: luckFrom(file.seed ?? seed),
  };
  const battle = withUnits({ battle: sea, books }, file.units);
  return { ...battle, goals: goalsOf(file, battle) };
}

/** Sets the battle up, starts its first round and plays its script. With no ships, it stays in set-up. */
export function openScenario(value: unknown, opening: Opening): Opened {
  const file = checked(scenarioShape, value);
  const { books } = opening;
  let timeline = timelineFrom(setUp(file, opening));
  const give = (order: Order, dice?: DiceSource): string | null => {
    const result = decide({ battle: timeline.battle, books }, order, dice);
    if ("entry" in result) timeline = record(timeline, result.entry, result.battle);
    return reasonIn(result);
  };
  give({ do: "roll-initiative" });
  give({ do: "begin" });
  const refused = (file.script ?? []).flatMap((given, step) => {
    const { order, dice } = readStep({ battle: timeline.battle, books }, given, ["script", step]);
    const reason = give(order, dice);
    return reason === null ? [] : [{ step, reason }];
  });
  return { timeline, refused };
}

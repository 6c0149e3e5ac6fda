import { type Battle, type Goal, unitIn } from "../../battle/battle.ts";
import { DEFAULT_SECRETS, fogOver } from "../../battle/secrets.ts";
import { type Timeline, type TimelineEntry, timelineFrom } from "../../battle/timeline.ts";
import { type DiceSource, rngStateFromSeed } from "../../dice/roller.ts";
import { unionRects } from "../../grid/region.ts";
import { BLANK_BATTLE, PRINTED_SETTINGS } from "../../rules/blank-battle.ts";
import { decide } from "../../rules/decide.ts";
import { goalId } from "../../rules/gm/goal-edits.ts";
import type { Order } from "../../rules/orders.ts";
import { isRefusal, refusalReason } from "../../rules/refusal.ts";
import type { Books } from "../../rules/rulebook.ts";
import { FileError } from "../file-error.ts";
import { parseOrThrow } from "../json/lenient-schemas.ts";
import { idReader } from "./id-lookup.ts";
import { readScenarioDesigns } from "./read-designs.ts";
import { withGrapplesAndChains } from "./read-grapples.ts";
import { stepReader } from "./read-script.ts";
import { withUnits } from "./read-units.ts";
import { type ScenarioFile, scenarioFileSchema } from "./scenario-schema.ts";

/** What the reader needs besides the file. */
export interface OpenOptions {
  readonly books: Books;
  /** The title, if the file gives none. */
  readonly name: string;
  /** The seed, if the file gives none. */
  readonly seed: number;
}

export interface OpenedBattle {
  readonly timeline: Timeline;
  /** The script's steps that were refused, counted from 0. */
  readonly refused: readonly { readonly step: number; readonly reason: string }[];
  /** Absent for a saved battle. */
  readonly scenario?: { readonly seed: number; readonly scripted: boolean };
}

function sideReader({ units }: Battle): ReturnType<typeof idReader> {
  return idReader("side", [...new Set(units.flatMap(({ side }) => side ?? []))]);
}

function readGoals({ victory = [] }: ScenarioFile, battle: Battle): Goal[] {
  const readId = idReader(
    "unit",
    battle.units.map(({ id }) => id),
  );
  const readSide = sideReader(battle);
  return victory.map((goal, index) => {
    const path = ["victory", index];
    if (!goal.reach && !goal.defeat && !goal.survive)
      throw new FileError('A goal needs "reach", "defeat" or "survive".', path);
    const side = readSide(goal.side, [...path, "side"]);
    const unit = goal.unit && readId(goal.unit, [...path, "unit"]);
    const defeat = goal.defeat && readId(goal.defeat, [...path, "defeat"]);
    if (unit && !goal.reach && !goal.survive)
      throw new FileError('"unit" goes only with "reach" or "survive".', [...path, "unit"]);
    if (unit && unitIn(battle, unit)?.side !== side)
      throw new FileError(`"${unit}" is not on the side "${side}".`, [...path, "unit"]);
    return { id: goalId(index + 1), ...goal, side, ...(unit && { unit }), ...(defeat && { defeat }) };
  });
}

/** Only the banks that overlap need cutting apart, which is slow, and the editor writes none. */
function readFog({ fog = [] }: ScenarioFile): Battle["fog"] {
  const overlapping = new Set(fog.filter((bank) => fogOver(fog, bank).length > 1));
  return [...fog.filter((bank) => !overlapping.has(bank)), ...unionRects([], [...overlapping])];
}

function startingBattle(file: ScenarioFile, { books, name, seed }: OpenOptions): Battle {
  const { scale = 5, drawnAt = scale, ground = "water", terrain = [], currents = [], backdrop } = file;
  const empty: Battle = {
    ...BLANK_BATTLE,
    name: file.name ?? name,
    brief: file.brief ?? "",
    notes: file.notes ?? "",
    ...(file.loot && { loot: file.loot }),
    chart: { scale, drawnAt, ground, terrain, currents, ...(backdrop && { backdrop }) },
    wind: file.wind?.toward ?? null,
    windShifts: {
      chance: file.wind?.shiftChance ?? 0,
      schedule: (file.wind?.shifts ?? []).toSorted((a, b) => a.round - b.round),
    },
    settings: {
      ...PRINTED_SETTINGS,
      ...file.settings,
    },
    secrets: { ...DEFAULT_SECRETS, ...file.secrets },
    fog: readFog(file),
    lessons: file.lessons ?? [],
    rngState: rngStateFromSeed(file.seed ?? seed),
  };
  const withAllUnits = withUnits({ battle: empty, books }, file.units, readScenarioDesigns(file.designs ?? {}, books));
  const battle = withGrapplesAndChains({ battle: withAllUnits, books }, file);
  const readSide = sideReader(battle);
  const players = empty.secrets.players.map((side, index) => readSide(side, ["secrets", "players", index]));
  return { ...battle, secrets: { ...empty.secrets, players }, goals: readGoals(file, battle) };
}

/** Sets the battle up, starts its first round and plays its script. With no ships, it stays in set-up. */
export function openScenario(value: unknown, opening: OpenOptions): OpenedBattle {
  const file = parseOrThrow(scenarioFileSchema, value);
  const { books } = opening;
  const { script = [], seed = opening.seed } = file;
  const start = startingBattle(file, opening);
  const entries: TimelineEntry[] = [];
  let battle = start;
  const give = (order: Order, dice?: DiceSource): string | null => {
    const result = decide({ battle, books }, order, dice);
    if ("entry" in result) {
      entries.push(result.entry);
      ({ battle } = result);
    }
    return refusalReason(result);
  };
  give({ do: "roll-initiative" });
  give({ do: "begin" });
  const readStep = stepReader(battle);
  const refused = script.flatMap((given, step) => {
    const { order, dice } = readStep({ battle, books }, given, ["script", step]);
    const reason = isRefusal(order) ? order.refused : give(order, dice);
    return reason === null ? [] : [{ step, reason }];
  });
  return { timeline: timelineFrom(start, entries), refused, scenario: { seed, scripted: script.length > 0 } };
}

import { type Battle, type Goal, type Grapple, type Tether, unitIn } from "../../battle/battle.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import { hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { counted, onlyStrings } from "../../rules/words.ts";
import { isRecord } from "../json/is-record.ts";
import { sceneWithUnits } from "./read-berths.ts";
import { lootKeys, writeUnits } from "./write-units.ts";

export interface WrittenScenario {
  readonly text: string;
  /** What the battle has that a scenario cannot say, in words. */
  readonly leftOut: readonly string[];
}

function isPresent(battle: Battle, unit: Unit): boolean {
  return !hasCondition(carrierOf(battle, unit) ?? unit, "fled");
}

function remaining(battle: Battle, id: string | undefined): Unit | undefined {
  const unit = unitIn(battle, id);
  return unit && !isGone(unit) ? unit : undefined;
}

/** The goal with only the conditions that can still be met, and its rounds counted from now. */
function remainingGoal(
  battle: Battle,
  { side, text, reach, unit, defeat, survive }: Goal,
  roundsPast: number,
): Omit<Goal, "id"> | [] {
  const target = remaining(battle, defeat);
  const hasUnit = !unit || remaining(battle, unit)?.side === side;
  const ways = {
    ...(reach && hasUnit && { reach, unit }),
    ...(target && !target.takenFrom && { defeat }),
    ...(survive !== undefined && survive > roundsPast && hasUnit && { survive: survive - roundsPast, unit }),
  };
  return Object.keys(ways).length > 0 ? { side, text, ...ways } : [];
}

/** One line to each unit, patch or stat block, so that the file can be read and compared. */
function formatFile(file: Record<string, unknown>): string {
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length > 0 ? `${open}\n    ${lines.join(",\n    ")}\n  ${close}` : open + close;
  const lines = Object.entries(file).flatMap(([key, value]) => {
    const isEmpty = value === undefined || value === "" || (Array.isArray(value) && value.length === 0);
    if (isEmpty && key !== "units") return [];
    if (Array.isArray(value))
      return `  "${key}": ${block(
        "[",
        value.map((item) => JSON.stringify(item)),
        "]",
      )}`;
    if (key !== "designs" || !isRecord(value)) return `  "${key}": ${JSON.stringify(value)}`;
    const designs = Object.entries(value).map(([name, design]) => `"${name}": ${JSON.stringify(design)}`);
    return designs.length > 0 ? `  "${key}": ${block("{", designs, "}")}` : [];
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** The present position as a scenario, in which the present round is the first. */
export function writeScenario(whole: Scene): WrittenScenario {
  const scene = sceneWithUnits(
    whole,
    whole.battle.units.filter((unit) => isPresent(whole.battle, unit)),
  );
  const { battle } = scene;
  const { name, brief, notes, chart, wind, windShifts, settings, secrets, fog, lessons, grapples, tethers, zones } =
    battle;
  const roundsPast = Math.max(0, battle.round - 1);
  const sides = new Set(battle.units.map(({ side }) => side));
  const victory = battle.goals
    .filter(({ side }) => sides.has(side))
    .flatMap((goal) => remainingGoal(battle, goal, roundsPast));
  const shifts = windShifts.schedule
    .map(({ round, toward }) => ({ round: round - roundsPast, toward: toward ?? "calm" }))
    .filter(({ round }) => round > 1);
  const isHeld = ({ by, on }: Grapple | Tether): boolean => !!unitIn(battle, by) && !!unitIn(battle, on);
  const { units, designs } = writeUnits(scene);
  const text = formatFile({
    name,
    brief,
    notes,
    loot: lootKeys(battle),
    scale: chart.scale,
    drawnAt: chart.drawnAt === chart.scale ? undefined : chart.drawnAt,
    wind: {
      toward: wind ?? "calm",
      shiftChance: windShifts.chance || undefined,
      shifts: shifts.length > 0 ? shifts : undefined,
    },
    settings,
    secrets: {
      ...secrets,
      players: secrets.players.filter((side) => sides.has(side)),
      sight: secrets.sight ?? undefined,
    },
    units,
    grapples: grapples.filter(isHeld).map(({ melee, ...ends }) => ({ ...ends, melee: melee ?? undefined })),
    chains: tethers.filter(isHeld),
    victory,
    lessons,
    designs,
    ground: chart.ground,
    backdrop: chart.backdrop ?? undefined,
    terrain: chart.terrain,
    currents: chart.currents,
    fog,
  });
  const losses = [
    [whole.battle.units.length - units.length, "escaped unit"],
    [battle.goals.length - victory.length, "spent victory condition"],
    [Number(battle.boarding !== null), "unfinished boarding"],
    [zones.length, "lasting area"],
    [battle.units.flatMap(({ effects = [] }) => effects).filter(({ role }) => !role).length, "effect"],
    [battle.units.reduce((sum, { fires = [] }) => sum + fires.length, 0), "fire"],
    [battle.units.reduce((sum, { overboard = [] }) => sum + overboard.length, 0), "swimming hireling"],
  ] as const;
  return { text, leftOut: onlyStrings(losses.map(([count, noun]) => count > 0 && counted(count, noun))) };
}

import { MAX_ACTIONS, type ShipStatBlock } from "../../rules/units/ship-stat-block.ts";
import { counted } from "../../rules/words.ts";
import { FileError } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import type { HomebrewEntry } from "./entry.ts";
import { CREW_BOUNDS, type ImportLog } from "./import-log.ts";
import { numberWordsToDigits, plainTextOf, singleLineOf } from "./plain-text.ts";

/** The least crew for a count of actions, where it is given. */
type Thresholds = Map<number, number>;

function thresholdsFromTable(table: unknown, log: ImportLog): Thresholds {
  const rows = Object.entries(isRecord(table) ? table : {}).filter(([actions]) => Number(actions) >= 1);
  return new Map(
    rows.flatMap(([actions, given]): [number, number][] => {
      const crew = log.optionalNumber("", `crew for ${counted(Number(actions), "action")}`, given, CREW_BOUNDS);
      return crew === undefined ? [] : [[Math.floor(Number(actions)), crew]];
    }),
  );
}

/** "It can take 3 actions. It can take only 2 actions if it has fewer than forty crew and only 1 action if…" */
function thresholdsFromText(prose: string): Thresholds {
  const text = numberWordsToDigits(prose);
  const most = Number(/can take (?:up to )?(\d{1,2}) (?:move )?actions?/.exec(text)?.[1] ?? 0);
  const thresholds: Thresholds = new Map(most ? [[1, 1]] : []);
  const rule =
    /(?:(\d{1,2}) actions?|(?:these|any|this) actions?) if it has (fewer than |less than |only |at least )?(\d{1,4})/g;
  for (const [, actions = "0", bound = "", crew] of most ? text.matchAll(rule) : []) {
    const short = bound !== "" && bound !== "at least ";
    thresholds.set(Number(actions) + Number(short), Number(crew) + Number(bound === "only "));
  }
  if (most && !thresholds.has(most)) thresholds.set(most, Math.max(...thresholds.values()));
  return thresholds;
}

/** A count that is left out needs the crew of the next that is given. */
function thresholdList(thresholds: Thresholds): number[] {
  const most = [...thresholds.keys()].reduce((a, b) => Math.max(a, b), 0);
  if (most > MAX_ACTIONS) throw new FileError(`A vehicle has at most ${MAX_ACTIONS} actions a turn.`);
  const actions: number[] = [];
  for (let count = most; count > 0; count--)
    actions.unshift(Math.min(thresholds.get(count) ?? Infinity, actions[0] ?? Infinity));
  return actions;
}

/** One action for whoever steers, and one for each weapon that there are hands for. */
function thresholdsFromStations(gunners: readonly number[], crew: number): number[] {
  const actions = [1];
  for (const hands of gunners.toSorted((a, b) => a - b)) actions.push(Math.min(crew, (actions.at(-1) ?? 0) + hands));
  return actions.slice(0, MAX_ACTIONS);
}

type CrewFigures = Pick<ShipStatBlock, "crew" | "passengers" | "actions" | "movesOnce">;

export function readCrew(vehicle: HomebrewEntry, gunners: readonly number[], log: ImportLog): CrewFigures {
  const table = thresholdsFromTable(vehicle.actionthresholds, log);
  const given = thresholdList(
    table.size > 0 ? table : thresholdsFromText(plainTextOf([vehicle.action, vehicle.other])),
  );
  const room = log.optionalNumber("", "creature capacity", vehicle.capcreature, CREW_BOUNDS);
  const stationed = gunners.reduce((sum, hands) => sum + hands, 1);
  const needed = Math.max(1, Math.min(given.at(-1) ?? stationed, room ?? CREW_BOUNDS[1]));
  const crew = log.requiredNumber("", "crew", vehicle.capcrew, CREW_BOUNDS, needed);
  const passengers =
    log.optionalNumber("", "passengers", vehicle.cappassenger, CREW_BOUNDS) ?? Math.max(0, (room ?? 0) - crew);
  log.note("Crew", singleLineOf(vehicle.capcrewnote));
  if (given.length === 0) {
    const actions =
      crew === 0
        ? new Array<number>(Math.min(MAX_ACTIONS, 1 + gunners.length)).fill(0)
        : thresholdsFromStations(gunners, crew);
    const guns = gunners.length > 0 ? ", and one more for each weapon that has its crew" : "";
    log.warn(`No action thresholds are given; assumed one action to move, once a turn${guns}.`);
    return { crew, passengers, actions, movesOnce: true };
  }
  if (table.size === 0) log.warn(`Action thresholds are read from its text: crews of ${given.join(", ")}.`);
  if (needed > crew) log.warn(`Its last action needs a crew of ${needed}, but it has room for ${crew}.`);
  return { crew, passengers, actions: given, movesOnce: false };
}

import { unitIn } from "../../battle/battle.ts";
import type { BattleEvent, LogNote } from "../../battle/events.ts";
import type { PlayerSight } from "../../battle/player-sight.ts";
import { hasSecretHitPoints } from "../../battle/secrets.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";
import type { Unit } from "../../battle/unit.ts";
import type { Cell } from "../../grid/facing.ts";
import { square } from "../../grid/rect.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { cellAt } from "../ruler.ts";
import { asPlayersSee } from "./projection.ts";
import { MAX_LOG_LINES, type PublicLogLine } from "./public-state.ts";

/** One moment of a battle, with what the players see of it. */
export interface SightedScene extends Scene, PlayerSight {}

interface PublicEntry {
  readonly events: readonly BattleEvent[];
  readonly lines: readonly PublicLogLine[];
}

const DEEDS: readonly LogNote["tone"][] = ["gunnery", "collision"];

function isDeed(event: BattleEvent): event is Extract<BattleEvent, { was: "fired" | "struck" }> {
  return event.was === "fired" || event.was === "struck";
}

function seenIn({ battle, seesUnit }: SightedScene, id: string | null | undefined): Unit | undefined {
  const unit = unitIn(battle, id);
  return unit && seesUnit(unit) ? unit : undefined;
}

/** A blow shows how hard it was, as the dice on the table do, and not how much is left. */
function publicBlow(after: SightedScene, unit: Unit, event: Extract<BattleEvent, { was: "damaged" }>): BattleEvent[] {
  if (!hasSecretHitPoints(after.battle, unit)) return [event];
  // A last blow and a cure are cut to fit, and so would give the figure away.
  if (event.to === 0 || event.to >= event.from) return [];
  const to = asPlayersSee(after, { ...unit, hp: event.to }).hp ?? 0;
  return [{ ...event, from: to + event.from - event.to, to }];
}

function isSeenAlong(
  { battle, seesUnit }: SightedScene,
  { id, legs }: Extract<BattleEvent, { was: "moved" }>,
): boolean {
  const unit = unitIn(battle, id);
  return !unit || legs.every(({ x, y, facing }) => seesUnit({ ...unit, x, y, facing }));
}

/** The sight at the start of an entry, less the units that pass out of it on their way, and all that they carry. */
function sightThroughout(entry: TimelineEntry, before: SightedScene, after: SightedScene): SightedScene {
  const strays = new Set<string>();
  for (const event of entry)
    if (event.was === "moved" && !(isSeenAlong(before, event) && isSeenAlong(after, event))) strays.add(event.id);
  const isAstray = (unit: Unit | undefined): boolean =>
    !!unit && (strays.has(unit.id) || isAstray(carrierOf(before.battle, unit)));
  return { ...before, seesUnit: (unit) => before.seesUnit(unit) && !isAstray(unit) };
}

/** What the players watch of an event. Of a unit that they did not see throughout, only what it did in the open. */
function publicEvent(event: BattleEvent, throughout: SightedScene, after: SightedScene): BattleEvent[] {
  if (event.was === "burst") return after.seesArea(cellAt(after.battle, event.template.origin)) ? [event] : [];
  if (event.was === "ruled") {
    const active = seenIn(after, event.changes.active)?.id;
    return active ? [{ was: "ruled", changes: { active } }] : [];
  }
  const unit = "id" in event ? seenIn(after, event.id) : undefined;
  if (!unit) return [];
  const isSeenAt = (id: string, cell: Cell): boolean =>
    !!seenIn(after, id) && (!!seenIn(throughout, id) || after.seesArea(square(cell, 1)));
  switch (event.was) {
    case "moved":
      return seenIn(throughout, unit.id) ? [event] : [];
    case "struck":
      return isSeenAt(unit.id, event.at) ? [event] : [];
    case "fired":
      return isSeenAt(unit.id, event.from) && isSeenAt(event.target, event.at) ? [event] : [];
    case "damaged":
      return publicBlow(after, unit, event);
    case "changed":
      return "aboard" in event.changes ? [{ was: "changed", id: unit.id, changes: { aboard: unit.aboard } }] : [];
    default:
      return [];
  }
}

/** The GM's own doings are never told, and nor is the sum of an area effect, which counts all that it caught. */
function isTold({ tone, id, others = [] }: LogNote, throughout: SightedScene, after: SightedScene): boolean {
  if (!others.every((other) => seenIn(after, other))) return false;
  // How a unit came into sight would tell where it had been.
  if (id !== undefined && tone === "helm" && !seenIn(throughout, id)) return false;
  if (id !== undefined) return tone !== "gm" && seenIn(after, id) !== undefined;
  return (
    tone === "round" ||
    tone === "wind" ||
    (tone === "collision" && !!after.battle.boarding?.ships.every((ship) => seenIn(after, ship)))
  );
}

function lossesIn(events: readonly BattleEvent[], { battle }: SightedScene): PublicLogLine[] {
  const losses = new Map<string, number>();
  for (const event of events)
    if (event.was === "damaged" && event.from > event.to)
      losses.set(event.id, (losses.get(event.id) ?? 0) + event.from - event.to);
  return [...losses].map(([id, lost]) => ({
    tone: "gunnery",
    text: `${unitIn(battle, id)?.name} takes ${lost} damage.`,
  }));
}

/** What the players watch of an entry, and their lines for it. The lines have no working, which would give hit points. */
export function publicEntry(entry: TimelineEntry, before: SightedScene, after: SightedScene): PublicEntry {
  const throughout = sightThroughout(entry, before, after);
  const watched = entry.map((event) => publicEvent(event, throughout, after));
  const events = watched.flat();
  // Of a unit that fired or crashed out of their sight, the players are told only what that cost.
  const furtive = new Set<string | undefined>(
    entry.flatMap((event, place) => (isDeed(event) && watched[place]?.length === 0 ? event.id : [])),
  );
  let doer: string | undefined;
  const unexplained = entry.flatMap((event, place) => {
    if (isDeed(event)) doer = event.id;
    else if (event.was === "ruled" && "active" in event.changes) doer = undefined;
    return (furtive.has(doer) && watched[place]) || [];
  });
  const notes = entry
    .flatMap((event) => (event.was === "noted" ? event.note : []))
    .filter((note) => isTold(note, throughout, after) && !(furtive.has(note.id) && DEEDS.includes(note.tone)));
  const told = notes.slice(-MAX_LOG_LINES);
  const explained = told.some(({ tone }) => tone !== "fate") && !events.some(({ was }) => was === "burst");
  const lines = [
    ...lossesIn(explained ? unexplained : events, after),
    ...told.map(({ tone, text }) => ({ tone, text })),
  ];
  return { events, lines: lines.slice(-MAX_LOG_LINES) };
}

import { unitIn } from "../../battle/battle.ts";
import type { BattleEvent, LogNote } from "../../battle/events.ts";
import { hasSecretHitPoints } from "../../battle/secrets.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";
import type { Unit } from "../../battle/unit.ts";
import { isGlowing } from "../../battle/weather.ts";
import type { Cell } from "../../grid/facing.ts";
import { square } from "../../grid/rect.ts";
import { cellAt } from "../ruler.ts";
import { namesSecretEffect, ownAmong, publicLine } from "./public-lines.ts";
import { MAX_LOG_LINES, type PublicLogLine, type SightedScene } from "./public-types.ts";
import { asPlayersSee } from "./what-players-see.ts";

interface PublicEntry {
  readonly events: readonly BattleEvent[];
  readonly lines: readonly PublicLogLine[];
}

const ATTACK_TONES: readonly LogNote["tone"][] = ["gunnery", "collision"];

function isShotOrCrash(event: BattleEvent): event is Extract<BattleEvent, { was: "fired" | "collided" }> {
  return event.was === "fired" || event.was === "collided";
}

function seenIn({ battle, seesUnit }: SightedScene, id: string | null | undefined): Unit | undefined {
  const unit = unitIn(battle, id);
  return unit && seesUnit(unit) ? unit : undefined;
}

/** Damage to an enemy shows its amount, as the dice on the table do, but not the hit points that are left. */
function publicDamage(after: SightedScene, unit: Unit, event: Extract<BattleEvent, { was: "damaged" }>): BattleEvent[] {
  if (!hasSecretHitPoints(after.battle, unit)) return [event];
  // The last damage stops at 0 and healing stops at the maximum, so their amounts would reveal the hit points.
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

/** What the players see at the start of an entry, less any unit that leaves their sight as it moves, and its riders. */
function sightThroughout(entry: TimelineEntry, before: SightedScene, after: SightedScene): SightedScene {
  const leftSight = new Set<string>();
  for (const event of entry)
    if (event.was === "moved" && !(isSeenAlong(before, event) && isSeenAlong(after, event))) leftSight.add(event.id);
  const hasLeftSight = (unit: Unit | undefined): boolean =>
    !!unit && (leftSight.has(unit.id) || hasLeftSight(carrierOf(before.battle, unit)));
  return { ...before, seesUnit: (unit) => before.seesUnit(unit) && !hasLeftSight(unit) };
}

/**
 * The event as the players see it, if they do. Of a unit that left their sight, they see only what it did in the open.
 */
function publicEvent(event: BattleEvent, throughout: SightedScene, after: SightedScene): BattleEvent[] {
  if (event.was === "burst")
    return after.seesArea(cellAt(after.battle, event.template.origin), isGlowing(event.type)) ? [event] : [];
  if (event.was === "battle-changed") {
    const active = seenIn(after, event.changes.active)?.id;
    return active ? [{ was: "battle-changed", changes: { active } }] : [];
  }
  const unit = "id" in event ? seenIn(after, event.id) : undefined;
  if (!unit) return [];
  const isSeenAt = (id: string, cell: Cell): boolean =>
    !!seenIn(after, id) && (!!seenIn(throughout, id) || after.seesArea(square(cell, 1)));
  switch (event.was) {
    case "moved":
      return seenIn(throughout, unit.id) ? [event] : [];
    case "collided":
      return isSeenAt(unit.id, event.at) ? [event] : [];
    case "fired":
      return isSeenAt(unit.id, event.from) && isSeenAt(event.target, event.at) ? [event] : [];
    case "damaged":
      return publicDamage(after, unit, event);
    case "changed":
      return "aboard" in event.changes ? [{ was: "changed", id: unit.id, changes: { aboard: unit.aboard } }] : [];
    default:
      return [];
  }
}

/**
 * The GM's edits are never logged for the players, and nor is an area effect's total, which counts hidden units too.
 */
function isPublicNote({ tone, id, others = [] }: LogNote, throughout: SightedScene, after: SightedScene): boolean {
  if (!others.every((other) => seenIn(after, other))) return false;
  // A line about how a unit moved into sight would reveal where it had been.
  if (id !== undefined && tone === "helm" && !seenIn(throughout, id)) return false;
  if (id !== undefined) return tone !== "gm" && seenIn(after, id) !== undefined;
  return (
    tone === "round" ||
    tone === "wind" ||
    tone === "roll" ||
    tone === "chat" ||
    (tone === "collision" && !!after.battle.boarding?.ships.every((ship) => seenIn(after, ship)))
  );
}

export function damageLines(events: readonly BattleEvent[], after: SightedScene): PublicLogLine[] {
  const losses = new Map<string, number>();
  for (const event of events)
    if (event.was === "damaged" && event.from > event.to)
      losses.set(event.id, (losses.get(event.id) ?? 0) + event.from - event.to);
  return [...losses].map(([id, lost]) => ({
    tone: "gunnery",
    text: `${unitIn(after.battle, id)?.name} takes ${lost} damage.`,
    ...(ownAmong(after, [id]).length > 0 && { about: [id] }),
  }));
}

/** The events and log lines of an entry that the players get. */
export function publicEntry(entry: TimelineEntry, before: SightedScene, after: SightedScene): PublicEntry {
  const throughout = sightThroughout(entry, before, after);
  const shownByEvent = entry.map((event) => publicEvent(event, throughout, after));
  const events = shownByEvent.flat();
  // When a unit fires or crashes out of sight, the players are told only the damage.
  const unseenAttackers = new Set<string | undefined>(
    entry.flatMap((event, index) => (isShotOrCrash(event) && shownByEvent[index]?.length === 0 ? event.id : [])),
  );
  let attacker: string | undefined;
  const unexplained = entry.flatMap((event, index) => {
    if (isShotOrCrash(event)) attacker = event.id;
    else if (event.was === "battle-changed" && "active" in event.changes) attacker = undefined;
    return (unseenAttackers.has(attacker) && shownByEvent[index]) || [];
  });
  const notes = entry.flatMap((event) => (event.was === "logged" ? event.note : []));
  const isTold = (note: LogNote): boolean =>
    isPublicNote(note, throughout, after) &&
    !(unseenAttackers.has(note.id) && ATTACK_TONES.includes(note.tone)) &&
    !namesSecretEffect(note, before, after);
  const told = notes
    .filter(isTold)
    .slice(-MAX_LOG_LINES)
    .map((note) => publicLine(note, after));
  // An action's own line tells of its area, but the GM's area has no line for the players.
  const hasBurst = events.some(({ was }) => was === "burst");
  const explained = told.some(({ tone }) => (hasBurst ? tone === "gunnery" : tone !== "fate"));
  const lines = [...damageLines(explained ? unexplained : events, after), ...told];
  return { events, lines: lines.slice(-MAX_LOG_LINES) };
}

import { unitIn } from "../../battle/battle.ts";
import type { BattleEvent } from "../../battle/events.ts";
import { endEffects } from "../effects/set-effects.ts";
import type { Transaction } from "../transaction.ts";
import { woundBySplinters } from "./injuries.ts";
import { SHORED } from "./jobs.ts";
import { testMoraleAfter } from "./morale.ts";

/** How many of a decision's events have been looked at, since its consequences are drawn more than once. */
const eventsSeen = new WeakMap<Transaction, number>();

/** A volley's hits are taken as one blow, so that the log tells of its wounded once. */
function hullLossesIn(events: readonly BattleEvent[]): Map<string, { from: number; to: number }> {
  const losses = new Map<string, { from: number; to: number }>();
  for (const event of events)
    if (event.was === "damaged" && event.to < event.from)
      losses.set(event.id, { from: losses.get(event.id)?.from ?? event.from, to: event.to });
  return losses;
}

function woundCrews(tx: Transaction, events: readonly BattleEvent[]): void {
  for (const [id, { from, to }] of hullLossesIn(events)) {
    const unit = unitIn(tx.battle, id);
    if (!unit) continue;
    if (unit.tempHp === 0 && unit.effects?.length) endEffects(tx, unit, ({ name }) => name === SHORED.name, true);
    woundBySplinters(tx, unit, from, to);
  }
}

/** It reads the decision's events and not the fleet, so an order that harms nobody costs nothing. */
export function woundAndShakeCrews(tx: Transaction): void {
  const { settings, phase, boarding } = tx.battle;
  if (!(settings.morale || settings.officers) || phase !== "fighting") return;
  // A quick boarding has a result of its own.
  const events = boarding ? [] : tx.events.slice(eventsSeen.get(tx));
  if (settings.officers) woundCrews(tx, events);
  if (settings.morale) for (const event of events) testMoraleAfter(tx, event);
  eventsSeen.set(tx, tx.events.length);
}

import { unitWithChanges } from "../../battle/apply.ts";
import type { Battle, Grapple } from "../../battle/battle.ts";
import type { BattleEvent, UnitUpdate } from "../../battle/events.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";
import type { Unit } from "../../battle/unit.ts";
import { cellRect, containsRect } from "../../grid/rect.ts";
import { bookOf, type Books, type Rulebook } from "../../rules/rulebook.ts";
import { deckOf } from "../../rules/units/parts.ts";
import type { JsonPath } from "../file-error.ts";
import type { SavedBattle } from "./save-schema.ts";

/** Follows a battle by id rather than through `apply`, which copies the whole fleet at each event. */
class HistoryChecker {
  private readonly units = new Map<string, Unit>();
  /** Who is aboard, by the id of the ship. */
  private readonly riders = new Map<string, Set<string>>();
  /** The ids whose berths may have gone wrong since the last look. */
  private readonly touched = new Set<string>();
  readonly books: Books;
  private battle: Battle;

  constructor(start: Battle, books: Books) {
    this.battle = start;
    this.books = books;
  }

  /** Whether the event fits the battle so far. */
  accepts(event: BattleEvent): boolean {
    switch (event.was) {
      case "added":
        return this.acceptsNewUnit(event.unit);
      case "removed":
        return this.acceptsRemoval(event.id);
      case "changed":
        return this.acceptsUpdate(event);
      case "batch-changed":
        return event.updates.every((update) => this.acceptsUpdate(update));
      case "battle-changed": {
        const { round } = this.battle;
        this.battle = { ...this.battle, ...event.changes };
        return this.battle.round >= round;
      }
      default:
        return !("id" in event) || this.units.has(event.id);
    }
  }

  acceptsNewUnit(unit: Unit): boolean {
    if (this.units.has(unit.id)) return false;
    return this.track(unit) && this.hasValidState(unit);
  }

  /** The part of the battle that names a unit wrongly. A decision may leave one so for a while, but not at its end. */
  danglingReference(): keyof Battle | undefined {
    const { active, grapples, tethers, boarding, zones } = this.battle;
    const isShip = (id: string): boolean => this.is("ship", id);
    const isHeld = ({ by, on, melee }: Grapple): boolean =>
      by !== on && isShip(on) && this.is(melee ? "ship" : "turns", by);
    const berthsAreValid = [...this.touched].every((id) => this.areBerthsValid(id));
    this.touched.clear();
    if (!berthsAreValid) return "units";
    if (active !== null && !this.is("turns", active)) return "active";
    if (!grapples.every(isHeld)) return "grapples";
    if (!tethers.every(({ by, on }) => by !== on && this.units.has(by) && this.units.has(on))) return "tethers";
    if (!zones.every(({ ship }) => ship === null || isShip(ship))) return "zones";
    if (!boarding) return undefined;
    const { ships, winner } = boarding;
    const isValid = ships[0] !== ships[1] && ships.every(isShip) && (winner === null || ships.includes(winner));
    return isValid ? undefined : "boarding";
  }

  private is(kind: keyof Pick<Rulebook, "ship" | "creature" | "turns">, id: string): boolean {
    const unit = this.units.get(id);
    return unit !== undefined && bookOf(this, unit)[kind] !== null;
  }

  /** The unit's own berth, and those in it. The GM may enlarge a rider, so only its first cell need be on the deck. */
  private areBerthsValid(id: string): boolean {
    if (this.riders.get(id)?.size && !this.is("ship", id)) return false;
    const aboard = this.units.get(id)?.aboard;
    if (!aboard) return true;
    const ship = this.units.get(aboard.ship);
    return (
      !!ship &&
      ship.id !== id &&
      this.mayRide(id) &&
      this.is("ship", ship.id) &&
      containsRect(deckOf(ship), cellRect(aboard))
    );
  }

  private mayRide(id: string): boolean {
    return this.is("creature", id) || this.units.get(id)?.conditions.includes("docked") === true;
  }

  private ridersIn(ship: string): Set<string> {
    const riders = this.riders.get(ship) ?? new Set();
    this.riders.set(ship, riders);
    return riders;
  }

  private track(unit: Unit): boolean {
    this.units.set(unit.id, unit);
    this.touched.add(unit.id);
    if (unit.aboard) this.ridersIn(unit.aboard.ship).add(unit.id);
    // A unit whose last turn lay ahead would have the turn order count rounds until it came.
    return unit.lastRound <= this.battle.round;
  }

  private hasValidState(unit: Unit): boolean {
    return bookOf(this, unit).schemas.state.safeParse(unit.state).success;
  }

  private acceptsRemoval(id: string): boolean {
    const aboard = this.units.get(id)?.aboard;
    if (aboard) this.ridersIn(aboard.ship).delete(id);
    this.touched.add(id);
    return this.units.delete(id);
  }

  private acceptsUpdate({ id, changes }: UnitUpdate): boolean {
    const unit = this.units.get(id);
    // Another type would make the unit's state mean nothing.
    if (!unit || (changes.design ?? unit.design).type !== unit.design.type) return false;
    // A refit may have changed the deck under them.
    if (changes.design) for (const rider of this.ridersIn(id)) this.touched.add(rider);
    if (unit.aboard) this.ridersIn(unit.aboard.ship).delete(id);
    const after = unitWithChanges(unit, changes);
    return this.track(after) && (!changes.state || this.hasValidState(after));
  }
}

/** The path of the first part of a save that contradicts what came before it, which the schemas alone cannot find. */
export function findInconsistency({ start, entries, cursor }: SavedBattle, books: Books): JsonPath | null {
  if (cursor > entries.length) return ["cursor"];
  const checker = new HistoryChecker(start, books);
  const part = start.units.every((unit) => checker.acceptsNewUnit(unit)) ? checker.danglingReference() : "units";
  if (part) return ["start", part];
  const fits = (entry: TimelineEntry): boolean =>
    entry.every((event) => checker.accepts(event)) && !checker.danglingReference();
  const index = entries.findIndex((entry) => !fits(entry));
  return index < 0 ? null : ["entries", index];
}

import type { Graphics } from "pixi.js";
import type { BattleEvent } from "../battle/events.ts";
import type { Entry } from "../battle/timeline.ts";
import type { Cell } from "../grid/facing.ts";
import { footprint, type Hull, hullOf, poseOf } from "../grid/hull.ts";
import { clamp, enclosing, overlaps, type Rect } from "../grid/rect.ts";
import type { UnitView } from "../view/battle-view.ts";
import { type Bearing, bearingOf, between, offsetFrom } from "./bearing.ts";
import { eased } from "./camera.ts";
import { areaColour } from "./colours.ts";
import { outlineOnMap } from "./deck-marks.ts";
import { figuresOf, highlightsOf, splashingOf } from "./highlights.ts";
import { drawMissile } from "./missile.ts";
import type { Piece } from "./piece.ts";
import { Schedule } from "./schedule.ts";
import type { Spray } from "./spray.ts";

const SWING_FEET = 45;
const LONGEST_VOLLEY_MS = 900;
const BURST_MS = 700;
const BROADSIDE_GAP_MS = 25;
const IN_COMPANY_MS = 1100;
const SINK_MS = 1300;

/** What an animation plays on. */
export interface Stagecraft {
  readonly ships: ReadonlyMap<string, Piece>;
  readonly foam: Spray;
  readonly debris: Spray;
  readonly missiles: Graphics;
  readonly feetPerCell: number;
  /** The part of the map in sight, its zoom, and how many cells long a foot of a missile is drawn. */
  readonly area: Rect;
  readonly k: number;
  readonly foot: number;
  announce(ship: Piece, change: number): void;
}

interface Cue {
  readonly start: number;
  readonly length: number;
  /** Called with a share from 0 to 1, and always once with 1. */
  play(share: number): void;
}

type EventOf<Kind> = Extract<BattleEvent, { was: Kind }>;

type Ends = readonly [Cell, Cell];

/** The ships that start or end in sight. The rest are simply put where they end. */
function inSight({ ships, area }: Stagecraft, units: readonly UnitView[]): Map<string, Piece> {
  const seen = new Map<string, Piece>();
  for (const unit of units) {
    const ship = ships.get(unit.id);
    if (ship && overlaps(enclosing(footprint(ship.view), footprint(unit)), area)) seen.set(unit.id, ship);
  }
  return seen;
}

/** Plays one entry after the fact: hulls follow their ruled paths, and shots land before their damage shows. */
export class Reel {
  /** The ships that it will bring up to date. */
  readonly cast = new Set<string>();
  private cues: Cue[] = [];
  private readonly poses = new Map<string, Hull & { readonly offset: Cell }>();
  private readonly stage: Stagecraft;
  private readonly schedule: Schedule;
  private readonly pace: number;
  private began: number | null = null;

  constructor(stage: Stagecraft, entry: Entry, units: readonly UnitView[]) {
    this.stage = stage;
    const schedule = (this.schedule = new Schedule(entry));
    const { together } = schedule;
    const shots = entry.filter(({ was }) => was === "fired").length;
    const gap = together ? BROADSIDE_GAP_MS : Math.min(110, LONGEST_VOLLEY_MS / shots);
    const highlights = together ? highlightsOf(entry, stage.area) : new Set(entry);
    const ships = together ? inSight(stage, units) : stage.ships;
    const changes = new Map<Piece, number>();
    for (const event of entry) {
      schedule.reach(event);
      const shown = highlights.has(event);
      if (event.was === "burst" && shown) this.burst(event);
      else if (event.was === "fired" && stage.ships.has(event.id)) this.shoot(event, gap, shown);
      const ship = "id" in event ? ships.get(event.id) : undefined;
      if (!ship) continue;
      if (event.was === "moved") this.glide(ship, event, shown);
      // Someone thrown across a deck keeps the old place until the ship has stopped.
      else if (event.was === "changed" && "aboard" in event.changes) this.cast.add(event.id);
      else if (event.was === "struck" && shown)
        this.at(schedule.lane.landing, () => stage.debris.burst("collision", event.at));
      else if (event.was === "damaged") {
        this.cast.add(event.id);
        changes.set(ship, (changes.get(ship) ?? 0) + event.to - event.from);
        this.at(schedule.hurt(event.id), () => (ship.hp = event.to));
      }
    }
    for (const [ship, change] of figuresOf(changes, together, stage.k))
      this.at(schedule.done(ship.view.id), () => stage.announce(ship, change));
    const sunk: Piece[] = [];
    for (const unit of units) {
      const ship = ships.get(unit.id);
      if (ship && unit.gone && !ship.view.gone && !unit.look.token) sunk.push(ship);
      // A lost ship's people go down with its deck before they are seen swimming.
      if (ship?.view.aboard && !unit.aboard) this.cast.add(unit.id);
    }
    const splashing = splashingOf(sunk);
    for (const ship of sunk) this.sink(ship, splashing.has(ship));
    this.pace = schedule.pace(this.cues.reduce((end, { start, length }) => Math.max(end, start + length), 0));
  }

  get isEmpty(): boolean {
    return this.cues.length === 0;
  }

  advance(now: number): void {
    this.stage.missiles.clear();
    const time = (now - (this.began ??= now)) * this.pace;
    this.cues = this.cues.filter((cue) => {
      const elapsed = time - cue.start;
      if (elapsed >= 0) cue.play(elapsed >= cue.length ? 1 : elapsed / cue.length);
      return elapsed < cue.length;
    });
  }

  private at(start: number, play: () => void): void {
    this.cues.push({ start, length: 0, play });
  }

  private glide(ship: Piece, { id, legs }: EventOf<"moved">, foams: boolean): void {
    const { foam, feetPerCell } = this.stage;
    let feet = 0;
    const stages = legs.map((leg) => {
      const before = this.poses.get(id) ?? ship.view;
      const after = { ...hullOf(before), ...poseOf(leg), offset: before.offset };
      this.poses.set(id, after);
      const [from, to] = [bearingOf(before), bearingOf(after)];
      const length = leg.pivot ? SWING_FEET : Math.hypot(to.x - from.x, to.y - from.y) * feetPerCell;
      feet += length;
      return { from, to, pivot: leg.pivot, start: feet - length, length };
    });
    const { length: hullLength, beam, token } = ship.view.look;
    const alone = token ? 150 + feet * 9 : clamp(250 + feet * 9, 350, 1300);
    // Ships that sail together keep their stations, however fast each is.
    const length = this.schedule.together && !token ? IN_COMPANY_MS : alone;
    let foamed = !foams || token || ship.symbolic || ship.view.altitude > 0 ? Infinity : 0;
    const play = (share: number): void => {
      ship.walking = true;
      const gone = eased(share) * feet;
      const stage = stages.findLast(({ start }) => start <= gone);
      if (!stage) return;
      ship.steer(between(stage.from, stage.to, stage.pivot, clamp((gone - stage.start) / (stage.length || 1), 0, 1)));
      for (; foamed < gone; foamed += Math.max(3, feet / 40))
        for (const [ahead, abeam] of [
          [-0.46, 0.3],
          [-0.46, -0.3],
          [0.25, 0.5],
          [0.25, -0.5],
        ] as const)
          foam.burst(
            "wake",
            offsetFrom(ship.bearing, (ahead * hullLength) / feetPerCell, (abeam * beam) / feetPerCell),
          );
    };
    this.cast.add(id);
    this.cues.push({ start: this.schedule.move(id, length, legs[0]?.motion === "pushed"), length, play });
  }

  private shoot(event: EventOf<"fired">, gap: number, shown: boolean): void {
    const { lane, together } = this.schedule;
    const { debris, missiles, feetPerCell, foot } = this.stage;
    const { from, at, flight, result, target } = event;
    const feet = Math.hypot(at.x - from.x, at.y - from.y) * feetPerCell;
    const length = clamp(feet * 2.2, 220, 600) * (flight === "lobbed" ? 1.5 : 1);
    if (shown) {
      const small = this.stage.ships.get(target)?.view.look.token !== undefined || flight === "melee";
      const aim = this.aim(event, result === "miss" && !small);
      let start: Cell | undefined;
      const play = (share: number): void => {
        const [muzzle, end] = together ? aim.now() : aim.ruled;
        if (share < 1) drawMissile(missiles, { start: (start ??= muzzle), end, flight }, share, foot);
        else debris.burst(small ? (result === "miss" ? "parry" : "wound") : result, end);
      };
      this.cues.push({ start: lane.clock, length, play });
    }
    lane.landing = Math.max(lane.landing, lane.clock + length);
    lane.clock += gap;
  }

  /** The two ends of a shot as it was ruled, and as they lie now, since hulls that play together are seldom there. */
  private aim({ id, target, from, at }: EventOf<"fired">, wide: boolean): { ruled: Ends; now(): Ends } {
    const { ships, feetPerCell } = this.stage;
    const ruledAt = (ship: Piece): Bearing => bearingOf(this.poses.get(ship.view.id) ?? ship.view);
    const anywhereOn = (ship: Piece | undefined, near: Cell, spread: number): Cell => {
      if (!ship) return near;
      const along = ((Math.random() - 0.5) * spread * ship.view.look.length) / feetPerCell;
      const inside = offsetFrom(ruledAt(ship), along);
      return { x: (near.x + 0.5 + 2 * inside.x) / 3, y: (near.y + 0.5 + 2 * inside.y) / 3 };
    };
    const carried = (ship: Piece | undefined, { x, y }: Cell): (() => Cell) => {
      if (!ship) return () => ({ x, y });
      const then = ruledAt(ship);
      return () => ({ x: x + ship.bearing.x - then.x, y: y + ship.bearing.y - then.y });
    };
    const start = anywhereOn(ships.get(id), from, 0.7);
    const mark = anywhereOn(ships.get(target), at, 0.8);
    const edge = { x: at.x + 0.5, y: at.y + 0.5, angle: Math.atan2(mark.y - start.y, mark.x - start.x) };
    const end = wide
      ? offsetFrom(edge, -(8 + 14 * Math.random()) / feetPerCell, ((Math.random() - 0.5) * 50) / feetPerCell)
      : mark;
    const [muzzle, landing] = [carried(ships.get(id), start), carried(ships.get(target), end)];
    return { ruled: [start, end], now: () => [muzzle(), landing()] };
  }

  private burst({ template, type }: EventOf<"burst">): void {
    const { missiles, feetPerCell } = this.stage;
    const color = areaColour(type);
    const play = (share: number): void => {
      const outline = outlineOnMap({ ...template, feet: template.feet * Math.min(1, 0.1 + 3 * share) }, feetPerCell);
      missiles.poly(outline).fill({ color, alpha: 0.85 * (1 - share ** 2) });
    };
    const { lane } = this.schedule;
    this.cues.push({ start: lane.clock, length: BURST_MS, play });
    lane.landing = lane.clock + BURST_MS / 2;
  }

  /** On dry ground it breaks up where it stands. */
  private sink(ship: Piece, splashes: boolean): void {
    const from = ship.view.sinking ? 0.3 : 0;
    const reach = ship.view.look.length / this.stage.feetPerCell;
    let bubbles = splashes ? 0 : Infinity;
    const play = (share: number): void => {
      if (!ship.view.look.dry) ship.settle(from + (1 - from) * share);
      for (; bubbles < share * 8; bubbles++)
        this.stage.foam.burst("foundering", offsetFrom(ship.bearing, (Math.random() - 0.5) * reach));
    };
    this.cast.add(ship.view.id);
    const length = SINK_MS / (ship.view.look.dry ? 3 : this.schedule.together ? 2 : 1);
    this.cues.push({ start: this.schedule.done(ship.view.id), length, play });
  }
}

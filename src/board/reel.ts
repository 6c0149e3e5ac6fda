import type { Graphics } from "pixi.js";
import type { BattleEvent } from "../battle/events.ts";
import type { Entry } from "../battle/timeline.ts";
import type { Cell } from "../grid/facing.ts";
import { clamp } from "../grid/rect.ts";
import type { UnitView } from "../view/battle-view.ts";
import { bearingOf, between, offsetFrom } from "./bearing.ts";
import { eased } from "./camera.ts";
import { areaColour, FOAM, INK } from "./colours.ts";
import { outlineOnMap } from "./deck-marks.ts";
import type { Ship } from "./ship.ts";
import type { Spray } from "./spray.ts";

const SWING_FEET = 45;
const LONGEST_VOLLEY_MS = 900;
const BURST_MS = 700;
const MOST_FIGURES = 24;
const SINK_MS = 1300;

/** What an animation plays on. */
export interface Stagecraft {
  readonly ships: ReadonlyMap<string, Ship>;
  readonly foam: Spray;
  readonly debris: Spray;
  readonly missiles: Graphics;
  readonly feetPerCell: number;
  announce(ship: Ship, change: number): void;
}

interface Cue {
  readonly start: number;
  readonly length: number;
  /** Called with a share from 0 to 1, and always once with 1. */
  play(share: number): void;
}

type EventOf<Kind> = Extract<BattleEvent, { was: Kind }>;

/** Plays one entry after the fact: hulls follow their ruled paths, and shots land before their damage shows. */
export class Reel {
  /** The ships that it will bring up to date. */
  readonly cast = new Set<string>();
  private cues: Cue[] = [];
  /** When the next event may start, and when the last blow lands. */
  private clock = 0;
  private landing = 0;
  private readonly poses = new Map<string, UnitView>();
  private readonly stage: Stagecraft;
  private readonly began = performance.now();

  constructor(stage: Stagecraft, entry: Entry, units: readonly UnitView[]) {
    this.stage = stage;
    const gap = Math.min(110, LONGEST_VOLLEY_MS / entry.filter(({ was }) => was === "fired").length);
    const changes = new Map<Ship, number>();
    for (const event of entry) {
      if (event.was === "burst") this.burst(event);
      const ship = "id" in event ? stage.ships.get(event.id) : undefined;
      if (!ship) continue;
      if (event.was === "moved") this.glide(ship, event);
      else if (event.was === "fired") this.shoot(event, gap);
      // Someone thrown across a deck keeps the old place until the ship has stopped.
      else if (event.was === "changed" && "aboard" in event.changes) this.cast.add(event.id);
      else if (event.was === "struck") this.at(this.landing, () => stage.debris.burst("collision", event.at));
      else if (event.was === "damaged") {
        this.cast.add(event.id);
        changes.set(ship, (changes.get(ship) ?? 0) + event.to - event.from);
        this.at(this.landing, () => (ship.hp = event.to));
      }
    }
    for (const [ship, change] of [...changes].slice(0, MOST_FIGURES))
      this.at(this.landing, () => stage.announce(ship, change));
    for (const unit of units) {
      const ship = stage.ships.get(unit.id);
      if (ship && unit.gone && !ship.view.gone && !unit.look.token) this.sink(ship);
      // A lost ship's people go down with its deck before they are seen swimming.
      if (ship?.view.aboard && !unit.aboard) this.cast.add(unit.id);
    }
  }

  get isEmpty(): boolean {
    return this.cues.length === 0;
  }

  advance(now: number): void {
    this.stage.missiles.clear();
    this.cues = this.cues.filter((cue) => {
      const elapsed = now - this.began - cue.start;
      if (elapsed >= 0) cue.play(elapsed >= cue.length ? 1 : elapsed / cue.length);
      return elapsed < cue.length;
    });
  }

  private at(start: number, play: () => void): void {
    this.cues.push({ start, length: 0, play });
  }

  private glide(ship: Ship, { id, legs }: EventOf<"moved">): void {
    const { foam, feetPerCell } = this.stage;
    let feet = 0;
    const stages = legs.map((leg) => {
      const before = this.poses.get(id) ?? ship.view;
      const after = { ...before, ...leg };
      this.poses.set(id, after);
      const [from, to] = [bearingOf(before), bearingOf(after)];
      const length = leg.pivot ? SWING_FEET : Math.hypot(to.x - from.x, to.y - from.y) * feetPerCell;
      feet += length;
      return { from, to, pivot: leg.pivot, start: feet - length, length };
    });
    const { length: hullLength, beam, token } = ship.view.look;
    const length = token ? 150 + feet * 9 : clamp(250 + feet * 9, 350, 1300);
    let foamed = token || ship.view.altitude > 0 ? Infinity : 0;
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
    this.cues.push({ start: this.clock, length, play });
    // A hull that is pushed aside gets out of the way while the mover carries on.
    if (legs[0]?.motion !== "pushed") this.clock += length;
    this.landing = this.clock;
  }

  private shoot({ id, target, from, at, flight, result }: EventOf<"fired">, gap: number): void {
    const lobbed = flight === "lobbed";
    const { ships, debris, missiles, feetPerCell } = this.stage;
    const anywhereOn = (ship: Ship | undefined, near: Cell, spread: number): Cell => {
      if (!ship) return near;
      const along = ((Math.random() - 0.5) * spread * ship.view.look.length) / feetPerCell;
      const inside = offsetFrom(ship.bearing, along);
      return { x: (near.x + 0.5 + 2 * inside.x) / 3, y: (near.y + 0.5 + 2 * inside.y) / 3 };
    };
    const start = anywhereOn(ships.get(id), from, 0.7);
    const mark = anywhereOn(ships.get(target), at, 0.8);
    const angle = Math.atan2(mark.y - start.y, mark.x - start.x);
    const edge = { x: at.x + 0.5, y: at.y + 0.5, angle };
    const small = ships.get(target)?.view.look.token !== undefined || flight === "melee";
    const end =
      result === "miss" && !small
        ? offsetFrom(edge, -(8 + 14 * Math.random()) / feetPerCell, ((Math.random() - 0.5) * 50) / feetPerCell)
        : mark;
    const cells = Math.hypot(end.x - start.x, end.y - start.y);
    const length = clamp(cells * feetPerCell * 2.2, 220, 600) * (lobbed ? 1.5 : 1);
    const foot = 1 / feetPerCell;
    const play = (share: number): void => {
      if (share === 1) return debris.burst(small ? (result === "miss" ? "parry" : "wound") : result, end);
      const along = (part: number): Cell =>
        between({ ...start, angle }, { ...end, angle }, undefined, Math.max(0, part));
      const [head, tail, trail] = [along(share), along(share - (7 * foot) / cells), along(share - 0.3)];
      if (lobbed) {
        const height = Math.sin(Math.PI * share);
        missiles.circle(head.x, head.y, 1.6 * foot).fill({ color: INK, alpha: 0.3 });
        missiles
          .circle(head.x, head.y - height * cells * 0.16, (1.6 + 1.4 * height) * foot)
          .fill("#c9c0b0")
          .stroke({ color: INK, width: 0.5 * foot });
      } else if (flight === "melee") {
        const [a, b] = [
          offsetFrom({ ...end, angle: angle + 1 }, -3 * foot),
          offsetFrom({ ...end, angle: angle + 1 }, (6 * share - 3) * foot),
        ];
        missiles
          .moveTo(a.x, a.y)
          .lineTo(b.x, b.y)
          .stroke({ color: FOAM, width: 0.6 * foot, cap: "round" });
      } else {
        missiles
          .moveTo(trail.x, trail.y)
          .lineTo(head.x, head.y)
          .stroke({ color: FOAM, alpha: 0.3, width: 0.6 * foot });
        missiles
          .moveTo(tail.x, tail.y)
          .lineTo(head.x, head.y)
          .stroke({ color: "#ffe9b0", width: 1.1 * foot, cap: "round" });
      }
    };
    this.cues.push({ start: this.clock, length, play });
    this.landing = Math.max(this.landing, this.clock + length);
    this.clock += gap;
  }

  private burst({ template, type }: EventOf<"burst">): void {
    const { missiles, feetPerCell } = this.stage;
    const color = areaColour(type);
    const play = (share: number): void => {
      const outline = outlineOnMap({ ...template, feet: template.feet * Math.min(1, 0.1 + 3 * share) }, feetPerCell);
      missiles.poly(outline).fill({ color, alpha: 0.85 * (1 - share ** 2) });
    };
    this.cues.push({ start: this.clock, length: BURST_MS, play });
    this.landing = this.clock + BURST_MS / 2;
  }

  /** On dry ground it breaks up where it stands. */
  private sink(ship: Ship): void {
    const from = ship.view.sinking ? 0.3 : 0;
    const reach = ship.view.look.length / this.stage.feetPerCell;
    let bubbles = 0;
    const play = (share: number): void => {
      if (!ship.view.look.dry) ship.settle(from + (1 - from) * share);
      for (; bubbles < share * 8; bubbles++)
        this.stage.foam.burst("foundering", offsetFrom(ship.bearing, (Math.random() - 0.5) * reach));
    };
    this.cast.add(ship.view.id);
    this.cues.push({ start: this.landing, length: ship.view.look.dry ? SINK_MS / 3 : SINK_MS, play });
  }
}

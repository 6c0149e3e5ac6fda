import type { Grapple } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";
import { footprint } from "../../grid/hull.ts";
import { enclosing, grown, type Rect } from "../../grid/rect.ts";
import { type Screen, takesOrders } from "../../view/screen.ts";
import { holdsManyTurns } from "../animation/schedule.ts";
import type { Camera } from "./camera.ts";
import { activeAndFoeExtent, activeOnMap, battleExtent, turnExtent } from "./extents.ts";
import { playedTurnExtent } from "./played-turn-extent.ts";
import { viewportFitting } from "./viewport.ts";

/** Pixels to a cell at which the marks of a move are easy to tell apart. */
const ZOOMS = { ship: 8, wagon: 20, melee: 18, person: 30, tile: 48 };
/** To bring a target into sight, the camera zooms out by no more than this share of that zoom. */
const MAX_ZOOM_OUT = { ship: 0.12, person: 0.5 };
/** In feet, with its team. */
const LONGEST_WAGON = 35;
/** Room for a label above or below a hull, in pixels. */
const LABEL_ROOM = 44;
/** About how tall the boarding dialog stands, in pixels. */
const DIALOG_HEIGHT = 240;

/** Decides when the camera moves by itself, and to what. */
export class AutoCamera {
  smoothly = true;
  /** False on a screen that has a camera controller of its own. */
  follows = true;
  /** Screen pixels to a design pixel. */
  uiScale = 1;
  private readonly camera: Camera;
  private last: Screen | null = null;
  private framed = false;
  /** The camera does not chase any one turn of such an entry. */
  private lastEntryHadManyTurns = false;
  private grapples: readonly Grapple[] = [];
  private followed: Pick<Screen, "marks" | "turn"> | null = null;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  /** Called with every screen, and with the entry that is about to be animated. */
  follow(screen: Screen, entry: TimelineEntry | null): void {
    if (!this.follows) return;
    const { last, followed } = this;
    const { battle, marks, turn, boarding } = screen;
    this.last = screen;
    const begun = last?.battle.phase === "initiative" && battle.phase === "fighting";
    if (!last || last.battleKey !== screen.battleKey || last.battle.chart.scale !== battle.chart.scale || begun)
      this.framed = false;
    const isNewTurn = turn?.id !== followed?.turn?.id;
    const played = last?.battle === battle ? null : entry;
    if (last?.battle !== battle) this.lastEntryHadManyTurns = !!played && holdsManyTurns(played);
    const grapple = screen.activity === "animating" ? undefined : this.newGrapple(screen);
    const isOpening = !this.framed;
    if (isOpening) {
      this.showOpening(screen);
      // While an entry is being presented there are no marks yet to make room for.
      this.framed = screen.activity !== "animating";
    } else if (boarding && !last?.boarding) {
      this.frameHulls(
        screen,
        boarding.parties.map(({ id }) => id),
        DIALOG_HEIGHT,
      );
    } else if (
      last &&
      played &&
      !this.lastEntryHadManyTurns &&
      (last.activity === "thinking" || screen.activity === "replayPlaying")
    ) {
      const area = playedTurnExtent(last.battle, played, (wider) => this.zoomToFit(wider) >= this.camera.viewport.k);
      if (area) this.camera.reveal(area, this.smoothly);
    } else if (grapple && !this.lastEntryHadManyTurns) {
      this.frameHulls(screen, [grapple.by, grapple.on], 0);
    } else if (takesOrders(screen) && (marks.length > 0 ? marks !== followed?.marks : isNewTurn)) {
      // A creature's turn closes in only as it starts, so that what it has just done stays in sight.
      this.revealTurn(screen, !isNewTurn && !!turn?.creature);
    }
    // A creature's cards may make the helm taller, which can be measured only once they are drawn.
    if (takesOrders(screen) && isNewTurn && turn?.creature)
      requestAnimationFrame(() => {
        if (!this.follows || this.last?.turn !== turn || !takesOrders(this.last)) return;
        if (isOpening) this.showOpening(screen);
        else this.revealTurn(screen);
      });
    if (takesOrders(screen)) this.followed = screen;
  }

  frameBattle({ battle }: Screen, smoothly: boolean = this.smoothly): void {
    this.camera.frame(battleExtent(battle), smoothly);
  }

  revealTurn(screen: Screen, keepsZoom: boolean = false): void {
    const [turn, activeAndFoe] = [this.turnArea(screen), activeAndFoeExtent(screen.battle)];
    if (turn && activeAndFoe)
      this.camera.reveal(turn, this.smoothly, keepsZoom ? 0 : this.zoomFor(screen, false), activeAndFoe);
  }

  /** Shows the whole battle, and then closes in on the turn. */
  private showOpening(screen: Screen): void {
    this.frameBattle(screen, false);
    const [turn, activeAndFoe] = [this.turnArea(screen), activeAndFoeExtent(screen.battle)];
    if (turn && activeAndFoe && !activeOnMap(screen.battle)?.stance)
      this.camera.closeIn(
        activeAndFoe,
        turn,
        Math.min(this.zoomFor(screen, true), this.zoomToFit(turn)),
        this.smoothly,
      );
  }

  private zoomToFit(area: Rect): number {
    return viewportFitting(area, this.camera.clearArea(), [0, Infinity]).k;
  }

  private turnArea(screen: Screen): Rect | null {
    const wanted = this.zoomFor(screen, true);
    const minZoom = Math.min(
      this.camera.viewport.k,
      wanted * (1 - MAX_ZOOM_OUT[screen.turn?.creature ? "person" : "ship"]),
    );
    const clearArea = this.camera.clearArea();
    return turnExtent(
      screen,
      ({ width, height }) => width * minZoom <= clearArea.width && height * minZoom <= clearArea.height,
    );
  }

  /** A grapple that has just been made, or has just come to blows. */
  private newGrapple({ scene }: Screen): Grapple | undefined {
    const known = this.grapples;
    this.grapples = scene.battle.grapples;
    return this.grapples.find(
      ({ by, on, melee }) => !known.some((old) => old.by === by && old.on === on && (old.melee === melee || !melee)),
    );
  }

  /** `below` is how many pixels to leave under them. */
  private frameHulls({ battle }: Screen, ids: readonly string[], below: number): void {
    const both = battle.units
      .filter(({ id }) => ids.includes(id))
      .map(footprint)
      .reduce(enclosing);
    const minZoom = isEpicScale(battle.chart) ? 0 : ZOOMS.melee * this.uiScale;
    const pixel = this.uiScale / Math.min(this.zoomToFit(both), Math.max(this.camera.viewport.k, minZoom));
    const area = grown(both, LABEL_ROOM * pixel);
    this.camera.centre({ ...area, height: area.height + below * pixel }, this.smoothly, minZoom);
  }

  /** People need a close view on every turn. A ship gets one only at the start, and then the GM's zoom stands. */
  private zoomFor({ battle, turn }: Screen, atStart: boolean): number {
    if (isEpicScale(battle.chart)) return atStart ? ZOOMS.tile * this.uiScale : 0;
    const look = activeOnMap(battle)?.look;
    const onFoot = look?.token;
    const hull = look?.dry && look.length <= LONGEST_WAGON ? ZOOMS.wagon : ZOOMS.ship;
    return (onFoot ? ZOOMS.person : turn?.melee ? ZOOMS.melee : atStart ? hull : 0) * this.uiScale;
  }
}

import { isEpic } from "../battle/chart.ts";
import { footprint } from "../grid/hull.ts";
import { enclosing } from "../grid/rect.ts";
import { type Screen, takesOrders } from "../view/screen.ts";
import type { Camera } from "./camera.ts";
import { battleExtent, quarrelExtent, turnExtent } from "./extent.ts";

/** Pixels to a cell at which the marks of a move are easy to tell apart. */
const ZOOMS = { ship: 8, melee: 18, person: 30, tile: 48 };
/** About how tall the boarding dialog stands, in pixels. */
const DIALOG_HEIGHT = 240;

/** Decides when the camera moves by itself, and to what. */
export class Lookout {
  smoothly = true;
  /** Screen pixels to a design pixel. */
  size = 1;
  private readonly camera: Camera;
  private last: Screen | null = null;
  private framed = false;
  private followed: Pick<Screen, "marks" | "turn"> | null = null;

  constructor(camera: Camera) {
    this.camera = camera;
  }

  /** Called with every screen. */
  follow(screen: Screen): void {
    const { last, followed } = this;
    const { battle, marks, turn, boarding } = screen;
    this.last = screen;
    const begun = last?.battle.phase === "initiative" && battle.phase === "fighting";
    if (last?.battle.chart !== battle.chart || begun) this.framed = false;
    if (!this.framed) {
      this.open(screen);
      // While an entry is being presented there are no marks yet to make room for.
      this.framed = screen.stage !== "presenting";
    } else if (
      takesOrders(screen) &&
      (marks.length > 0 ? marks !== followed?.marks : turn?.id !== followed?.turn?.id)
    ) {
      this.revealTurn(screen);
    } else if (boarding && !last?.boarding) {
      this.revealBoarding(screen);
    }
    if (takesOrders(screen)) this.followed = screen;
  }

  frameBattle({ battle }: Screen, smoothly: boolean = this.smoothly): void {
    this.camera.frame(battleExtent(battle), smoothly);
  }

  revealTurn(screen: Screen): void {
    const [turn, quarrel] = [turnExtent(screen), quarrelExtent(screen.battle)];
    if (turn && quarrel) this.camera.reveal(turn, this.smoothly, this.zoomFor(screen, false), quarrel);
  }

  /** Shows the whole battle, and then closes in on the turn. */
  private open(screen: Screen): void {
    this.frameBattle(screen, false);
    const [turn, quarrel] = [turnExtent(screen), quarrelExtent(screen.battle)];
    if (turn && quarrel) this.camera.closeIn(quarrel, turn, this.zoomFor(screen, true), this.smoothly);
  }

  private revealBoarding({ battle, boarding }: Screen): void {
    const hulls = battle.units.filter((unit) => boarding?.parties.some(({ id }) => id === unit.id)).map(footprint);
    const both = hulls.reduce(enclosing);
    this.camera.reveal(
      { ...both, height: both.height + (DIALOG_HEIGHT * this.size) / this.camera.lens.k },
      this.smoothly,
    );
  }

  /** People need a close view on every turn. A ship gets one only at the start, and then the GM's zoom stands. */
  private zoomFor({ battle, turn }: Screen, opening: boolean): number {
    if (isEpic(battle.chart)) return opening ? ZOOMS.tile * this.size : 0;
    const onFoot = battle.units.find(({ id }) => id === battle.active)?.look.token;
    return (onFoot ? ZOOMS.person : turn?.melee ? ZOOMS.melee : opening ? ZOOMS.ship : 0) * this.size;
  }
}

import type { Rect } from "../grid/rect.ts";
import type { BattleView } from "../view/battle-view.ts";
import type { Camera } from "./camera.ts";
import { battleExtent } from "./extent.ts";
import type { Minimap } from "./minimap.ts";

const MANY_UNITS = 24;
/** How many times as wide or as tall as the view a battle of few must be. */
const MUCH_LARGER = 3;

/** Decides whether a battle needs the minimap, which is loaded only then. */
export class Overview {
  private minimap: Minimap | null = null;
  private loading: Promise<void> | null = null;
  private survey: { battle: BattleView; extent: Rect; units: number } | null = null;
  private placed: Rect | null = null;
  private readonly open: () => Promise<void>;
  private readonly camera: Camera;

  constructor(board: HTMLCanvasElement, camera: Camera, onReady: () => void) {
    this.camera = camera;
    this.open = async (): Promise<void> => {
      this.minimap = new (await import("./minimap.ts")).Minimap(board, camera);
      this.minimap.place(null);
      onReady();
    };
  }

  /** Says whether the minimap has come, gone or moved. */
  show(battle: BattleView, clearing: Rect): boolean {
    if (this.survey?.battle !== battle) {
      const units = battle.units.filter(({ inPlay, aboard }) => inPlay && !aboard).length;
      this.survey = { battle, extent: battleExtent(battle), units };
    }
    const { extent, units } = this.survey;
    const views = this.camera.lens.k * Math.max(extent.width / clearing.width, extent.height / clearing.height);
    const wanted = units >= MANY_UNITS || (units > 1 && views > MUCH_LARGER) ? clearing : null;
    if (wanted) this.loading ??= this.open();
    if (!this.minimap) return false;
    const moved = wanted !== this.placed;
    if (moved) this.minimap.place((this.placed = wanted));
    this.minimap.draw(battle, extent);
    return moved;
  }
}

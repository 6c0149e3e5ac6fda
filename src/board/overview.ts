import { clamp, type Rect } from "../grid/rect.ts";
import type { Screen } from "../view/screen.ts";
import type { Camera } from "./camera.ts";
import { battleExtent } from "./extent.ts";
import type { Minimap } from "./minimap.ts";

const MANY_UNITS = 24;
/** How many times as wide or as tall as the view a battle of few must be. */
const MUCH_LARGER = 3;
/** The shorter side of the smallest window that has room for it, in pixels. */
const LEAST_WINDOW = 480;

function hasRoom(): boolean {
  return Math.min(innerWidth, innerHeight) >= LEAST_WINDOW;
}

function cornerOf({ x, y, width }: Rect): Rect {
  const across = Math.round(clamp(0.15 * width, 100, 400));
  return { x, y, width: across, height: Math.round(0.7 * across) };
}

/** Decides whether a battle needs the minimap, which is loaded only then. */
export class Overview {
  private minimap: Minimap | null = null;
  private asked = false;
  private survey: { screen: Screen; extent: Rect; units: number } | null = null;
  private placed: Rect | null = null;
  private readonly open: () => Promise<void>;
  private readonly camera: Camera;

  constructor(board: HTMLCanvasElement, camera: Camera, onReady: () => void) {
    this.camera = camera;
    this.open = async (): Promise<void> => {
      this.asked = true;
      this.minimap = new (await import("./minimap.ts")).Minimap(board, camera);
      this.minimap.place(null);
      onReady();
    };
  }

  show(screen: Screen): void {
    const { battle, forPlayers } = screen;
    if (this.survey?.screen.battle === battle && this.survey.screen.forPlayers === forPlayers) return;
    const units = battle.units.filter(({ actor, aboard }) => actor && !aboard).length;
    this.survey = { screen, extent: battleExtent(battle), units };
  }

  /** What is left of the clearing for the camera to keep the action in. */
  beside(clearing: Rect): Rect {
    const { x, y, width, height } = clearing;
    const taken = this.placed || (hasRoom() && (this.survey?.units ?? 0) >= MANY_UNITS) ? cornerOf(clearing).width : 0;
    return { x: x + taken, y, width: width - taken, height };
  }

  /** Says whether the minimap has come, gone or moved. */
  draw(clearing: Rect): boolean {
    if (!this.survey) return false;
    const { screen, extent, units } = this.survey;
    const views = this.camera.lens.k * Math.max(extent.width / clearing.width, extent.height / clearing.height);
    const wanted = hasRoom() && (units >= MANY_UNITS || (units > 1 && views > MUCH_LARGER)) ? clearing : null;
    if (wanted && !this.asked) void this.open();
    if (!this.minimap) return false;
    const moved = wanted !== this.placed;
    this.placed = wanted;
    if (moved) this.minimap.place(wanted && cornerOf(wanted));
    this.minimap.draw(screen, extent);
    return moved;
  }
}

import { clamp, type Rect } from "../../grid/rect.ts";
import type { Screen } from "../../view/screen.ts";
import type { Camera } from "./camera.ts";
import { battleExtent } from "./extents.ts";
import type { Minimap } from "./minimap.ts";

const MANY_UNITS = 24;
/** A battle of few units gets a minimap if it is this many times as wide or as tall as the view. */
const MUCH_LARGER = 3;
/** The shorter side of the smallest window that has room for it, in pixels. */
const MIN_WINDOW_SIDE = 480;

function hasRoom(): boolean {
  return Math.min(innerWidth, innerHeight) >= MIN_WINDOW_SIDE;
}

function cornerOf({ x, y, width }: Rect): Rect {
  const across = Math.round(clamp(0.15 * width, 100, 400));
  return { x, y, width: across, height: Math.round(0.7 * across) };
}

/** Decides whether a battle needs the minimap, which is loaded only then. */
export class MinimapLoader {
  private minimap: Minimap | null = null;
  private requested = false;
  private latest: { screen: Screen; extent: Rect; units: number } | null = null;
  private placed: Rect | null = null;
  private readonly load: () => Promise<void>;
  private readonly camera: Camera;

  constructor(board: HTMLCanvasElement, camera: Camera, onReady: () => void) {
    this.camera = camera;
    this.load = async (): Promise<void> => {
      this.requested = true;
      this.minimap = new (await import("./minimap.ts")).Minimap(board, camera);
      this.minimap.place(null);
      onReady();
    };
  }

  show(screen: Screen): void {
    const { battle, forPlayers } = screen;
    if (this.latest?.screen.battle === battle && this.latest.screen.forPlayers === forPlayers) return;
    const units = battle.units.filter(({ actor, aboard }) => actor && !aboard).length;
    this.latest = { screen, extent: battleExtent(battle), units };
  }

  /** What the minimap leaves of the clear area, for the camera to keep the action in. */
  beside(clearArea: Rect): Rect {
    const { x, y, width, height } = clearArea;
    const minimapWidth =
      this.placed || (hasRoom() && (this.latest?.units ?? 0) >= MANY_UNITS) ? cornerOf(clearArea).width : 0;
    return { x: x + minimapWidth, y, width: width - minimapWidth, height };
  }

  /** Returns whether the minimap has appeared, gone or moved. */
  draw(clearArea: Rect): boolean {
    if (!this.latest) return false;
    const { screen, extent, units } = this.latest;
    const screensAcross =
      this.camera.viewport.k * Math.max(extent.width / clearArea.width, extent.height / clearArea.height);
    const wanted = hasRoom() && (units >= MANY_UNITS || (units > 1 && screensAcross > MUCH_LARGER)) ? clearArea : null;
    if (wanted && !this.requested) void this.load();
    if (!this.minimap) return false;
    const moved = wanted !== this.placed;
    this.placed = wanted;
    if (moved) this.minimap.place(wanted && cornerOf(wanted));
    this.minimap.draw(screen, extent);
    return moved;
  }
}

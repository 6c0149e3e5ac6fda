import { fromEvent, merge } from "rxjs";
import { imageLoaded$ } from "../../art/image-cache.ts";
import { colourOf } from "../../art/liveries.ts";
import { hasFog } from "../../battle/secrets.ts";
import { footprint } from "../../grid/hull.ts";
import { centreOf, clamp, containsRect, grown, type Rect } from "../../grid/rect.ts";
import type { BattleView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import { canvasRestored$, type Context2D, paintCanvas } from "../canvas.ts";
import { BRASS, FOAM, INK } from "../colours.ts";
import { fogOpacity, paintFog } from "../overlays/fog.ts";
import { fogToMask } from "../terrain/backdrop/backdrop.ts";
import { chartPicture, type ChartPictureOptions } from "../terrain/chart-picture.ts";
import type { Camera } from "./camera.ts";
import "./minimap.css";
import { activeOnMap } from "./extents.ts";
import { areaUnder, toMap, toScreen, type Viewport, viewportFitting } from "./viewport.ts";

/** The battle may spread by this share, or shrink by twice as much, before the land is painted again. */
const SLACK = 0.08;
/** At the board's own softness, a bank of fog would swamp so small a map. */
const FOG_FINENESS = 4;

interface TerrainPicture {
  readonly chart: BattleView["chart"];
  readonly fog: ChartPictureOptions["fog"];
  readonly viewport: Viewport;
  readonly land: HTMLCanvasElement;
}

function paintFogLayer(context: Context2D, { scene: { battle }, forPlayers }: Screen, viewport: Viewport): void {
  if (!hasFog(battle)) return;
  const { width, height } = context.canvas;
  context.save();
  context.globalAlpha = fogOpacity(forPlayers);
  context.setTransform(viewport.k, 0, 0, viewport.k, viewport.x, viewport.y);
  paintFog(context, battle, areaUnder(viewport, { x: 0, y: 0, width, height }), FOG_FINENESS * viewport.k);
  context.restore();
}

function paintUnits(context: Context2D, battle: BattleView, viewport: Viewport, pixel: number): void {
  const afloat = battle.units.filter(({ gone, aboard }) => !gone && !aboard);
  const dot = Math.round(pixel * (afloat.length > 150 ? 2 : 4));
  const rim = afloat.length > 150 ? 0 : pixel;
  for (const unit of afloat) {
    const { x, y, width, height } = footprint(unit);
    const [across, down] = [
      Math.max(dot, Math.round(width * viewport.k)),
      Math.max(dot, Math.round(height * viewport.k)),
    ];
    const left = Math.round(viewport.x + (x + width / 2) * viewport.k - across / 2);
    const top = Math.round(viewport.y + (y + height / 2) * viewport.k - down / 2);
    context.globalAlpha = unit.beaten || !unit.actor ? 0.35 : 1;
    if (rim) {
      context.fillStyle = INK;
      context.fillRect(left - rim, top - rim, across + 2 * rim, down + 2 * rim);
    }
    context.fillStyle = colourOf(unit.look.livery);
    context.fillRect(left, top, across, down);
  }
  const active = activeOnMap(battle);
  if (!active) return;
  const { x, y } = toScreen(viewport, centreOf(footprint(active)));
  context.beginPath();
  context.arc(x, y, 6 * pixel, 0, 7);
  strokeOutlined(context, BRASS, pixel);
}

function strokeOutlined(context: Context2D, colour: string, pixel: number): void {
  Object.assign(context, { globalAlpha: 1, strokeStyle: `${INK}90`, lineWidth: 3.5 * pixel });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: 1.5 * pixel });
  context.stroke();
}

/** The whole battle in a corner. The land, the units with the fog, and the camera's frame are each painted only when they change. */
export class Minimap {
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    className: "minimap",
    role: "img",
    ariaLabel: "The whole battle. Click or drag to go there.",
  });
  private readonly camera: Camera;
  private terrain: TerrainPicture | null = null;
  private units: { screen: Screen; picture: HTMLCanvasElement } | null = null;
  private drawnViewport: Viewport | null = null;
  private clearArea: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private pixel = 1;

  constructor(board: HTMLCanvasElement, camera: Camera) {
    const { canvas } = this;
    this.camera = camera;
    board.after(canvas);
    const goTo = ({ offsetX, offsetY, pointerId }: PointerEvent): void => {
      // A drag that runs off the edge must not fling the camera far out to sea.
      const [x, y] = [clamp(offsetX * this.pixel, 0, canvas.width), clamp(offsetY * this.pixel, 0, canvas.height)];
      if (this.terrain && canvas.hasPointerCapture(pointerId)) camera.lookAt(toMap(this.terrain.viewport, { x, y }));
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      goTo(event);
    });
    canvas.addEventListener("pointermove", goTo);
    merge(imageLoaded$, canvasRestored$, fromEvent(canvas, "contextrestored")).subscribe(
      () => (this.terrain = this.units = null),
    );
  }

  /** With no place on the screen, it is hidden. */
  place(place: Rect | null): void {
    const { canvas } = this;
    canvas.hidden = !place;
    if (!place) return;
    canvas.style.cssText = `left:${place.x}px;top:${place.y}px;width:${place.width}px;height:${place.height}px`;
    this.clearArea = this.camera.clearArea();
    this.drawnViewport = null;
    this.pixel = devicePixelRatio;
    const [width, height] = [Math.round(canvas.clientWidth * this.pixel), Math.round(canvas.clientHeight * this.pixel)];
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    this.terrain = this.units = null;
  }

  draw(screen: Screen, extent: Rect): void {
    const { canvas, camera, pixel } = this;
    const context = canvas.getContext("2d");
    if (!context || canvas.hidden || (this.units?.screen === screen && this.drawnViewport === camera.viewport)) return;
    const { viewport, land } = (this.terrain = this.terrainFor(screen, extent));
    if (this.units?.screen !== screen) {
      const picture = paintCanvas(canvas.width, canvas.height, (layer) => {
        paintFogLayer(layer, screen, viewport);
        paintUnits(layer, screen.battle, viewport, pixel);
      });
      this.units = { screen, picture };
    }
    this.drawnViewport = camera.viewport;
    context.drawImage(land, 0, 0);
    context.fillStyle = `${INK}50`;
    context.fillRect(0, 0, canvas.width, canvas.height);
    const visible = areaUnder(camera.viewport, this.clearArea);
    const { x, y } = toScreen(viewport, visible);
    context.beginPath();
    context.rect(x, y, visible.width * viewport.k, visible.height * viewport.k);
    context.fillStyle = `${FOAM}20`;
    context.fill();
    context.drawImage(this.units.picture, 0, 0);
    strokeOutlined(context, FOAM, pixel);
  }

  private terrainFor(screen: Screen, extent: Rect): TerrainPicture {
    const [{ chart }, fog] = [screen.battle, fogToMask(screen)];
    const { terrain, canvas } = this;
    const frame = { x: 0, y: 0, width: canvas.width, height: canvas.height };
    const viewport = viewportFitting(grown(extent, SLACK * Math.max(extent.width, extent.height)), frame, [
      0,
      Infinity,
    ]);
    const isReusable =
      terrain?.chart === chart && terrain.fog === fog && terrain.viewport.k > viewport.k * (1 - 2 * SLACK);
    if (isReusable && containsRect(areaUnder(terrain.viewport, frame), extent)) return terrain;
    return {
      chart,
      fog,
      viewport,
      land: chartPicture(chart, areaUnder(viewport, frame), viewport.k, 1, { fog }),
    };
  }
}

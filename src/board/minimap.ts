import { fromEvent, merge } from "rxjs";
import { arrivals$ } from "../art/album.ts";
import { colourOf } from "../art/liveries.ts";
import { hasFog } from "../battle/secrets.ts";
import { footprint } from "../grid/hull.ts";
import { centreOf, clamp, grown, holds, type Rect } from "../grid/rect.ts";
import type { BattleView } from "../view/battle-view.ts";
import type { Screen } from "../view/screen.ts";
import type { Camera } from "./camera.ts";
import { type Brush, painted, restored$ } from "./canvas.ts";
import { BRASS, FOAM, INK } from "./colours.ts";
import { actorOnMap } from "./extent.ts";
import { fogOpacity, paintFog } from "./fog.ts";
import { areaUnder, framing, type Lens, toMap, toScreen } from "./lens.ts";
import "./minimap.css";
import { fogToPaintOut } from "./sea/backdrop.ts";
import { chartPicture, type Extras } from "./sea/chart-picture.ts";

/** The battle may spread by this share, or shrink by twice as much, before the land is painted again. */
const LEEWAY = 0.08;
/** At the board's own softness, a bank of fog would swamp so small a map. */
const FOG_FINENESS = 4;

interface Sheet {
  readonly chart: BattleView["chart"];
  readonly fog: Extras["fog"];
  readonly lens: Lens;
  readonly land: HTMLCanvasElement;
}

function paintFogLayer(brush: Brush, { scene: { battle }, forPlayers }: Screen, lens: Lens): void {
  if (!hasFog(battle)) return;
  const { width, height } = brush.canvas;
  brush.save();
  brush.globalAlpha = fogOpacity(forPlayers);
  brush.setTransform(lens.k, 0, 0, lens.k, lens.x, lens.y);
  paintFog(brush, battle, areaUnder(lens, { x: 0, y: 0, width, height }), FOG_FINENESS * lens.k);
  brush.restore();
}

function paintUnits(brush: Brush, battle: BattleView, lens: Lens, pixel: number): void {
  const afloat = battle.units.filter(({ gone, aboard }) => !gone && !aboard);
  const dot = Math.round(pixel * (afloat.length > 150 ? 2 : 4));
  const rim = afloat.length > 150 ? 0 : pixel;
  for (const unit of afloat) {
    const { x, y, width, height } = footprint(unit);
    const [across, down] = [Math.max(dot, Math.round(width * lens.k)), Math.max(dot, Math.round(height * lens.k))];
    const left = Math.round(lens.x + (x + width / 2) * lens.k - across / 2);
    const top = Math.round(lens.y + (y + height / 2) * lens.k - down / 2);
    brush.globalAlpha = unit.beaten || !unit.actor ? 0.35 : 1;
    if (rim) {
      brush.fillStyle = INK;
      brush.fillRect(left - rim, top - rim, across + 2 * rim, down + 2 * rim);
    }
    brush.fillStyle = colourOf(unit.look.livery);
    brush.fillRect(left, top, across, down);
  }
  const active = actorOnMap(battle);
  if (!active) return;
  const { x, y } = toScreen(lens, centreOf(footprint(active)));
  brush.beginPath();
  brush.arc(x, y, 6 * pixel, 0, 7);
  strokeEdged(brush, BRASS, pixel);
}

function strokeEdged(brush: Brush, colour: string, pixel: number): void {
  Object.assign(brush, { globalAlpha: 1, strokeStyle: `${INK}90`, lineWidth: 3.5 * pixel });
  brush.stroke();
  Object.assign(brush, { strokeStyle: colour, lineWidth: 1.5 * pixel });
  brush.stroke();
}

/** The whole battle in a corner. The land, the units with the fog, and the camera's frame are each painted only when they change. */
export class Minimap {
  private readonly canvas = Object.assign(document.createElement("canvas"), {
    className: "minimap",
    role: "img",
    ariaLabel: "The whole battle. Click or drag to go there.",
  });
  private readonly camera: Camera;
  private sheet: Sheet | null = null;
  private units: { screen: Screen; picture: HTMLCanvasElement } | null = null;
  private framed: Lens | null = null;
  private clearing: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private pixel = 1;

  constructor(board: HTMLCanvasElement, camera: Camera) {
    const { canvas } = this;
    this.camera = camera;
    board.after(canvas);
    const goTo = ({ offsetX, offsetY, pointerId }: PointerEvent): void => {
      // A drag that runs off the edge must not fling the camera far out to sea.
      const [x, y] = [clamp(offsetX * this.pixel, 0, canvas.width), clamp(offsetY * this.pixel, 0, canvas.height)];
      if (this.sheet && canvas.hasPointerCapture(pointerId)) camera.lookAt(toMap(this.sheet.lens, { x, y }));
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      goTo(event);
    });
    canvas.addEventListener("pointermove", goTo);
    merge(arrivals$, restored$, fromEvent(canvas, "contextrestored")).subscribe(() => (this.sheet = this.units = null));
  }

  /** With no place on the screen, it is put away. */
  place(place: Rect | null): void {
    const { canvas } = this;
    canvas.hidden = !place;
    if (!place) return;
    canvas.style.cssText = `left:${place.x}px;top:${place.y}px;width:${place.width}px;height:${place.height}px`;
    this.clearing = this.camera.clearing();
    this.framed = null;
    this.pixel = devicePixelRatio;
    const [width, height] = [Math.round(canvas.clientWidth * this.pixel), Math.round(canvas.clientHeight * this.pixel)];
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    this.sheet = this.units = null;
  }

  draw(screen: Screen, extent: Rect): void {
    const { canvas, camera, pixel } = this;
    const brush = canvas.getContext("2d");
    if (!brush || canvas.hidden || (this.units?.screen === screen && this.framed === camera.lens)) return;
    const { lens, land } = (this.sheet = this.sheetFor(screen, extent));
    if (this.units?.screen !== screen) {
      const picture = painted(canvas.width, canvas.height, (layer) => {
        paintFogLayer(layer, screen, lens);
        paintUnits(layer, screen.battle, lens, pixel);
      });
      this.units = { screen, picture };
    }
    this.framed = camera.lens;
    brush.drawImage(land, 0, 0);
    brush.fillStyle = `${INK}50`;
    brush.fillRect(0, 0, canvas.width, canvas.height);
    const seen = areaUnder(camera.lens, this.clearing);
    const { x, y } = toScreen(lens, seen);
    brush.beginPath();
    brush.rect(x, y, seen.width * lens.k, seen.height * lens.k);
    brush.fillStyle = `${FOAM}20`;
    brush.fill();
    brush.drawImage(this.units.picture, 0, 0);
    strokeEdged(brush, FOAM, pixel);
  }

  private sheetFor(screen: Screen, extent: Rect): Sheet {
    const [{ chart }, fog] = [screen.battle, fogToPaintOut(screen)];
    const { sheet, canvas } = this;
    const frame = { x: 0, y: 0, width: canvas.width, height: canvas.height };
    const lens = framing(grown(extent, LEEWAY * Math.max(extent.width, extent.height)), frame, [0, Infinity]);
    const serves = sheet?.chart === chart && sheet.fog === fog && sheet.lens.k > lens.k * (1 - 2 * LEEWAY);
    if (serves && holds(areaUnder(sheet.lens, frame), extent)) return sheet;
    return { chart, fog, lens, land: chartPicture(chart, areaUnder(lens, frame), lens.k, 1, { fog }) };
  }
}

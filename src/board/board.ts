import { CanvasRenderer, Container, Ticker } from "pixi.js";
import { fromEvent, merge, type Observable, Subject } from "rxjs";
import { imageFailed$, imageLoaded$ } from "../art/image-cache.ts";
import type { TimelineEntry } from "../battle/timeline.ts";
import { centreOf, grown, type Rect } from "../grid/rect.ts";
import type { Screen } from "../view/screen.ts";
import { Playback } from "./animation/playback.ts";
import { AutoCamera } from "./camera/auto-camera.ts";
import { Camera } from "./camera/camera.ts";
import { MinimapLoader } from "./camera/minimap-loader.ts";
import { areaUnder, rotatedBounds, type Viewport } from "./camera/viewport.ts";
import { canvasRestored$ } from "./canvas.ts";
import { SEA } from "./colours.ts";
import { FrameLoop, type FrameResult } from "./frame-loop.ts";
import type { Gesture } from "./input/gestures.ts";
import { BoardPointer } from "./input/pointer.ts";
import { HpChanges } from "./labels/hp-changes.ts";
import type { TextScale } from "./labels/label-art.ts";
import { LabelSubjectFinder } from "./labels/label-subjects.ts";
import { Labels } from "./labels/labels.ts";
import type { BoardLayer, BoardView } from "./layer.ts";
import { drawOrderOverlay } from "./overlays/order-overlay.ts";
import { Pen } from "./pen.ts";
import { fogToMask } from "./terrain/backdrop/backdrop.ts";
import { isDryAt } from "./terrain/ground.ts";
import { Ripples } from "./terrain/ripples.ts";
import { TerrainLayer } from "./terrain/terrain-layer.ts";
import { deckZIndex } from "./units/unit-sprite.ts";
import { UnitsLayer } from "./units/units-layer.ts";

/** What lies within this many pixels of the window's edge is treated as in sight. */
const OFFSCREEN_MARGIN = 100;
/** Among more units than this the water is still, so that nothing is drawn until something happens. */
const MAX_UNITS_FOR_RIPPLES = 1000;

/** What must be worked out again before the next frame is drawn. */
type StalePart = "units" | "viewport" | "orderOverlay" | "panels";

function wholeWindow(): Rect {
  return { x: 0, y: 0, width: innerWidth, height: innerHeight };
}

/** The map on screen. It is handed views and entries, decides nothing, and draws only while something changes. */
export class Board {
  readonly camera: Camera;
  readonly gestures$: Observable<Gesture>;
  /** Emits when an entry has been played to its end. */
  readonly presented$ = new Subject<void>();

  private readonly terrain = new TerrainLayer();
  private readonly ripples = new Ripples();
  private readonly underUnits = new Pen();
  private readonly unitsLayer = new UnitsLayer(() => this.invalidate("units"));
  private readonly units = this.unitsLayer.units;
  private readonly overUnits = new Pen();
  private readonly labels = new Labels();
  private readonly hpChanges = new HpChanges();
  /** All that is drawn in cells. */
  private readonly world = new Container();
  /** The terrain and the world, which turn together when a deck is held still. */
  private readonly map = new Container();
  private readonly stage = new Container();

  private readonly labelSubjects = new LabelSubjectFinder();
  private readonly playback = new Playback(
    this.units,
    this.hpChanges,
    (at) => !!this.screen && isDryAt(this.screen.battle.chart, at),
  );
  private readonly frames = new FrameLoop(
    (now) => this.draw(now),
    () => this.resize(),
  );
  private readonly pointer: BoardPointer;
  private readonly autoCamera: AutoCamera;
  private readonly minimap: MinimapLoader;
  private readonly measureClearArea: () => Rect;
  private readonly renderer: CanvasRenderer;
  private readonly canvas: HTMLCanvasElement;

  private readonly addedLayers: BoardLayer[] = [];
  private readonly stale = new Set<StalePart>();
  private screen: Screen | null = null;
  private heldDeckId: string | null = null;
  private motionOn = true;
  private textScale: TextScale = { size: 1, density: 1 };
  /** These two are measured only when the battle or the window changes, since measuring forces a layout. */
  private clearArea: Rect = wholeWindow();
  private panels: readonly Rect[] = [];

  /**
   * `clearArea` measures the part of the window that no panel covers.
   * The renderer is Canvas 2D, which is several times faster than WebGL with no GPU and antialiases for free.
   */
  static async create(canvas: HTMLCanvasElement, clearArea: () => Rect): Promise<Board> {
    const renderer = new CanvasRenderer();
    await renderer.init({ canvas, background: SEA, skipExtensionImports: true, gcActive: false });
    // Pixi's housekeeping would otherwise wake the page at every frame.
    Ticker.system.stop();
    return new Board(renderer, canvas, clearArea);
  }

  private constructor(renderer: CanvasRenderer, canvas: HTMLCanvasElement, clearArea: () => Rect) {
    this.renderer = renderer;
    this.canvas = canvas;
    this.measureClearArea = clearArea;
    this.pointer = new BoardPointer(canvas, {
      screen: () => this.screen,
      viewport: () => this.camera.viewport,
      labelAt: (pixel) => this.labels.unitAt(pixel),
      redraw: (unitsChanged) => (unitsChanged ? this.invalidate("units") : this.invalidate()),
    });
    this.gestures$ = this.pointer.gestures$;
    const besideMinimap = (): Rect => this.minimap.beside(clearArea());
    this.camera = new Camera(canvas, besideMinimap, () => this.pointer.ownsPress);
    this.autoCamera = new AutoCamera(this.camera);
    this.minimap = new MinimapLoader(canvas, this.camera, () => this.invalidate());
    const { ripples, underUnits, unitsLayer, overUnits } = this;
    const { foam, missiles, debris } = this.playback;
    this.world.addChild(ripples, foam, underUnits, unitsLayer, overUnits, missiles, debris, this.pointer.selectionBox);
    this.map.addChild(this.terrain, this.world);
    this.stage.addChild(this.map, this.labels, this.hpChanges);

    let lastZoom = 0;
    this.camera.viewport$.subscribe(({ k: zoom }) => {
      if (zoom === lastZoom) this.invalidate("viewport");
      else this.invalidate("units", "orderOverlay");
      lastZoom = zoom;
    });
    fromEvent(window, "resize").subscribe(() => this.resize());
    fromEvent(matchMedia("(orientation: portrait)"), "change").subscribe(
      () => this.autoCamera.follows && this.revealTurn(),
    );
    merge(imageLoaded$, canvasRestored$, fromEvent(canvas, "contextrestored")).subscribe(() =>
      this.invalidate("units"),
    );
    imageFailed$.subscribe((error) => console.warn(error));
    this.resize();
  }

  /** With motion off, the sea is still and orders take effect with no animation. */
  setMotion(on: boolean): void {
    this.motionOn = this.autoCamera.smoothly = on;
    this.invalidate();
  }

  /** Tints the GM's picture of the map wherever it does not count as open water. */
  tintTerrain(tinted: boolean): void {
    this.terrain.setTinted(tinted);
    this.invalidate();
  }

  /** Shows a screen. `entry` is the one that has just led to it, if that is to be animated. */
  show(screen: Screen, entry: TimelineEntry | null): void {
    const { screen: before, playback } = this;
    const { battle } = screen;
    this.screen = screen;
    this.labelSubjects.show(screen);
    if (before?.battle.wind !== battle.wind || before.battle.chart !== battle.chart) this.ripples.reset();
    const isNewMap =
      !before || before.battleKey !== screen.battleKey || before.battle.chart.scale !== battle.chart.scale;
    this.terrain.maskFog(fogToMask(screen));
    this.terrain.show(battle.chart, isNewMap);
    if (isNewMap) {
      this.camera.useScale(battle.chart.scale);
      this.units.show([]);
      playback.stop();
    } else if (before.battle !== battle || (playback.isPlaying && !entry)) {
      // An animation that is cut short jumps to its end, where the next one starts.
      playback.stop();
      this.units.show(before.battle.units);
      if (!entry) playback.removeParticles();
      else if (this.motionOn) playback.play(entry, battle, this.currentView());
    }
    if (before?.battle !== battle) this.units.show(battle.units, playback.animatedIds);
    if (before?.battle !== battle || before.activity !== screen.activity || before.sheetUnit !== screen.sheetUnit)
      this.invalidate("panels");
    this.minimap.show(screen);
    this.autoCamera.follow(screen, entry);
    this.invalidate("units", "orderOverlay");
    if (entry && !playback.isPlaying) this.presented$.next();
  }

  /** Sets whether the camera follows the action by itself, and which ship it holds still with its bow to the right. */
  setCameraMode({ follows, deck }: { readonly follows: boolean; readonly deck: string | null }): void {
    this.autoCamera.follows = follows;
    this.heldDeckId = deck;
    this.invalidate("units", "orderOverlay");
  }

  /** Adds a layer, under the units, between the hulls and their people, just on top of the units, or over all. */
  addLayer(layer: BoardLayer, depth: "under" | "decks" | "units" | "over"): void {
    this.addedLayers.push(layer);
    const above = { under: this.underUnits, units: this.overUnits, over: this.pointer.selectionBox };
    if (depth === "decks") this.units.addChild(layer).zIndex = deckZIndex(0);
    else this.world.addChildAt(layer, this.world.getChildIndex(above[depth]));
    this.invalidate();
  }

  /** Asks for a frame, on behalf of a layer. */
  redraw(): void {
    this.invalidate();
  }

  frameBattle(): void {
    if (this.screen) this.autoCamera.frameBattle(this.screen);
  }

  reveal(area: Rect): void {
    this.camera.reveal(area, this.motionOn);
  }

  revealTurn(): void {
    if (this.screen) this.autoCamera.revealTurn(this.screen);
  }

  private currentView(): BoardView {
    const { viewport } = this.camera;
    const area = areaUnder(viewport, grown(rotatedBounds(wholeWindow(), this.map.rotation), OFFSCREEN_MARGIN));
    return { area, viewport, textScale: this.textScale };
  }

  /** Moves and turns the map under the deck that is held still, if one is. Returns the viewport for upright text. */
  private holdDeck(): Viewport {
    const [placement, middle] = [this.units.byId.get(this.heldDeckId ?? "")?.placement, centreOf(wholeWindow())];
    const angle = -(placement?.angle ?? 0);
    if (angle !== this.map.rotation) this.stale.add("viewport");
    if (placement) this.camera.pin(placement, middle);
    this.map.pivot.copyFrom(middle);
    this.map.position.copyFrom(middle);
    this.map.rotation = angle;
    return angle ? { ...this.camera.viewport, rotation: { ...middle, angle } } : this.camera.viewport;
  }

  private resize(): void {
    const { name, maxDensity } = this.frames.quality;
    const density = Math.min(devicePixelRatio, maxDensity);
    this.textScale = { size: parseFloat(getComputedStyle(this.canvas).fontSize) / 16, density };
    this.autoCamera.uiScale = this.textScale.size;
    this.canvas.dataset.quality = name;
    this.renderer.resize(innerWidth, innerHeight, density);
    this.invalidate("units", "panels");
  }

  private invalidate(...parts: readonly StalePart[]): void {
    for (const part of parts) this.stale.add(part);
    this.frames.request();
  }

  private draw(now: number): FrameResult {
    const cameraMoving = this.camera.advance(now);
    if (!this.screen) {
      this.renderer.render(this.stage);
      return { animating: cameraMoving, painting: false, rippling: false };
    }
    if (this.playback.advance(now)) {
      this.units.show(this.screen.battle.units);
      this.stale.add("units");
      // Its listeners may show the next screen before this returns.
      this.presented$.next();
    }
    const { screen, textScale } = this;
    const { battle } = screen;
    const upright = this.holdDeck();
    const [{ viewport }, angle] = [this.camera, this.map.rotation];
    const area = areaUnder(viewport, rotatedBounds(wholeWindow(), angle));
    this.placeMinimapAndMeasurePanels();
    this.updateUnits(screen);
    const ripples = this.motionOn && this.units.seen.length <= MAX_UNITS_FOR_RIPPLES ? this.frames.quality.ripples : 0;
    this.ripples.advance(now, battle, area, viewport.k, ripples);
    this.labels.arrange({
      ...this.labelSubjects.find(screen, this.unitsLayer, this.pointer.hoveredId),
      clearArea: this.clearArea,
      panels: this.panels,
      viewport: upright,
      feetPerCell: battle.chart.scale,
      window: grown(wholeWindow(), OFFSCREEN_MARGIN),
      textScale,
    });
    const painting = this.terrain.advance(now, viewport, area, textScale.density);
    const moving = [
      cameraMoving,
      this.playback.isPlaying,
      ...this.addedLayers.map((layer) =>
        layer.advance({ now, screen, units: this.units.byId, area, viewport, angle, textScale, stirring: ripples > 0 }),
      ),
      this.playback.advanceParticles(now, battle.chart, viewport.k),
      this.hpChanges.advance(now, upright),
    ];
    this.world.position.set(viewport.x, viewport.y);
    this.world.scale.set(viewport.k);
    this.renderer.render(this.stage);
    return { animating: moving.includes(true), painting, rippling: ripples > 0 };
  }

  private placeMinimapAndMeasurePanels(): void {
    const panelsChanged = this.stale.delete("panels");
    if (panelsChanged) this.clearArea = this.measureClearArea();
    const minimapMoved = this.minimap.draw(this.clearArea);
    if (panelsChanged || minimapMoved)
      this.panels = [...document.querySelectorAll("main :is(.panel, .hint), .minimap")].map((panel) =>
        panel.getBoundingClientRect(),
      );
  }

  private updateUnits(screen: Screen): void {
    const { stale, playback } = this;
    if (!playback.isPlaying && stale.size === 0) return;
    if (playback.isPlaying) this.units.carryRiders();
    if (stale.has("units")) this.unitsLayer.showGhosts(screen, this.pointer.dragged);
    this.unitsLayer.draw(screen, this.currentView(), stale.has("units"), this.map.rotation);
    if (this.heldDeckId !== null || stale.has("units")) this.units.keepCountersUpright(-this.map.rotation);
    const pixel = this.textScale.size / this.camera.viewport.k;
    if (stale.has("orderOverlay")) drawOrderOverlay(screen, this.underUnits.reset(pixel), this.overUnits.reset(pixel));
    stale.clear();
  }
}

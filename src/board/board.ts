import { CanvasRenderer, Container, Graphics, Ticker } from "pixi.js";
import { fromEvent, merge, type Observable, Subject } from "rxjs";
import { imageLoaded$ } from "../art/image-cache.ts";
import type { TimelineEntry } from "../battle/timeline.ts";
import type { Cell } from "../grid/facing.ts";
import { centreOf, grown, type Rect } from "../grid/rect.ts";
import type { BattleView } from "../view/battle-view.ts";
import type { Screen } from "../view/screen.ts";
import { Animator } from "./animation/animator.ts";
import { Particles } from "./animation/particles.ts";
import { AutoCamera } from "./camera/auto-camera.ts";
import { Camera } from "./camera/camera.ts";
import { activeOnMap, nearestFoe } from "./camera/extents.ts";
import { MinimapLoader } from "./camera/minimap-loader.ts";
import { areaUnder, rotatedBounds, type Viewport } from "./camera/viewport.ts";
import { canvasRestored$ } from "./canvas.ts";
import { SEA } from "./colours.ts";
import type { Gesture } from "./input/gestures.ts";
import { BoardPointer } from "./input/pointer.ts";
import type { TextScale } from "./labels/label-art.ts";
import { labelCandidates, Labels } from "./labels/labels.ts";
import type { BoardLayer } from "./layer.ts";
import { aimsShown, drawOrderOverlay } from "./overlays/order-overlay.ts";
import { isOnFoot } from "./overlays/walk-range.ts";
import { goalCaptions } from "./overlays/zones.ts";
import { Pen } from "./pen.ts";
import { QualityGauge } from "./quality.ts";
import { fogToMask } from "./terrain/backdrop/backdrop.ts";
import { isDryAt } from "./terrain/ground.ts";
import { Ripples } from "./terrain/ripples.ts";
import { TerrainLayer } from "./terrain/terrain-layer.ts";
import { UnitsLayer } from "./units/units-layer.ts";

/** Beyond the window's edge, in pixels. */
const OFFSCREEN_MARGIN = 100;
/** Among more ships than this the water is still, so that nothing is drawn until something happens. */
const MAX_UNITS_FOR_RIPPLES = 1000;
/** With only the water moving, the board rests between frames: it spares a battery, and hears an order sooner. */
const REST_MS = 40;
/** Far out, splashes and missiles are drawn as if at this many pixels to a foot. */
const MIN_EFFECT_ZOOM = 0.7;

type StalePart = "ships" | "sight" | "markings" | "panels";

function wholeWindow(): Rect {
  return { x: 0, y: 0, width: innerWidth, height: innerHeight };
}

/** The map on screen. It is handed views and entries, decides nothing, and draws only while something changes. */
export class Board {
  readonly camera: Camera;
  readonly gestures$: Observable<Gesture>;
  /** Emits when an entry has been played to its end. */
  readonly presented$ = new Subject<void>();

  private readonly isDry = (at: Cell): boolean => !!this.screen && isDryAt(this.screen.battle.chart, at);
  private readonly tiles = new TerrainLayer();
  private readonly ripples = new Ripples();
  private readonly foam = new Particles(this.isDry);
  private readonly under = new Pen();
  private readonly unitsLayer = new UnitsLayer(() => this.invalidate("ships"));
  private readonly units = this.unitsLayer.units;
  private readonly over = new Pen();
  private readonly missiles = new Graphics();
  private readonly debris = new Particles(this.isDry);
  private readonly labels = new Labels();
  private readonly world = new Container();
  /** All that turns when a deck is held still. */
  private readonly map = new Container();
  private readonly stage = new Container();
  private readonly qualityGauge = new QualityGauge();
  private readonly pointer: BoardPointer;
  private readonly autoCamera: AutoCamera;
  private readonly minimap: MinimapLoader;
  private readonly measureClearArea: () => Rect;
  private readonly renderer: CanvasRenderer;
  private readonly canvas: HTMLCanvasElement;

  private readonly layers: BoardLayer[] = [];
  private screen: Screen | null = null;
  private animator: Animator | null = null;
  private activeId: string | null = null;
  private nearestFoeId: string | null = null;
  private heldDeckId: string | null = null;
  private motionOn = true;
  private textScale: TextScale = { size: 1, density: 1 };
  private readonly stale = new Set<StalePart>();
  /** Measured only when the battle or the window changes, since asking for them at every frame would force a layout. */
  private clearArea: Rect = wholeWindow();
  private panels: readonly Rect[] = [];
  private restTimer: ReturnType<typeof setTimeout> | undefined;
  private frameRequested = false;
  private lastFrame: number | null = null;

  /** Canvas 2D, not WebGL: it is several times faster with no GPU and antialiases for free. */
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
      redraw: (ships) => (ships ? this.invalidate("ships") : this.invalidate()),
    });
    this.gestures$ = this.pointer.gestures$;
    const beside = (): Rect => this.minimap.beside(clearArea());
    this.camera = new Camera(canvas, beside, () => this.pointer.ownsPress);
    this.autoCamera = new AutoCamera(this.camera);
    this.minimap = new MinimapLoader(canvas, this.camera, () => this.invalidate());
    const { ripples, foam, under, unitsLayer: forces, over, missiles, debris } = this;
    this.world.addChild(ripples, foam, under, forces, over, missiles, debris, this.pointer.selectionBox);
    this.map.addChild(this.tiles, this.world);
    this.stage.addChild(this.map, this.labels);

    let k = 0;
    this.camera.viewport$.subscribe((viewport) => {
      if (viewport.k === k) this.invalidate("sight");
      else this.invalidate("ships", "markings");
      ({ k } = viewport);
    });
    fromEvent(window, "resize").subscribe(() => this.resize());
    fromEvent(matchMedia("(orientation: portrait)"), "change").subscribe(
      () => this.autoCamera.follows && this.revealTurn(),
    );
    merge(imageLoaded$, canvasRestored$, fromEvent(canvas, "contextrestored")).subscribe(() =>
      this.invalidate("ships"),
    );
    this.resize();
  }

  /** With motion off, the sea is still and orders take effect with no animation. */
  setMotion(moving: boolean): void {
    this.motionOn = this.autoCamera.smoothly = moving;
    this.invalidate();
  }

  /** Tints the GM's picture of the map wherever it does not count as open water. */
  tintTerrain(tinted: boolean): void {
    this.tiles.setTinted(tinted);
    this.invalidate();
  }

  /** Shows a screen. `fresh` is the entry that has just led to it, if that is to be played. */
  show(screen: Screen, fresh: TimelineEntry | null): void {
    const before = this.screen;
    const { battle } = screen;
    this.screen = screen;
    this.activeId = activeOnMap(battle)?.id ?? null;
    if (before?.marks !== screen.marks) this.nearestFoeId = (screen.marks.length > 0 && nearestFoe(battle)?.id) || null;
    if (before?.battle.wind !== battle.wind || before.battle.chart !== battle.chart) this.ripples.reset();
    const afresh = !before || before.battleKey !== screen.battleKey || before.battle.chart.scale !== battle.chart.scale;
    this.tiles.maskFog(fogToMask(screen));
    this.tiles.show(battle.chart, afresh);
    if (afresh) {
      this.camera.useScale(battle.chart.scale);
      this.units.show([]);
      this.animator = null;
    } else if (before.battle !== battle || (this.animator && !fresh)) {
      this.animator = null;
      this.missiles.clear();
      this.units.show(before.battle.units);
      if (!fresh) for (const spray of [this.foam, this.debris]) spray.removeAll();
      if (fresh && this.motionOn) this.animator = this.animatorFor(fresh, screen);
    }
    if (before?.battle !== battle) this.units.show(battle.units, this.animator?.animatedIds);
    if (before?.battle !== battle || before.stage !== screen.stage || before.subject !== screen.subject)
      this.invalidate("panels");
    this.minimap.show(screen);
    this.autoCamera.follow(screen, fresh);
    this.invalidate("ships", "markings");
    if (fresh && !this.animator) this.presented$.next();
  }

  /** Says whether the camera follows the action by itself, and which ship it holds still, bow to the right. */
  setCameraMode({ follows, deck }: { readonly follows: boolean; readonly deck: string | null }): void {
    this.autoCamera.follows = follows;
    this.heldDeckId = deck;
    this.invalidate("ships", "markings");
  }

  /** Adds a layer, under the ships and their markings or over them. */
  addLayer(layer: BoardLayer, depth: "under" | "over"): void {
    this.layers.push(layer);
    this.world.addChildAt(layer, this.world.getChildIndex(depth === "under" ? this.under : this.pointer.selectionBox));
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

  private animatorFor(entry: TimelineEntry, { battle }: Screen): Animator | null {
    const { units: fleet, foam, debris, missiles, labels } = this;
    const animator = new Animator(
      {
        units: fleet.byId,
        foam,
        debris,
        missiles,
        feetPerCell: battle.chart.scale,
        area: this.visibleArea(),
        k: this.camera.viewport.k,
        foot: 1 / this.effectScale(battle),
        showHpChange: ({ placement }, change) =>
          labels.showHpChange(placement, change, this.textScale, fleet.usesSymbols),
      },
      entry,
      battle.units,
    );
    return animator.isEmpty ? null : animator;
  }

  private visibleArea(): Rect {
    return areaUnder(this.camera.viewport, grown(rotatedBounds(wholeWindow(), this.map.rotation), OFFSCREEN_MARGIN));
  }

  /** Moves and turns the map under the deck that is held still, if one is. */
  private holdDeck(): Viewport {
    const [placement, middle] = [this.units.byId.get(this.heldDeckId ?? "")?.placement, centreOf(wholeWindow())];
    const angle = -(placement?.angle ?? 0);
    if (angle !== this.map.rotation) this.stale.add("sight");
    if (placement) this.camera.pin(placement, middle);
    this.map.pivot.copyFrom(middle);
    this.map.position.copyFrom(middle);
    this.map.rotation = angle;
    return angle ? { ...this.camera.viewport, rotation: { ...middle, angle } } : this.camera.viewport;
  }

  /** The feet to a cell by which effects are drawn. */
  private effectScale({ chart }: BattleView): number {
    return Math.min(chart.scale, this.camera.viewport.k / MIN_EFFECT_ZOOM);
  }

  private resize(): void {
    const { name, maxDensity: mostDensity } = this.qualityGauge.quality;
    const density = Math.min(devicePixelRatio, mostDensity);
    this.textScale = { size: parseFloat(getComputedStyle(this.canvas).fontSize) / 16, density };
    this.autoCamera.size = this.textScale.size;
    this.canvas.dataset.quality = name;
    this.renderer.resize(innerWidth, innerHeight, density);
    this.invalidate("ships", "panels");
  }

  private invalidate(...parts: readonly StalePart[]): void {
    for (const part of parts) this.stale.add(part);
    if (!this.frameRequested) requestAnimationFrame((now) => this.draw(now));
    this.frameRequested = true;
  }

  private draw(now: number): void {
    const gliding = this.camera.advance(now);
    this.frameRequested = false;
    if (!this.screen) return this.renderer.render(this.stage);
    const { battle } = this.screen;
    const { density } = this.textScale;
    const window = wholeWindow();

    this.animator?.advance(now);
    if (this.animator?.isEmpty) {
      this.animator = null;
      this.units.show(battle.units);
      this.stale.add("ships");
      this.presented$.next();
    }
    const upright = this.holdDeck();
    const [{ viewport }, angle] = [this.camera, this.map.rotation];
    const area = areaUnder(viewport, rotatedBounds(window, angle));
    this.refresh(this.screen);
    const ripples =
      this.motionOn && this.units.seen.length <= MAX_UNITS_FOR_RIPPLES ? this.qualityGauge.quality.ripples : 0;
    this.ripples.advance(now, battle, area, viewport.k, ripples);
    const aims = aimsShown(this.screen);
    const watched = [this.pointer.hoveredId, this.screen.selected, this.screen.preview?.order.at];
    const named = labelCandidates(this.units, [this.activeId, this.nearestFoeId, ...watched], aims);
    this.labels.arrange({
      // The ghost of a move must not be hidden by its own ship's label.
      units: [...named].filter(({ view }) => !this.unitsLayer.ghosts.byId.has(view.id)),
      aims,
      marks: isOnFoot(this.screen.marks) ? [] : this.screen.marks,
      captions: [...goalCaptions(battle), ...this.unitsLayer.zones.captions],
      active: this.activeId,
      foe: this.nearestFoeId,
      watched,
      clearArea: this.clearArea,
      panels: this.panels,
      viewport: upright,
      feetPerCell: battle.chart.scale,
      window: grown(window, OFFSCREEN_MARGIN),
      textScale: this.textScale,
    });
    const painting = this.tiles.advance(now, viewport, area, density);
    const frame = { now, screen: this.screen, area, viewport, angle, textScale: this.textScale };
    const busy = [
      ...this.layers.map((layer) => layer.advance(frame)),
      this.foam.advance(now, this.effectScale(battle)),
      this.debris.advance(now, this.effectScale(battle)),
      this.labels.advance(now, upright),
    ];
    this.world.position.set(viewport.x, viewport.y);
    this.world.scale.set(viewport.k);
    this.renderer.render(this.stage);

    if (this.lastFrame !== null && !painting && this.qualityGauge.record(now - this.lastFrame)) this.resize();
    const lively = gliding || painting || this.animator !== null || busy.includes(true);
    this.lastFrame = lively ? now : null;
    clearTimeout(this.restTimer);
    if (lively) this.invalidate();
    else if (ripples > 0) this.restTimer = setTimeout(() => this.invalidate(), REST_MS);
  }

  private refresh(screen: Screen): void {
    const { k } = this.camera.viewport;
    const pixel = this.textScale.size / k;
    if (this.animator) this.units.carryRiders();
    const laidOut = this.stale.delete("panels");
    if (laidOut) this.clearArea = this.measureClearArea();
    if (this.minimap.draw(this.clearArea) || laidOut)
      this.panels = [...document.querySelectorAll("main :is(.panel, .hint), .minimap")].map((panel) =>
        panel.getBoundingClientRect(),
      );
    if (!this.animator && this.stale.size === 0) return;
    if (this.stale.has("ships")) this.unitsLayer.showGhosts(screen, this.pointer.dragged);
    const sight = { area: this.visibleArea(), viewport: this.camera.viewport, textScale: this.textScale };
    this.unitsLayer.draw(screen, sight, this.stale.has("ships"));
    if (this.heldDeckId !== null || this.stale.has("ships")) this.units.keepCountersUpright(-this.map.rotation);
    if (this.stale.has("markings")) drawOrderOverlay(screen, this.under.reset(pixel), this.over.reset(pixel));
    this.stale.clear();
  }
}

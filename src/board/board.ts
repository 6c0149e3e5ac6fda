import { CanvasRenderer, Container, Graphics, Ticker } from "pixi.js";
import { fromEvent, merge, type Observable, Subject } from "rxjs";
import { arrivals$ } from "../art/album.ts";
import type { Entry } from "../battle/timeline.ts";
import type { Cell } from "../grid/facing.ts";
import { centreOf, grown, type Rect } from "../grid/rect.ts";
import type { BattleView } from "../view/battle-view.ts";
import type { Screen } from "../view/screen.ts";
import { Camera } from "./camera.ts";
import { restored$ } from "./canvas.ts";
import { SEA } from "./colours.ts";
import { actorOnMap, nearestFoe } from "./extent.ts";
import { Forces } from "./forces.ts";
import type { Gesture } from "./gestures.ts";
import { labelled, Labels } from "./labels.ts";
import { isDryAt } from "./land/lie.ts";
import type { Layer } from "./layer.ts";
import { areaUnder, type Lens, turnedBox } from "./lens.ts";
import { Lookout } from "./lookout.ts";
import { aimsShown, mark } from "./markings.ts";
import { Overview } from "./overview.ts";
import { Pen } from "./pen.ts";
import type { Lettering } from "./plates.ts";
import { Pointer } from "./pointer.ts";
import { QualityGauge } from "./quality.ts";
import { isOnFoot } from "./reach.ts";
import { Reel } from "./reel.ts";
import { fogToPaintOut } from "./sea/backdrop.ts";
import { Ripples } from "./sea/ripples.ts";
import { Tiles } from "./sea/tiles.ts";
import { Spray } from "./spray.ts";
import { goalCaptions } from "./zones.ts";

/** Beyond the window's edge, in pixels. */
const OFFSTAGE = 100;
/** Among more ships than this the water is still, so that nothing is drawn until something happens. */
const MOST_AMONG_RIPPLES = 1000;
/** With only the water moving, the board rests between frames: it spares a battery, and hears an order sooner. */
const REST_MS = 40;
/** Far out, splashes and missiles are drawn as if at this many pixels to a foot. */
const LEAST_EFFECT_ZOOM = 0.7;

type Part = "ships" | "sight" | "markings" | "panels";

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
  private readonly tiles = new Tiles();
  private readonly ripples = new Ripples();
  private readonly foam = new Spray(this.isDry);
  private readonly under = new Pen();
  private readonly forces = new Forces(() => this.touch("ships"));
  private readonly fleet = this.forces.fleet;
  private readonly over = new Pen();
  private readonly missiles = new Graphics();
  private readonly debris = new Spray(this.isDry);
  private readonly labels = new Labels();
  private readonly world = new Container();
  /** All that turns when a deck is held still. */
  private readonly map = new Container();
  private readonly stage = new Container();
  private readonly gauge = new QualityGauge();
  private readonly pointer: Pointer;
  private readonly lookout: Lookout;
  private readonly overview: Overview;
  private readonly measure: () => Rect;
  private readonly renderer: CanvasRenderer;
  private readonly canvas: HTMLCanvasElement;

  private readonly layers: Layer[] = [];
  private screen: Screen | null = null;
  private reel: Reel | null = null;
  private actor: string | null = null;
  private foe: string | null = null;
  private deck: string | null = null;
  private moving = true;
  private lettering: Lettering = { size: 1, density: 1 };
  private readonly stale = new Set<Part>();
  /** Measured only when the battle or the window changes, since asking for them at every frame would force a layout. */
  private clearing: Rect = wholeWindow();
  private panels: readonly Rect[] = [];
  private resting: ReturnType<typeof setTimeout> | undefined;
  private frameAskedFor = false;
  private lastFrame: number | null = null;

  /** Canvas 2D, not WebGL: it is several times faster with no GPU and antialiases for free. */
  static async on(canvas: HTMLCanvasElement, clearing: () => Rect): Promise<Board> {
    const renderer = new CanvasRenderer();
    await renderer.init({ canvas, background: SEA, skipExtensionImports: true, gcActive: false });
    // Pixi's housekeeping would otherwise wake the page at every frame.
    Ticker.system.stop();
    return new Board(renderer, canvas, clearing);
  }

  private constructor(renderer: CanvasRenderer, canvas: HTMLCanvasElement, clearing: () => Rect) {
    this.renderer = renderer;
    this.canvas = canvas;
    this.measure = clearing;
    this.pointer = new Pointer(canvas, {
      screen: () => this.screen,
      lens: () => this.camera.lens,
      labelAt: (pixel) => this.labels.at(pixel),
      redraw: (ships) => (ships ? this.touch("ships") : this.touch()),
    });
    this.gestures$ = this.pointer.gestures$;
    const beside = (): Rect => this.overview.beside(clearing());
    this.camera = new Camera(canvas, beside, () => this.pointer.gripped);
    this.lookout = new Lookout(this.camera);
    this.overview = new Overview(canvas, this.camera, () => this.touch());
    const { ripples, foam, under, forces, over, missiles, debris } = this;
    this.world.addChild(ripples, foam, under, forces, over, missiles, debris, this.pointer.lasso);
    this.map.addChild(this.tiles, this.world);
    this.stage.addChild(this.map, this.labels);

    let k = 0;
    this.camera.lens$.subscribe((lens) => {
      if (lens.k === k) this.touch("sight");
      else this.touch("ships", "markings");
      ({ k } = lens);
    });
    fromEvent(window, "resize").subscribe(() => this.resize());
    fromEvent(matchMedia("(orientation: portrait)"), "change").subscribe(
      () => this.lookout.follows && this.revealTurn(),
    );
    merge(arrivals$, restored$, fromEvent(canvas, "contextrestored")).subscribe(() => this.touch("ships"));
    this.resize();
  }

  /** With motion off, the sea is still and orders take effect with no animation. */
  setMotion(moving: boolean): void {
    this.moving = this.lookout.smoothly = moving;
    this.touch();
  }

  /** Tints the GM's picture of the map wherever it does not count as open water. */
  tintTerrain(tinted: boolean): void {
    this.tiles.useTints(tinted);
    this.touch();
  }

  /** Shows a screen. `fresh` is the entry that has just led to it, if that is to be played. */
  show(screen: Screen, fresh: Entry | null): void {
    const before = this.screen;
    const { battle } = screen;
    this.screen = screen;
    this.actor = actorOnMap(battle)?.id ?? null;
    if (before?.marks !== screen.marks) this.foe = (screen.marks.length > 0 && nearestFoe(battle)?.id) || null;
    if (before?.battle.wind !== battle.wind || before.battle.chart !== battle.chart) this.ripples.reset();
    const afresh = !before || before.opening !== screen.opening || before.battle.chart.scale !== battle.chart.scale;
    this.tiles.paintOut(fogToPaintOut(screen));
    this.tiles.show(battle.chart, afresh);
    if (afresh) {
      this.camera.useScale(battle.chart.scale);
      this.fleet.show([]);
      this.reel = null;
    } else if (before.battle !== battle || (this.reel && !fresh)) {
      this.reel = null;
      this.missiles.clear();
      this.fleet.show(before.battle.units);
      if (!fresh) for (const spray of [this.foam, this.debris]) spray.dry();
      if (fresh && this.moving) this.reel = this.reelFor(fresh, screen);
    }
    if (before?.battle !== battle) this.fleet.show(battle.units, this.reel?.cast);
    if (before?.battle !== battle || before.stage !== screen.stage || before.subject !== screen.subject)
      this.touch("panels");
    this.overview.show(screen);
    this.lookout.follow(screen, fresh);
    this.touch("ships", "markings");
    if (fresh && !this.reel) this.presented$.next();
  }

  /** Says whether the camera follows the action by itself, and which ship it holds still, bow to the right. */
  direct({ follows, deck }: { readonly follows: boolean; readonly deck: string | null }): void {
    this.lookout.follows = follows;
    this.deck = deck;
    this.touch("ships", "markings");
  }

  /** Adds a layer, under the ships and their markings or over them. */
  mount(layer: Layer, depth: "under" | "over"): void {
    this.layers.push(layer);
    this.world.addChildAt(layer, this.world.getChildIndex(depth === "under" ? this.under : this.pointer.lasso));
    this.touch();
  }

  /** Asks for a frame, on behalf of a layer. */
  redraw(): void {
    this.touch();
  }

  frameBattle(): void {
    if (this.screen) this.lookout.frameBattle(this.screen);
  }

  reveal(area: Rect): void {
    this.camera.reveal(area, this.moving);
  }

  revealTurn(): void {
    if (this.screen) this.lookout.revealTurn(this.screen);
  }

  private reelFor(entry: Entry, { battle }: Screen): Reel | null {
    const { fleet, foam, debris, missiles, labels } = this;
    const reel = new Reel(
      {
        ships: fleet.ships,
        foam,
        debris,
        missiles,
        feetPerCell: battle.chart.scale,
        area: this.areaInSight(),
        k: this.camera.lens.k,
        foot: 1 / this.effectScale(battle),
        announce: ({ bearing }, change) => labels.announce(bearing, change, this.lettering, fleet.far),
      },
      entry,
      battle.units,
    );
    return reel.isEmpty ? null : reel;
  }

  private areaInSight(): Rect {
    return areaUnder(this.camera.lens, grown(turnedBox(wholeWindow(), this.map.rotation), OFFSTAGE));
  }

  /** Moves and turns the map under the deck that is held still, if one is. */
  private holdDeck(): Lens {
    const [bearing, middle] = [this.fleet.ships.get(this.deck ?? "")?.bearing, centreOf(wholeWindow())];
    const angle = -(bearing?.angle ?? 0);
    if (angle !== this.map.rotation) this.stale.add("sight");
    if (bearing) this.camera.pin(bearing, middle);
    this.map.pivot.copyFrom(middle);
    this.map.position.copyFrom(middle);
    this.map.rotation = angle;
    return angle ? { ...this.camera.lens, turn: { ...middle, angle } } : this.camera.lens;
  }

  /** The feet to a cell by which effects are drawn. */
  private effectScale({ chart }: BattleView): number {
    return Math.min(chart.scale, this.camera.lens.k / LEAST_EFFECT_ZOOM);
  }

  private resize(): void {
    const { name, mostDensity } = this.gauge.quality;
    const density = Math.min(devicePixelRatio, mostDensity);
    this.lettering = { size: parseFloat(getComputedStyle(this.canvas).fontSize) / 16, density };
    this.lookout.size = this.lettering.size;
    this.canvas.dataset.quality = name;
    this.renderer.resize(innerWidth, innerHeight, density);
    this.touch("ships", "panels");
  }

  private touch(...parts: readonly Part[]): void {
    for (const part of parts) this.stale.add(part);
    if (!this.frameAskedFor) requestAnimationFrame((now) => this.draw(now));
    this.frameAskedFor = true;
  }

  private draw(now: number): void {
    const gliding = this.camera.advance(now);
    this.frameAskedFor = false;
    if (!this.screen) return this.renderer.render(this.stage);
    const { battle } = this.screen;
    const { density } = this.lettering;
    const window = wholeWindow();

    this.reel?.advance(now);
    if (this.reel?.isEmpty) {
      this.reel = null;
      this.fleet.show(battle.units);
      this.stale.add("ships");
      this.presented$.next();
    }
    const upright = this.holdDeck();
    const [{ lens }, angle] = [this.camera, this.map.rotation];
    const area = areaUnder(lens, turnedBox(window, angle));
    this.refresh(this.screen);
    const ripples = this.moving && this.fleet.seen.length <= MOST_AMONG_RIPPLES ? this.gauge.quality.ripples : 0;
    this.ripples.advance(now, battle, area, lens.k, ripples);
    const aims = aimsShown(this.screen);
    const watched = [this.pointer.pointed, this.screen.selected, this.screen.preview?.order.at];
    const named = labelled(this.fleet, [this.actor, this.foe, ...watched], aims);
    this.labels.arrange({
      // The ghost of a move must not be hidden by its own ship's label.
      ships: [...named].filter(({ view }) => !this.forces.ghosts.ships.has(view.id)),
      aims,
      marks: isOnFoot(this.screen.marks) ? [] : this.screen.marks,
      captions: [...goalCaptions(battle), ...this.forces.zones.captions],
      active: this.actor,
      foe: this.foe,
      watched,
      clearing: this.clearing,
      panels: this.panels,
      lens: upright,
      feetPerCell: battle.chart.scale,
      window: grown(window, OFFSTAGE),
      lettering: this.lettering,
    });
    const painting = this.tiles.advance(now, lens, area, density);
    const frame = { now, screen: this.screen, area, lens, angle, lettering: this.lettering };
    const busy = [
      ...this.layers.map((layer) => layer.advance(frame)),
      this.foam.advance(now, this.effectScale(battle)),
      this.debris.advance(now, this.effectScale(battle)),
      this.labels.advance(now, upright),
    ];
    this.world.position.set(lens.x, lens.y);
    this.world.scale.set(lens.k);
    this.renderer.render(this.stage);

    if (this.lastFrame !== null && !painting && this.gauge.record(now - this.lastFrame)) this.resize();
    const lively = gliding || painting || this.reel !== null || busy.includes(true);
    this.lastFrame = lively ? now : null;
    clearTimeout(this.resting);
    if (lively) this.touch();
    else if (ripples > 0) this.resting = setTimeout(() => this.touch(), REST_MS);
  }

  private refresh(screen: Screen): void {
    const { k } = this.camera.lens;
    const pixel = this.lettering.size / k;
    if (this.reel) this.fleet.carryRiders();
    const laidOut = this.stale.delete("panels");
    if (laidOut) this.clearing = this.measure();
    if (this.overview.draw(this.clearing) || laidOut)
      this.panels = [...document.querySelectorAll("main :is(.panel, .hint), .minimap")].map((panel) =>
        panel.getBoundingClientRect(),
      );
    if (!this.reel && this.stale.size === 0) return;
    if (this.stale.has("ships")) this.forces.showGhosts(screen, this.pointer.carried);
    const sight = { area: this.areaInSight(), lens: this.camera.lens, lettering: this.lettering };
    this.forces.draw(screen, sight, this.stale.has("ships"));
    if (this.deck !== null || this.stale.has("ships")) this.fleet.standUp(-this.map.rotation);
    if (this.stale.has("markings")) mark(screen, this.under.restart(pixel), this.over.restart(pixel));
    this.stale.clear();
  }
}

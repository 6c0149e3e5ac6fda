import { fromEvent, merge } from "rxjs";
import type { Board } from "../../../board/board.ts";
import type { Viewport } from "../../../board/camera/viewport.ts";
import { prefersMotion } from "../../../browser/preferences.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import { footprint } from "../../../grid/hull.ts";
import { grown, type Rect, scaled, square } from "../../../grid/rect.ts";
import { unitViewIn } from "../../../view/battle-view.ts";
import { DEFAULT_DISPLAY_SETTINGS, type DisplaySettings } from "../protocol/messages.ts";
import { officersArea } from "./officers-area.ts";

const DECK_MARGIN_FEET = 20;

/**
 * CSS pixels to an inch, on a screen with this diagonal. In full screen the window is measured, since that is right at
 * any browser zoom.
 */
function pixelsPerInch(diagonal: number): number {
  const { width, height } = document.fullscreenElement ? { width: innerWidth, height: innerHeight } : screen;
  return Math.hypot(width, height) / diagonal;
}

/** Moves the camera of the table's screen, in the mode that the GM has chosen. */
export class DisplayCamera {
  private settings = DEFAULT_DISPLAY_SETTINGS;
  private mirrored: Rect | null = null;
  private beforeOverview: Viewport | null = null;
  private aimKey = "";
  private readonly controller: BattleController;
  private readonly board: Board;

  constructor(controller: BattleController, board: Board, isDisplay: () => boolean) {
    this.controller = controller;
    this.board = board;
    // A phone has a camera of its own, which holds still under a finger.
    merge(fromEvent(window, "resize"), fromEvent(document, "fullscreenchange")).subscribe(
      () => isDisplay() && this.aim(),
    );
  }

  changeSettings(settings: DisplaySettings): void {
    const { camera } = this.board;
    const { beforeOverview } = this;
    const returning =
      beforeOverview &&
      !settings.overview &&
      JSON.stringify({ ...this.settings, overview: false }) === JSON.stringify(settings);
    this.beforeOverview = settings.overview ? (beforeOverview ?? camera.destination) : null;
    this.settings = settings;
    this.aim();
    if (returning && settings.camera === "follow") camera.moveTo(beforeOverview, true);
  }

  mirror(view: Rect): void {
    this.mirrored = view;
    if (!this.settings.overview) this.aim();
  }

  /** Called after each render. It aims again only if the battle, its scale, the deck's length or an officer's view has changed. */
  refresh(): void {
    const { battle } = this.controller.screen;
    const aimKey = [
      battle.name,
      battle.chart.scale,
      unitViewIn(battle, this.settings.deck)?.length,
      JSON.stringify(this.officersView()),
    ].join();
    if (aimKey !== this.aimKey) this.aim();
    this.aimKey = aimKey;
  }

  private officersView(): Rect | null {
    const { screen } = this.controller;
    const { camera, overview, inches } = this.settings;
    return camera === "follow" && !overview && !inches ? officersArea(screen) : null;
  }

  private aim(): void {
    const { board, settings } = this;
    const { camera, overview, inches } = settings;
    const { battle } = this.controller.screen;
    const { scale } = battle.chart;
    const deck = camera === "deck" && !overview ? unitViewIn(battle, settings.deck) : undefined;
    const view = camera === "locked" ? settings.view : camera === "mirror" ? this.mirrored : null;
    const window = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    board.camera.fixedZoom = inches && !overview ? pixelsPerInch(inches) : null;
    const sea = this.officersView();
    board.setCameraMode({ follows: !overview && !deck && !view && !sea, deck: deck?.id ?? null });
    if (overview) board.frameBattle();
    else if (deck) {
      const { x, y } = footprint(deck);
      board.camera.fill(
        grown(
          { ...square({ x, y }, deck.length), height: deck.beam },
          Math.max(DECK_MARGIN_FEET / scale, deck.length / 4),
        ),
        window,
      );
    } else if (view) board.camera.fill(scaled(view, 1, scale), window);
    else if (sea) board.camera.frame(sea, prefersMotion());
    else if (!this.beforeOverview) board.revealTurn();
  }
}

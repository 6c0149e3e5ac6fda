import { fromEvent, merge } from "rxjs";
import type { Board } from "../../../board/board.ts";
import type { Viewport } from "../../../board/camera/viewport.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import { footprint } from "../../../grid/hull.ts";
import { grown, type Rect, scaled, square } from "../../../grid/rect.ts";
import { unitViewIn } from "../../../view/battle-view.ts";
import { DEFAULT_DISPLAY_SETTINGS, type DisplaySettings } from "../protocol/messages.ts";

/** Around a deck that is held still, in feet. */
const SEA_ROOM = 20;

/** CSS pixels to an inch of a screen with this diagonal. A page that fills the screen is a measure that no zoom can spoil. */
function pixelsPerInch(diagonal: number): number {
  const { width, height } = document.fullscreenElement ? { width: innerWidth, height: innerHeight } : screen;
  return Math.hypot(width, height) / diagonal;
}

/** Works the camera of the table's screen, as the GM has set it. */
export class DisplayCamera {
  private staging = DEFAULT_DISPLAY_SETTINGS;
  private mirrored: Rect | null = null;
  /** Where the camera was before the overview. */
  private parked: Viewport | null = null;
  private subject = "";
  private readonly table: BattleController;
  private readonly board: Board;

  constructor(controller: BattleController, board: Board) {
    this.table = controller;
    this.board = board;
    merge(fromEvent(window, "resize"), fromEvent(document, "fullscreenchange")).subscribe(() => this.aim());
  }

  changeSettings(staging: DisplaySettings): void {
    const { camera } = this.board;
    const { parked } = this;
    const returning =
      parked && !staging.overview && JSON.stringify({ ...this.staging, overview: false }) === JSON.stringify(staging);
    this.parked = staging.overview ? (parked ?? camera.destination) : null;
    this.staging = staging;
    this.aim();
    if (returning && staging.camera === "follow") camera.moveTo(parked, true);
  }

  mirror(view: Rect): void {
    this.mirrored = view;
    if (!this.staging.overview) this.aim();
  }

  /** Called after each screen has been shown. Only a new scale or a new hull for the deck needs a new aim. */
  refresh(): void {
    const { battle } = this.table.screen;
    const subject = [battle.name, battle.chart.scale, unitViewIn(battle, this.staging.deck)?.length].join();
    if (subject !== this.subject) this.aim();
    this.subject = subject;
  }

  private aim(): void {
    const { board, staging } = this;
    const { camera, overview, inches } = staging;
    const { battle } = this.table.screen;
    const { scale } = battle.chart;
    const deck = camera === "deck" && !overview ? unitViewIn(battle, staging.deck) : undefined;
    const view = camera === "locked" ? staging.view : camera === "mirror" ? this.mirrored : null;
    const window = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    board.camera.fixedZoom = inches && !overview ? pixelsPerInch(inches) : null;
    board.setCameraMode({ follows: !overview && !deck && !view, deck: deck?.id ?? null });
    if (overview) board.frameBattle();
    else if (deck) {
      const { x, y } = footprint(deck);
      board.camera.fill(
        grown({ ...square({ x, y }, deck.length), height: deck.beam }, Math.max(SEA_ROOM / scale, deck.length / 4)),
        window,
      );
    } else if (view) board.camera.fill(scaled(view, 1, scale), window);
    else if (!this.parked) board.revealTurn();
  }
}

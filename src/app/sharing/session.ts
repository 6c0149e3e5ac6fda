import { BehaviorSubject, combineLatest, distinctUntilChanged, filter, map, merge } from "rxjs";
import { unitIn } from "../../battle/battle.ts";
import { asDrawn } from "../../battle/secrets.ts";
import { brushed } from "../../grid/brush.ts";
import type { Cell } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";
import type { Sharing, SharingControls } from "../../panels/players/sharing.ts";
import { Crier } from "../../players/crier.ts";
import {
  type Bulletin,
  type PictureRequest,
  type Sign,
  type Staging,
  stagingShape,
  USUAL_STAGING,
} from "../../players/messages.ts";
import type { Source } from "../../players/source.ts";
import type { Station } from "../../players/stations.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import type { Order } from "../../rules/orders.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { inFeet } from "../../view/ruler.ts";
import type { Stage } from "../../view/screen.ts";
import { TOOLS } from "../../view/tools.ts";
import { host$ } from "../host-connection.ts";
import { furnish, paced, signsMade } from "../pointing-out.ts";
import { recall } from "../preferences.ts";
import { newId } from "../storage.ts";
import type { Workplace } from "../workplace.ts";
import { Displays } from "./displays.ts";
import type { Guests } from "./guests.ts";
import { type TabSetting, tabSetting } from "./tab-setting.ts";
import { Veil } from "./veil.ts";

const BRUSH = { pixels: 44, dots: 2.5 };
/** In any other, the GM's page is in the middle of something that an order would break off. */
const OPEN_STAGES: readonly Stage[] = ["plotting", "aiming", "acting", "presenting", "boarding"];

export interface Tab {
  readonly id: string;
  /** Whether it is in player-safe mode. */
  readonly safe: TabSetting<boolean>;
}

/** Ties the GM's table to the players' screens. */
export class Session implements SharingControls {
  readonly sharing$: BehaviorSubject<Sharing>;
  private readonly tab: Tab;
  private readonly staging = tabSetting<Staging>("staging", stagingShape, USUAL_STAGING, ({ curtain }) => curtain);
  private readonly displays: Displays;
  private displaysAre = { watching: false, elsewhere: false };
  /** Whether the editor is open, and anyone has watched since it was opened. */
  private isWithholdingEdits = false;
  private readonly crier: Crier;
  private readonly furniture: ReturnType<typeof furnish>;
  private readonly page: Workplace;
  private guests: Guests | null = null;

  constructor(page: Workplace, tab: Tab) {
    const { table, board } = (this.page = page);
    this.tab = tab;
    const run = newId();
    this.displays = new Displays(() => this.source(), run);
    this.crier = new Crier(BOOKS, table.screen.timeline, this.staging.value, run, (bulletin) => {
      this.guests?.cry(bulletin);
      this.displays.tell(bulletin);
    });
    this.furniture = furnish(board);
    this.sharing$ = new BehaviorSubject(this.state());
    if (tab.safe.value) this.useSafeMode(true);
    this.serveDisplays();
    this.followTable();
    this.heedTools();
  }

  openDisplay(): void {
    open(`display/?tab=${this.tab.id}`, "_blank", "popup,noopener,width=1280,height=720");
  }

  stage(changes: Partial<Staging>): void {
    const view = changes.camera === "locked" ? this.view() : this.crier.staging.view;
    const staging = { ...this.crier.staging, ...changes, view };
    this.store(staging);
    this.crier.stage(staging);
    this.look();
    this.changed();
  }

  useSafeMode(on: boolean): void {
    const { table, show } = this.page;
    this.tab.safe.value = on;
    show({ dialog: null, notice: null });
    table.lookFrom(on ? new Veil(BOOKS, table.screen.timeline) : null);
  }

  post(token: string, station: Station | null): void {
    this.guests?.steward.post(token, station);
  }

  remove(token: string): void {
    this.guests?.steward.remove(token);
  }

  insist(): void {
    this.guests?.insist();
    for (const bulletin of this.crier.greeting(null)) this.displays.tell(bulletin, true);
  }

  async openDoors(): Promise<void> {
    const { Guests } = await import("./guests.ts");
    this.guests = new Guests(() => this.source(), {
      books: BOOKS,
      crier: this.crier,
      give: (order) => this.give(order),
      sign: (sign) => this.sign(sign),
      picture: (request) => this.picture(request),
      changed: () => this.changed(),
    });
    // A battle's id is known once it is saved, which the chrome then shows.
    merge(this.page.chrome$, this.sharing$).subscribe(() => this.guests?.noteSource());
    this.changed();
  }

  /** The next page cannot tell which edits the players have not seen, so it is to start behind the curtain. */
  private store(staging: Staging): void {
    this.staging.value = { ...staging, curtain: staging.curtain || this.isWithholdingEdits };
  }

  private withholdEdits(editing: boolean): void {
    const withholding = editing && (this.isWithholdingEdits || this.isWatched());
    if (withholding === this.isWithholdingEdits) return;
    this.isWithholdingEdits = withholding;
    this.store(this.crier.staging);
    this.guests?.noteSource();
  }

  private source(): Source {
    return { tab: this.tab.id, battle: recall("battle"), curtain: this.staging.value.curtain };
  }

  private serveDisplays(): void {
    const { displays, crier } = this;
    displays.requests$.subscribe((request) => {
      if (request.kind === "hello") for (const bulletin of crier.greeting(request.stamp)) displays.tell(bulletin);
      if (request.kind === "picture") void this.picture(request).then((picture) => displays.tell(picture));
    });
    merge(
      displays.watching$.pipe(map((watching) => ({ watching }))),
      displays.elsewhere$.pipe(map((elsewhere) => ({ elsewhere }))),
    ).subscribe((news) => {
      this.displaysAre = { ...this.displaysAre, ...news };
      this.changed();
    });
  }

  private give(order: Order): Refusal | null {
    const { table } = this.page;
    const { stage, watching, editing } = table.screen;
    if (watching || editing || !OPEN_STAGES.includes(stage)) return refuse("The GM is busy. Try again in a moment.");
    table.send({ type: "order", order }, { held: false });
    return table.screen.question ? refuse("The order is with the GM, for a roll or a ruling.") : table.screen.refusal;
  }

  private async picture(request: PictureRequest): Promise<Bulletin> {
    const { publicPiece } = await import("./public-pictures.ts");
    return publicPiece(this.crier.known?.battle, request);
  }

  private sign(sign: Sign): void {
    this.furniture.draw(sign);
    this.crier.sign(sign);
  }

  private followTable(): void {
    const { table, board, chrome$ } = this.page;
    table.timeline$.subscribe((timeline) => {
      // The GM may only be looking, or may have secrets still to mark.
      const isAnotherBattle = chrome$.value.inBattle && timeline.start !== table.screen.timeline.start;
      if (isAnotherBattle && this.isWatched()) this.stage({ curtain: true });
      this.crier.follow(timeline);
      this.guests?.steward.review();
    });
    table.screen$.subscribe(({ editing }) => this.crier.pause(editing));
    combineLatest([table.screen$, this.sharing$]).subscribe(([{ editing }]) => this.withholdEdits(editing));
    table.screen$
      .pipe(
        distinctUntilChanged((a, b) => a.choice?.id === b.choice?.id && a.preview?.order === b.preview?.order),
        paced(),
      )
      .subscribe(() => this.crier.plot(table.screen.choice?.id ?? null, table.screen.preview?.order ?? null));
    merge(
      board.camera.lens$,
      table.screen$.pipe(
        map(({ timeline }) => timeline),
        distinctUntilChanged(),
      ),
    )
      .pipe(paced())
      .subscribe(() => this.look());
  }

  private look(): void {
    const { selected, timeline } = this.page.table.screen;
    if (this.crier.staging.camera === "mirror")
      this.crier.look(this.view(), unitIn(timeline.battle, selected)?.id ?? null);
  }

  /** What the GM sees, in feet. */
  private view(): Rect {
    const { table, board } = this.page;
    return inFeet(table.screen.battle.chart, board.camera.inSight());
  }

  private heedTools(): void {
    const { table, board, controls } = this.page;
    signsMade(table, board).subscribe((sign) => this.sign(sign));
    board.gestures$
      .pipe(
        filter(
          () =>
            table.screen.tool === TOOLS.fog ||
            table.screen.tool === TOOLS.unfog ||
            this.furniture.signs.brushed.length > 0,
        ),
      )
      .subscribe((gesture) => {
        const blocks = gesture.kind === "stroke" ? this.underBrush(gesture.points) : [];
        const done = gesture.kind === "stroke" && gesture.done;
        this.furniture.signs.brushed = done ? [] : blocks;
        const { battle, tool } = table.screen;
        if (done)
          controls.give({
            do: "fog",
            areas: blocks.map((block) => asDrawn(battle.chart, block)),
            on: tool === TOOLS.fog,
          });
        if (gesture.kind !== "point") board.redraw();
      });
  }

  /** The brush keeps its size on screen, and covers whole cells of the chart as it was drawn. */
  private underBrush(points: readonly Cell[]): Rect[] {
    const { table, board } = this.page;
    const { scale, drawnAt } = table.screen.battle.chart;
    const radius = BRUSH.pixels / board.camera.lens.k;
    const least = Math.max(1, drawnAt / scale);
    return brushed(points, radius, least * 2 ** Math.max(0, Math.floor(Math.log2(radius / BRUSH.dots / least))));
  }

  private isWatched(): boolean {
    return this.displaysAre.watching || !!this.guests?.steward.guests.some(({ here }) => here);
  }

  private changed(): void {
    this.sharing$.next(this.state());
  }

  private state(): Sharing {
    const { guests } = this;
    return {
      staging: this.crier.staging,
      watched: this.isWatched(),
      displaysElsewhere: this.displaysAre.elsewhere,
      locked: host$.value === "locked",
      lan: guests && {
        reach: guests.reach$.value,
        addresses: guests.addresses,
        code: guests.steward.seating.code,
        guests: guests.steward.guests,
      },
    };
  }
}

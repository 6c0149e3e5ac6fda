import { BehaviorSubject, combineLatest, distinctUntilChanged, filter, map, merge } from "rxjs";
import { unitIn } from "../../../battle/battle.ts";
import { toDrawnScale } from "../../../battle/secrets.ts";
import { readPreference } from "../../../browser/preferences.ts";
import { newId } from "../../../browser/random-id.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import { blocksUnderBrush } from "../../../grid/brush.ts";
import type { Cell } from "../../../grid/facing.ts";
import type { Rect } from "../../../grid/rect.ts";
import { BOOKS } from "../../../rulebooks/registry.ts";
import type { Order } from "../../../rules/orders.ts";
import { type Refusal, refuse } from "../../../rules/refusal.ts";
import { host$ } from "../../../storage/host-connection.ts";
import { inFeet } from "../../../view/ruler.ts";
import type { Stage } from "../../../view/screen.ts";
import { TOOLS } from "../../../view/tools.ts";
import type { GmTab } from "../protocol/gm-tab.ts";
import {
  DEFAULT_DISPLAY_SETTINGS,
  type DisplaySettings,
  displaySettingsShape,
  type GmMessage,
  type PictureRequest,
  type PingOrRuler,
} from "../protocol/messages.ts";
import type { PlayerStation } from "../protocol/stations.ts";
import { mountSharedLayers, pingsAndRulers, throttlePointer } from "../shared/ping-and-ruler.ts";
import { Broadcaster } from "./broadcaster.ts";
import { LocalDisplays } from "./local-displays.ts";
import { PlayerSafeMode } from "./player-safe-mode.ts";
import type { RemoteDevices } from "./remote-devices.ts";
import type { SharingControls, SharingState } from "./sharing-state.ts";
import { tabSetting, type TabSetting } from "./tab-setting.ts";

const BRUSH = { pixels: 44, dots: 2.5 };
/** In any other, the GM's page is in the middle of something that an order would break off. */
const OPEN_STAGES: readonly Stage[] = ["plotting", "aiming", "acting", "presenting", "boarding"];

export interface SharingTab {
  readonly id: string;
  /** Whether it is in player-safe mode. */
  readonly safe: TabSetting<boolean>;
}

/** Ties the GM's table to the players' screens. */
export class SharingSession implements SharingControls {
  readonly sharing$: BehaviorSubject<SharingState>;
  private readonly tab: SharingTab;
  private readonly staging = tabSetting<DisplaySettings>(
    "staging",
    displaySettingsShape,
    DEFAULT_DISPLAY_SETTINGS,
    ({ curtain }) => curtain,
  );
  private readonly displays: LocalDisplays;
  private displaysAre = { watching: false, elsewhere: false };
  /** Whether the editor is open, and anyone has watched since it was opened. */
  private isWithholdingEdits = false;
  private readonly crier: Broadcaster;
  private readonly furniture: ReturnType<typeof mountSharedLayers>;
  private readonly page: AppContext;
  private guests: RemoteDevices | null = null;

  constructor(page: AppContext, tab: SharingTab) {
    const { controller, board } = (this.page = page);
    this.tab = tab;
    const run = newId();
    this.displays = new LocalDisplays(() => this.source(), run);
    this.crier = new Broadcaster(BOOKS, controller.screen.timeline, this.staging.value, run, (bulletin) => {
      this.guests?.broadcast(bulletin);
      this.displays.send(bulletin);
    });
    this.furniture = mountSharedLayers(board);
    this.sharing$ = new BehaviorSubject(this.state());
    if (tab.safe.value) this.useSafeMode(true);
    this.serveDisplays();
    this.followTable();
    this.heedTools();
  }

  openDisplay(): void {
    open(`display/?tab=${this.tab.id}`, "_blank", "popup,noopener,width=1280,height=720");
  }

  changeSettings(changes: Partial<DisplaySettings>): void {
    const view = changes.camera === "locked" ? this.view() : this.crier.settings.view;
    const staging = { ...this.crier.settings, ...changes, view };
    this.store(staging);
    this.crier.changeSettings(staging);
    this.look();
    this.changed();
  }

  useSafeMode(on: boolean): void {
    const { controller, updatePage: show } = this.page;
    this.tab.safe.value = on;
    show({ dialog: null, notice: null });
    controller.setViewFilter(on ? new PlayerSafeMode(BOOKS, controller.screen.timeline) : null);
  }

  assignStation(token: string, station: PlayerStation | null): void {
    this.guests?.seats.assign(token, station);
  }

  removeSeat(token: string): void {
    this.guests?.seats.remove(token);
  }

  takeOver(): void {
    this.guests?.takeOver();
    for (const bulletin of this.crier.catchUpMessages(null)) this.displays.send(bulletin, true);
  }

  async connectRelay(): Promise<void> {
    const { RemoteDevices } = await import("./remote-devices.ts");
    this.guests = new RemoteDevices(() => this.source(), {
      books: BOOKS,
      broadcaster: this.crier,
      give: (order) => this.give(order),
      showPingOrRuler: (sign) => this.sign(sign),
      picture: (request) => this.picture(request),
      changed: () => this.changed(),
    });
    // A battle's id is known once it is saved, which the chrome then shows.
    merge(this.page.pageState$, this.sharing$).subscribe(() => this.guests?.storeFollowedTab());
    this.changed();
  }

  /** The next page cannot tell which edits the players have not seen, so it is to start behind the curtain. */
  private store(staging: DisplaySettings): void {
    this.staging.value = { ...staging, curtain: staging.curtain || this.isWithholdingEdits };
  }

  private withholdEdits(editing: boolean): void {
    const withholding = editing && (this.isWithholdingEdits || this.isWatched());
    if (withholding === this.isWithholdingEdits) return;
    this.isWithholdingEdits = withholding;
    this.store(this.crier.settings);
    this.guests?.storeFollowedTab();
  }

  private source(): GmTab {
    return { tab: this.tab.id, battle: readPreference("battle"), curtain: this.staging.value.curtain };
  }

  private serveDisplays(): void {
    const { displays, crier: broadcaster } = this;
    displays.requests$.subscribe((request) => {
      if (request.kind === "hello")
        for (const bulletin of broadcaster.catchUpMessages(request.stamp)) displays.send(bulletin);
      if (request.kind === "picture") void this.picture(request).then((picture) => displays.send(picture));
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
    const { controller } = this.page;
    const { stage, watching, editing } = controller.screen;
    if (watching || editing || !OPEN_STAGES.includes(stage)) return refuse("The GM is busy. Try again in a moment.");
    controller.send({ type: "order", order }, { held: false });
    return controller.screen.question
      ? refuse("The order is with the GM, for a roll or a ruling.")
      : controller.screen.refusal;
  }

  private async picture(request: PictureRequest): Promise<GmMessage> {
    const { publicChunk: publicPiece } = await import("./public-pictures.ts");
    return publicPiece(this.crier.known?.battle, request);
  }

  private sign(sign: PingOrRuler): void {
    this.furniture.draw(sign);
    this.crier.sharePingOrRuler(sign);
  }

  private followTable(): void {
    const { controller, board, pageState$ } = this.page;
    controller.timeline$.subscribe((timeline) => {
      // The GM may only be looking, or may have secrets still to mark.
      const isAnotherBattle = pageState$.value.inBattle && timeline.start !== controller.screen.timeline.start;
      if (isAnotherBattle && this.isWatched()) this.changeSettings({ curtain: true });
      this.crier.follow(timeline);
      this.guests?.seats.clearStaleReady();
    });
    controller.screen$.subscribe(({ editing }) => this.crier.pause(editing));
    combineLatest([controller.screen$, this.sharing$]).subscribe(([{ editing }]) => this.withholdEdits(editing));
    controller.screen$
      .pipe(
        distinctUntilChanged((a, b) => a.choice?.id === b.choice?.id && a.preview?.order === b.preview?.order),
        throttlePointer(),
      )
      .subscribe(() =>
        this.crier.sharePreview(controller.screen.choice?.id ?? null, controller.screen.preview?.order ?? null),
      );
    merge(
      board.camera.viewport$,
      controller.screen$.pipe(
        map(({ timeline }) => timeline),
        distinctUntilChanged(),
      ),
    )
      .pipe(throttlePointer())
      .subscribe(() => this.look());
  }

  private look(): void {
    const { selected, timeline } = this.page.controller.screen;
    if (this.crier.settings.camera === "mirror")
      this.crier.shareCamera(this.view(), unitIn(timeline.battle, selected)?.id ?? null);
  }

  /** What the GM sees, in feet. */
  private view(): Rect {
    const { controller, board } = this.page;
    return inFeet(controller.screen.battle.chart, board.camera.visibleArea());
  }

  private heedTools(): void {
    const { controller, board, controls } = this.page;
    pingsAndRulers(controller, board).subscribe((sign) => this.sign(sign));
    board.gestures$
      .pipe(
        filter(
          () =>
            controller.screen.tool === TOOLS.fog ||
            controller.screen.tool === TOOLS.unfog ||
            this.furniture.signs.brushed.length > 0,
        ),
      )
      .subscribe((gesture) => {
        const blocks = gesture.kind === "stroke" ? this.underBrush(gesture.points) : [];
        const done = gesture.kind === "stroke" && gesture.done;
        this.furniture.signs.brushed = done ? [] : blocks;
        const { battle, tool } = controller.screen;
        if (done)
          controls.give({
            do: "fog",
            areas: blocks.map((block) => toDrawnScale(battle.chart, block)),
            on: tool === TOOLS.fog,
          });
        if (gesture.kind !== "point") board.redraw();
      });
  }

  /** The brush keeps its size on screen, and covers whole cells of the chart as it was drawn. */
  private underBrush(points: readonly Cell[]): Rect[] {
    const { controller, board } = this.page;
    const { scale, drawnAt } = controller.screen.battle.chart;
    const radius = BRUSH.pixels / board.camera.viewport.k;
    const least = Math.max(1, drawnAt / scale);
    return blocksUnderBrush(
      points,
      radius,
      least * 2 ** Math.max(0, Math.floor(Math.log2(radius / BRUSH.dots / least))),
    );
  }

  private isWatched(): boolean {
    return this.displaysAre.watching || !!this.guests?.seats.statuses.some(({ here }) => here);
  }

  private changed(): void {
    this.sharing$.next(this.state());
  }

  private state(): SharingState {
    const { guests } = this;
    return {
      settings: this.crier.settings,
      watched: this.isWatched(),
      displaysElsewhere: this.displaysAre.elsewhere,
      locked: host$.value === "locked",
      lan: guests && {
        status: guests.status$.value,
        addresses: guests.addresses,
        code: guests.seats.list.code,
        seats: guests.seats.statuses,
      },
    };
  }
}

import {
  asapScheduler,
  auditTime,
  BehaviorSubject,
  combineLatest,
  map,
  merge,
  pairwise,
  startWith,
  Subscription,
} from "rxjs";
import type { Battle } from "../../../battle/battle.ts";
import { readPreference } from "../../../browser/preferences.ts";
import { newId } from "../../../browser/random-id.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import { BOOKS } from "../../../rulebooks/registry.ts";
import { mountSharedLayers, pingsAndRulers } from "../common/ping-and-ruler.ts";
import { invitationText } from "../line/invitation.ts";
import type { GmTab } from "../protocol/gm-tab.ts";
import {
  DEFAULT_DISPLAY_SETTINGS,
  type DisplaySettings,
  displaySettingsShape,
  type GmMessage,
  type PictureRequest,
  type PingOrRuler,
} from "../protocol/messages.ts";
import { joinCodeOf } from "../protocol/room-id.ts";
import type { PlayerStation } from "../protocol/stations.ts";
import { Broadcaster } from "./broadcaster.ts";
import { handleFogBrush } from "./fog-brush.ts";
import { givePlayerOrder } from "./give-player-order.ts";
import type { RelayPlace } from "./invite/inviter.ts";
import { LocalDisplays } from "./local-displays.ts";
import { PlayerQuestions } from "./player-questions.ts";
import { PlayerSafeMode } from "./player-safe-mode.ts";
import type { RemoteDevices } from "./remote-devices.ts";
import { gmView, shareCamera, shareGmView } from "./share-gm-view.ts";
import type { SharingControls, SharingState } from "./sharing-state.ts";
import { tabSetting, type TabSetting } from "./tab-setting.ts";

const loadCompanySharing = (): Promise<typeof import("./share-company.ts")> => import("./share-company.ts");

export interface SharingTab {
  readonly id: string;
  /** Whether it is in player-safe mode. */
  readonly safe: TabSetting<boolean>;
}

/** Connects the GM's battle to the players' screens: displays in this browser, and phones and TVs on the network. */
export class SharingSession implements SharingControls {
  readonly sharing$: BehaviorSubject<SharingState>;
  private readonly tab: SharingTab;
  private readonly storedSettings = tabSetting<DisplaySettings>(
    "displaySettings",
    displaySettingsShape,
    DEFAULT_DISPLAY_SETTINGS,
    ({ curtain }) => curtain,
  );
  private readonly displays: LocalDisplays;
  private displayStatus = { watching: false, elsewhere: false };
  /** Whether the editor is open, and anyone has watched since it was opened. */
  private isWithholdingEdits = false;
  private readonly broadcaster: Broadcaster;
  private readonly layers: ReturnType<typeof mountSharedLayers>;
  private readonly app: AppContext;
  private remoteDevices: RemoteDevices | null = null;
  /** Ends the present connection to a relay. */
  private relayUse = new Subscription();

  constructor(app: AppContext, tab: SharingTab) {
    const { controller, board } = (this.app = app);
    this.tab = tab;
    const pageLoad = newId();
    this.displays = new LocalDisplays(() => this.gmTab(), pageLoad);
    this.broadcaster = new Broadcaster(
      BOOKS,
      controller.screen.timeline,
      this.storedSettings.value,
      pageLoad,
      (message) => {
        this.remoteDevices?.broadcast(message);
        this.displays.send(message);
      },
    );
    this.layers = mountSharedLayers(board);
    this.sharing$ = new BehaviorSubject(this.state());
    if (tab.safe.value) this.useSafeMode(true);
    this.serveDisplays();
    this.followBattle();
    shareGmView(app, this.broadcaster);
    void loadCompanySharing().then(({ shareCompany }) => shareCompany(app, this.broadcaster, this));
    pingsAndRulers(controller, board).subscribe((pingOrRuler) => this.showPingOrRuler(pingOrRuler));
    handleFogBrush(app, this.layers.overlay);
  }

  openDisplay(): void {
    open(`display/?tab=${this.tab.id}`, "_blank", "popup,noopener,width=1280,height=720");
  }

  changeSettings(changes: Partial<DisplaySettings>): void {
    const view = changes.camera === "locked" ? gmView(this.app) : this.broadcaster.settings.view;
    const settings = { ...this.broadcaster.settings, ...changes, view };
    this.store(settings);
    this.broadcaster.changeSettings(settings);
    shareCamera(this.app, this.broadcaster);
    this.changed();
  }

  useSafeMode(on: boolean): void {
    const { controller, updatePage } = this.app;
    this.tab.safe.value = on;
    updatePage({ dialog: null, notice: null });
    controller.setViewFilter(on ? new PlayerSafeMode(BOOKS, controller.screen.timeline) : null);
  }

  assignStation(token: string, station: PlayerStation | null): void {
    this.remoteDevices?.seats.assign(token, station);
  }

  removeSeat(token: string): void {
    this.remoteDevices?.seats.remove(token);
  }

  answerWaiting(id: string, letIn: boolean): void {
    this.remoteDevices?.answerWaiting(id, letIn);
  }

  giveSeatBack(token: string): void {
    this.remoteDevices?.giveSeatBack(token);
  }

  takeOver(): void {
    this.remoteDevices?.takeOver();
    for (const message of this.broadcaster.catchUpMessages(null)) this.displays.send(message, true);
  }

  /** Leaves the present relay, and connects to the one at `place`. */
  async connectRelay(place: RelayPlace | null): Promise<void> {
    if (!place && !this.remoteDevices) return;
    const { RemoteDevices } = await import("./remote-devices.ts");
    this.relayUse.unsubscribe();
    this.remoteDevices?.close();
    const questions = new PlayerQuestions(this.app.controller, this.broadcaster);
    this.remoteDevices =
      place &&
      new RemoteDevices(place, () => this.gmTab(), {
        books: BOOKS,
        broadcaster: this.broadcaster,
        give: (order) => givePlayerOrder(this.app.controller, order),
        reply: (character, reply) => questions.reply(character, reply),
        spendHitDie: (character, request) =>
          void loadCompanySharing().then(({ spendPlayersHitDie }) => spendPlayersHitDie(character, request)),
        showPingOrRuler: (pingOrRuler) => this.showPingOrRuler(pingOrRuler),
        picture: (request) => this.picture(request),
        changed: () => this.changed(),
      });
    // It may send the battle an event, which must wait until every listener has had the present screen.
    this.relayUse = merge(this.app.controller.screen$, this.sharing$)
      .pipe(auditTime(0, asapScheduler))
      .subscribe(() => questions.update(this.remoteDevices?.seats.statuses ?? []));
    // A battle has an id only once it is saved, and the page's state changes then.
    this.relayUse.add(
      merge(this.app.pageState$, this.sharing$).subscribe(() => this.remoteDevices?.storeFollowedTab()),
    );
    this.changed();
  }

  /**
   * After a reload, the page cannot tell which edits the players have not seen, so it must start behind the curtain.
   */
  private store(settings: DisplaySettings): void {
    this.storedSettings.value = { ...settings, curtain: settings.curtain || this.isWithholdingEdits };
  }

  private withholdEdits(editing: boolean): void {
    const withholding = editing && (this.isWithholdingEdits || this.isWatched());
    if (withholding === this.isWithholdingEdits) return;
    this.isWithholdingEdits = withholding;
    this.store(this.broadcaster.settings);
    this.remoteDevices?.storeFollowedTab();
  }

  private gmTab(): GmTab {
    return { tab: this.tab.id, battle: readPreference("openBattleId"), curtain: this.storedSettings.value.curtain };
  }

  private serveDisplays(): void {
    const { displays, broadcaster } = this;
    displays.requests$.subscribe((request) => {
      if (request.kind === "hello")
        for (const message of broadcaster.catchUpMessages(request.version)) displays.send(message);
      if (request.kind === "company") displays.send(broadcaster.companyMessage);
      if (request.kind === "picture") void this.picture(request).then((picture) => displays.send(picture));
    });
    merge(
      displays.watching$.pipe(map((watching) => ({ watching }))),
      displays.elsewhere$.pipe(map((elsewhere) => ({ elsewhere }))),
    ).subscribe((changes) => {
      this.displayStatus = { ...this.displayStatus, ...changes };
      this.changed();
    });
  }

  private async picture(request: PictureRequest): Promise<GmMessage> {
    const { publicChunk } = await import("./public-pictures.ts");
    const { known, companyMessage } = this.broadcaster;
    return publicChunk(known?.battle, request, companyMessage.company?.voyage?.chart.picture);
  }

  private showPingOrRuler(pingOrRuler: PingOrRuler): void {
    this.layers.draw(pingOrRuler);
    this.broadcaster.sharePingOrRuler(pingOrRuler);
  }

  private followBattle(): void {
    const { controller, pageState$ } = this.app;
    controller.timeline$.subscribe((timeline) => {
      // The GM may only be browsing the other battle, or may not have hidden its secrets yet.
      const isAnotherBattle = pageState$.value.inBattle && timeline.start !== controller.screen.timeline.start;
      if (isAnotherBattle && this.isWatched()) this.changeSettings({ curtain: true });
      this.broadcaster.follow(timeline);
      this.remoteDevices?.seats.clearStaleReady();
    });
    controller.timeline$.pipe(startWith(controller.screen.timeline), pairwise()).subscribe(([before, { battle }]) => {
      if (before.battle.company !== battle.company) void this.followCompany(before.battle, battle);
    });
    controller.screen$.subscribe(({ editing }) => this.broadcaster.pause(editing));
    combineLatest([controller.screen$, this.sharing$]).subscribe(([{ editing }]) => this.withholdEdits(editing));
  }

  private async followCompany(before: Battle, battle: Battle): Promise<void> {
    const seats = this.remoteDevices?.seats;
    if (seats?.list.seats.length) await (await import("./company-seats.ts")).followCompany(seats, before, battle);
  }

  private isWatched(): boolean {
    return this.displayStatus.watching || !!this.remoteDevices?.seats.statuses.some(({ here }) => here);
  }

  private changed(): void {
    this.sharing$.next(this.state());
  }

  private state(): SharingState {
    const { remoteDevices } = this;
    return {
      settings: this.broadcaster.settings,
      watched: this.isWatched(),
      displaysElsewhere: this.displayStatus.elsewhere,
      room: remoteDevices && {
        status: remoteDevices.status$.value,
        invitation: invitationText(remoteDevices.invitation),
        code: joinCodeOf(remoteDevices.invitation.room),
        waiting: remoteDevices.waiting,
        seats: remoteDevices.seats.statuses,
      },
    };
  }
}

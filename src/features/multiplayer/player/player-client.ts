import { BehaviorSubject, combineLatest, distinctUntilChanged, filter, map, Subscription } from "rxjs";
import * as z from "zod/mini";
import type { Board } from "../../../board/board.ts";
import { readJsonPreference, readPreference, writePreference } from "../../../browser/preferences.ts";
import { newId } from "../../../browser/random-id.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import { hasHostMetaTag } from "../../../storage/host-connection.ts";
import { DEFAULT_DISPLAY_SETTINGS, type GmMessage, type PlayerMessage } from "../protocol/messages.ts";
import { tokenFor } from "../protocol/seat-list.ts";
import { activeStation } from "../protocol/stations.ts";
import { mountSharedLayers, pingsAndRulers, throttlePointer } from "../shared/ping-and-ruler.ts";
import type { ClientControls, ClientState, JoinDetails } from "./client-state.ts";
import type { GmConnection } from "./connection.ts";
import { DeltaReceiver } from "./delta-receiver.ts";
import { DisplayCamera } from "./display-camera.ts";
import { localConnection } from "./local-connection.ts";
import { NOT_CONNECTED, OrderProxy } from "./order-proxy.ts";
import { RemotePictures } from "./remote-pictures.ts";
import { playTurnChime } from "./turn-chime.ts";

const joiningShape = z.object({ name: z.string(), code: z.string(), display: z.boolean() });

/** One players' screen: how it joins, and what it does with each bulletin. */
export class PlayerClient implements ClientControls {
  readonly state$: BehaviorSubject<ClientState>;
  /** What the form at the door starts with. */
  joinDetails: JoinDetails;
  readonly stopDisplaying: ClientControls["stopDisplaying"];
  private link: GmConnection | null = null;
  private listening = new Subscription();
  private readonly receiver: DeltaReceiver;
  private readonly outpost: OrderProxy;
  private readonly director: DisplayCamera;
  private readonly pictures: RemotePictures;
  private readonly drawSign: ReturnType<typeof mountSharedLayers>["draw"];
  private readonly table: BattleController;

  constructor(controller: BattleController, board: Board) {
    const [code, display] = [location.hash.slice(1), !location.pathname.endsWith("/join")];
    const stored = readJsonPreference("joining", joiningShape);
    this.table = controller;
    this.joinDetails = {
      name: stored?.name ?? "",
      code: code || (stored?.code ?? ""),
      display: display || (!code && !!stored?.display),
    };
    this.stopDisplaying = display ? null : () => this.backToDoor();
    this.state$ = new BehaviorSubject<ClientState>({
      status: "outside",
      display: this.joinDetails.display,
      settings: DEFAULT_DISPLAY_SETTINGS,
      inBattle: false,
      seat: null,
      pixelsPerFoot: 1,
    });
    this.receiver = new DeltaReceiver(controller);
    this.outpost = new OrderProxy(this.receiver, this.state$.value, (request) => this.ask(request));
    this.director = new DisplayCamera(controller, board);
    this.pictures = new RemotePictures(controller, (request) => this.ask(request));
    this.drawSign = mountSharedLayers(board).draw;
    controller.setViewFilter(this.outpost);
    this.state$.subscribe((audience) => this.outpost.update(audience) && controller.take({ gun: null }));
    this.speak(board);
    const tab = new URLSearchParams(location.search).get("tab") ?? undefined;
    const isInGmsBrowser = display && (tab !== undefined || readPreference("key") !== null || !hasHostMetaTag("lan"));
    if (!code && isInGmsBrowser) this.listen(localConnection(tab, () => this.receiver.latest?.version ?? null));
    else if (this.joinDetails.code && (this.joinDetails.display || this.joinDetails.name)) this.join(this.joinDetails);
  }

  update(changes: Partial<ClientState>): void {
    this.state$.next({ ...this.state$.value, ...changes });
  }

  join(joining: JoinDetails): void {
    const secret = readPreference("token") ?? `${newId()}-${newId()}`.slice(0, 60);
    writePreference("token", secret);
    writePreference("joining", JSON.stringify((this.joinDetails = joining)));
    this.update({ display: joining.display, status: "calling" });
    const knock = {
      ...joining,
      name: joining.display ? "" : joining.name,
      token: tokenFor(secret, joining.display),
    };
    void import("./relay-connection.ts").then(({ relayConnection: relayLink }) => this.listen(relayLink(knock)));
  }

  setReady(on: boolean): void {
    this.ask({ kind: "ready", on });
  }

  private backToDoor(): void {
    writePreference("joining", JSON.stringify({ ...this.joinDetails, name: "", display: false }));
    location.reload();
  }

  private ask(request: PlayerMessage): void {
    this.link?.send(request);
  }

  private greet(): void {
    this.ask({ kind: "hello", stamp: this.receiver.latest?.version ?? null });
  }

  private listen(link: GmConnection): void {
    this.listening.unsubscribe();
    this.link = link;
    this.listening = link.messages$.subscribe((bulletin) => this.heed(bulletin));
    this.listening.add(
      link.status$.subscribe((standing) => {
        this.update({ status: standing });
        if (standing !== "in") return;
        if (this.table.screen.refusal === NOT_CONNECTED) this.table.send({ type: "back-out" });
        this.greet();
        this.pictures.retry();
      }),
    );
  }

  private speak(board: Board): void {
    const { table: controller } = this;
    pingsAndRulers(controller, board).subscribe((sign) =>
      this.ask(sign.kind === "ruler" ? { kind: "ruler", ends: sign.ends && [...sign.ends] } : sign),
    );
    controller.screen$
      .pipe(
        map(({ choice, preview }) => ({ choice: choice?.id ?? null, order: preview?.order ?? null })),
        distinctUntilChanged((a, b) => a.choice === b.choice && a.order === b.order),
        filter(() => !this.state$.value.display && controller.screen.turn !== null),
        throttlePointer(),
      )
      .subscribe((plot) => this.ask({ kind: "plot", ...plot }));
    controller.screen$.subscribe(() => this.state$.value.display && queueMicrotask(() => this.director.refresh()));
    combineLatest([controller.screen$, this.state$])
      .pipe(
        map(
          ([
            {
              scene: { battle },
            },
            { seat },
          ]) => (activeStation(battle, seat?.station ?? null) ? `${battle.round} ${battle.active}` : null),
        ),
        distinctUntilChanged(),
      )
      .subscribe((turn) => {
        document.title = turn ? "Your turn · Weathergage" : "Weathergage";
        if (turn) playTurnChime();
      });
  }

  private heed(bulletin: GmMessage): void {
    const { table: controller, receiver, director } = this;
    const { display, settings: staging, inBattle } = this.state$.value;
    switch (bulletin.kind) {
      case "dispatch":
        if (!receiver.receive(bulletin.stamp, bulletin.dispatch)) this.greet();
        else if (!inBattle) {
          this.update({ inBattle: true });
          this.pictures.retry();
        }
        return;
      case "staging":
        if (JSON.stringify(staging) === JSON.stringify(bulletin.staging)) return;
        if (bulletin.staging.curtain) receiver.forget();
        this.update({ settings: bulletin.staging, inBattle: receiver.latest !== null });
        return display ? director.changeSettings(bulletin.staging) : undefined;
      case "look":
        return director.mirror(bulletin.view);
      case "plot":
        if (bulletin.choice) controller.send({ type: "choose", choice: bulletin.choice });
        return controller.send({ type: "preview", order: bulletin.order });
      case "picture":
        return this.pictures.receive(bulletin);
      case "seat":
        return this.update({ seat: bulletin });
      case "answer": {
        const event = this.outpost.answered(bulletin.id, bulletin.refusal);
        return event ? controller.send(event) : undefined;
      }
      case "ping":
      case "ruler":
        return this.drawSign(bulletin);
    }
  }
}

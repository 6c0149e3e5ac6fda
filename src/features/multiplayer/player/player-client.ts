import { BehaviorSubject, distinctUntilChanged, filter, fromEvent, map, merge, Subscription } from "rxjs";
import * as z from "zod/mini";
import type { Board } from "../../../board/board.ts";
import { readJsonPreference, readPreference, writePreference } from "../../../browser/preferences.ts";
import { newId } from "../../../browser/random-id.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import type { UnitOrder } from "../../../rules/orders.ts";
import { hasHostMetaTag } from "../../../storage/host-connection.ts";
import type { Screen } from "../../../view/screen.ts";
import { mountSharedLayers, pingsAndRulers, throttlePointer } from "../common/ping-and-ruler.ts";
import { alertPlayer } from "../phone/alerts.ts";
import { newsAfter } from "../phone/news-after.ts";
import {
  DEFAULT_DISPLAY_SETTINGS,
  type GmMessage,
  type OpenQuestion,
  type PlayerMessage,
  type PlayerPreferences,
  type ReplyMessage,
} from "../protocol/messages.ts";
import type { ClientControls, ClientState, JoinDetails } from "./client-state.ts";
import type { GmConnection } from "./connection.ts";
import { DeltaReceiver } from "./delta-receiver.ts";
import { DisplayCamera } from "./display-camera.ts";
import { localConnection } from "./local-connection.ts";
import { NOT_CONNECTED, OrderProxy } from "./order-proxy.ts";
import { RemotePictures } from "./remote-pictures.ts";

const joinDetailsShape = z.object({ name: z.string(), code: z.string(), display: z.boolean() });

/** What the player is about to do: the action in hand, as it is aimed now, or else the order that is previewed. */
function orderInView({ tool, scene, preview }: Screen): UnitOrder | null {
  const aimed = tool.kind === "usingAction" && tool.respond(scene, tool.draft, { type: "confirm" });
  return aimed && "do" in aimed ? aimed : (preview?.order ?? null);
}

/** One players' screen: how it joins, and what it does with each message from the GM's page. */
export class PlayerClient implements ClientControls {
  readonly state$: BehaviorSubject<ClientState>;
  /** What the join form starts with. */
  joinDetails: JoinDetails;
  readonly stopDisplaying: ClientControls["stopDisplaying"];
  private connection: GmConnection | null = null;
  private subscription = new Subscription();
  private readonly receiver: DeltaReceiver;
  private readonly proxy: OrderProxy;
  private readonly camera: DisplayCamera;
  private readonly pictures: RemotePictures;
  private readonly drawPingOrRuler: ReturnType<typeof mountSharedLayers>["draw"];
  private readonly controller: BattleController;

  constructor(controller: BattleController, board: Board) {
    const [code, display] = [location.hash.slice(1), !location.pathname.endsWith("/join")];
    const stored = readJsonPreference("joinDetails", joinDetailsShape);
    this.controller = controller;
    this.joinDetails = {
      name: stored?.name ?? "",
      code: code || (stored?.code ?? ""),
      display: display || (!code && !!stored?.display),
    };
    this.stopDisplaying = display ? null : () => this.backToJoinForm();
    this.state$ = new BehaviorSubject<ClientState>({
      status: "not-joined",
      isSlow: false,
      checkNumber: "",
      display: this.joinDetails.display,
      settings: DEFAULT_DISPLAY_SETTINGS,
      inBattle: false,
      company: null,
      isCompanyOnScreen: false,
      seat: null,
      question: null,
      news: [],
      pixelsPerFoot: 1,
    });
    this.receiver = new DeltaReceiver(controller);
    this.proxy = new OrderProxy(this.receiver, this.state$.value, (request) => this.send(request));
    this.camera = new DisplayCamera(controller, board, () => this.state$.value.display);
    this.pictures = new RemotePictures(controller, (request) => this.send(request));
    this.drawPingOrRuler = mountSharedLayers(board).draw;
    controller.setViewFilter(this.proxy);
    this.state$.subscribe((state) => this.proxy.update(state) && controller.select({ weaponChoice: null }));
    this.sendPointing(board);
    controller.screen$.subscribe(() => this.state$.value.display && queueMicrotask(() => this.camera.refresh()));
    alertPlayer(controller.screen$, this.state$);
    merge(fromEvent(window, "pointerup"), fromEvent(window, "keyup"))
      .pipe(filter(() => this.state$.value.news.length > 0))
      .subscribe(() => this.update({ news: [] }));
    const tab = new URLSearchParams(location.search).get("tab") ?? undefined;
    const isInGmsBrowser = display && (tab !== undefined || readPreference("gmKey") !== null || !hasHostMetaTag("lan"));
    if (!code && isInGmsBrowser) this.connect(localConnection(tab, () => this.receiver.latest?.version ?? null));
    else if (this.joinDetails.code && (this.joinDetails.display || this.joinDetails.name)) this.join(this.joinDetails);
  }

  update(changes: Partial<ClientState>): void {
    this.state$.next({ ...this.state$.value, ...changes });
  }

  join(details: JoinDetails): void {
    const deviceToken = readPreference("deviceToken") ?? `${newId()}-${newId()}`.slice(0, 60);
    writePreference("deviceToken", deviceToken);
    this.remember(details);
    this.update({ display: details.display, status: "connecting" });
    void import("./relay-connection.ts").then(({ RelayConnection }) => {
      const site = new URL(location.pathname.endsWith("/display/") ? ".." : ".", location.href).href;
      const connection = new RelayConnection(site, details, deviceToken);
      connection.invitation$.subscribe((code) => this.remember({ ...details, code }));
      connection.checkNumber$.subscribe((checkNumber) => this.update({ checkNumber }));
      connection.isSlow$.subscribe((isSlow) => this.update({ isSlow }));
      this.connect(connection);
    });
  }

  setReady(on: boolean): void {
    this.send({ kind: "ready", on });
  }

  takeCharacter(unit: string | null): void {
    this.send({ kind: "take-character", unit });
  }

  spendHitDie(left: number, face?: number): void {
    this.send({ kind: "hit-die", left, face });
  }

  changePreferences(changes: Partial<PlayerPreferences>): void {
    const { seat } = this.state$.value;
    if (seat) this.send({ kind: "preferences", preferences: { ...seat.preferences, ...changes } });
  }

  reply({ id }: OpenQuestion, answer: ReplyMessage["answer"]): void {
    this.send({ kind: "reply", question: id, answer });
  }

  private remember(details: JoinDetails): void {
    writePreference("joinDetails", JSON.stringify((this.joinDetails = details)));
  }

  private backToJoinForm(): void {
    this.remember({ ...this.joinDetails, name: "", display: false });
    location.reload();
  }

  private send(request: PlayerMessage): void {
    this.connection?.send(request);
  }

  private requestCatchUp(): void {
    this.send({ kind: "hello", version: this.receiver.latest?.version ?? null });
  }

  private connect(connection: GmConnection): void {
    this.subscription.unsubscribe();
    this.connection = connection;
    this.subscription = connection.messages$.subscribe((message) => this.receive(message));
    this.subscription.add(
      connection.status$.subscribe((status) => {
        // With no line to the GM, a question can only be answered there. It is sent again if it is still open.
        this.update({ status, ...(status !== "connected" && { question: null }) });
        if (status !== "connected") return;
        if (this.controller.screen.refusal === NOT_CONNECTED) this.controller.send({ type: "back-out" });
        this.requestCatchUp();
        this.send({ kind: "company" });
        this.pictures.retry();
      }),
    );
  }

  /** Sends this player's pings, rulers and previews, for the other screens to show. */
  private sendPointing(board: Board): void {
    const { controller } = this;
    pingsAndRulers(controller, board).subscribe((pingOrRuler) =>
      this.send(
        pingOrRuler.kind === "ruler" ? { kind: "ruler", ends: pingOrRuler.ends && [...pingOrRuler.ends] } : pingOrRuler,
      ),
    );
    controller.screen$
      .pipe(
        map((screen) => ({ choice: screen.choice?.id ?? null, order: orderInView(screen) })),
        distinctUntilChanged((a, b) => a.choice === b.choice && a.order === b.order),
        filter(() => !this.state$.value.display && controller.screen.turn !== null),
        throttlePointer(),
      )
      .subscribe((preview) => this.send({ kind: "preview", ...preview }));
  }

  private receive(message: GmMessage): void {
    const { controller, receiver, camera } = this;
    const { display, settings, inBattle } = this.state$.value;
    switch (message.kind) {
      case "delta": {
        const news = newsAfter(this.state$.value, receiver.latest?.known, message.delta);
        if (news !== this.state$.value.news) this.update({ news });
        if (!receiver.receive(message.version, message.delta)) this.requestCatchUp();
        else if (!inBattle) {
          this.update({ inBattle: true });
          this.pictures.retry();
        }
        return;
      }
      case "company":
        return this.update({ company: message.company, isCompanyOnScreen: message.isOnScreen });
      case "question":
        return this.update({ question: message.question });
      case "settings":
        if (JSON.stringify(settings) === JSON.stringify(message.settings)) return;
        if (message.settings.curtain) receiver.forget();
        this.update({ settings: message.settings, inBattle: receiver.latest !== null });
        return display ? camera.changeSettings(message.settings) : undefined;
      case "camera":
        return camera.mirror(message.view);
      case "preview":
        if (message.choice) controller.send({ type: "choose", choice: message.choice });
        return controller.send({ type: "propose", proposal: message.order && { order: message.order, held: false } });
      case "picture":
        return this.pictures.receive(message);
      case "seat":
        return this.update({ seat: message });
      case "answer": {
        if (message.secret) this.update({ news: [message.secret] });
        const event = this.proxy.answered(message.id, message.refusal);
        return event ? controller.send(event) : undefined;
      }
      case "ping":
      case "ruler":
        return this.drawPingOrRuler(message);
    }
  }
}

import { BehaviorSubject, distinctUntilChanged, filter, fromEvent, map, merge } from "rxjs";
import type { Board } from "../../../board/board.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import type { UnitOrder } from "../../../rules/orders.ts";
import type { Screen } from "../../../view/screen.ts";
import { mountSharedLayers, pingsAndRulers, throttlePointer } from "../common/ping-and-ruler.ts";
import type { Joining, JoinState } from "../joining/joining.ts";
import { needsToJoin } from "../joining/status-words.ts";
import { alertPlayer } from "../phone/alerts.ts";
import { newsAfter } from "../phone/news-after.ts";
import {
  type AnswerMessage,
  DEFAULT_DISPLAY_SETTINGS,
  type GmMessage,
  type OpenQuestion,
  type PlayerMessage,
  type PlayerPreferences,
  type ReplyMessage,
  type StateVersion,
} from "../protocol/messages.ts";
import { turnKey } from "../protocol/stations.ts";
import type { ClientControls, ClientState } from "./client-state.ts";
import { DeltaReceiver } from "./delta-receiver.ts";
import { DisplayCamera } from "./display-camera.ts";
import { localConnection } from "./local-connection.ts";
import { OrderProxy, STILL_WAITING } from "./order-proxy.ts";
import { Outbox } from "./outbox.ts";
import { RemotePictures } from "./remote-pictures.ts";

/** Room for a column on each side of the map. */
const LAPTOP = matchMedia("(min-width: 70rem) and (min-height: 34rem)");

/** What the player is about to do: the action in hand, as it is aimed now, or else the order that is previewed. */
function orderInView({ tool, scene, preview }: Screen): UnitOrder | null {
  const aimed = tool.kind === "usingAction" && tool.respond(scene, tool.draft, { type: "confirm" });
  return aimed && "do" in aimed ? aimed : (preview?.order ?? null);
}

/** One players' screen: what it sends, and what it does with each message from the GM's page. */
export class PlayerClient implements ClientControls {
  readonly state$: BehaviorSubject<ClientState>;
  readonly stopDisplaying: ClientControls["stopDisplaying"];
  private readonly joining: Joining;
  private readonly outbox = new Outbox((request) => this.send(request));
  private readonly receiver: DeltaReceiver;
  private readonly proxy: OrderProxy;
  private readonly camera: DisplayCamera;
  private readonly pictures: RemotePictures;
  private readonly drawPingOrRuler: ReturnType<typeof mountSharedLayers>["draw"];
  private readonly controller: BattleController;

  constructor(joining: Joining, controller: BattleController, board: Board) {
    const { status, isSlow, details } = joining.state$.value;
    this.joining = joining;
    this.controller = controller;
    this.stopDisplaying = joining.stopDisplaying;
    this.state$ = new BehaviorSubject<ClientState>({
      status,
      isSlow,
      unanswered: [],
      failure: null,
      roster: [],
      display: details.display,
      isLaptop: LAPTOP.matches && !details.display,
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
    this.proxy = new OrderProxy(this.receiver, this.state$.value, this.outbox);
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
    merge(fromEvent(window, "pointerdown"), fromEvent(window, "keydown"))
      .pipe(filter(() => this.state$.value.failure !== null))
      .subscribe(() => this.update({ failure: null }));
    this.outbox.unanswered$.subscribe((unanswered) => {
      this.update({ unanswered });
      if (controller.screen.refusal === STILL_WAITING) controller.send({ type: "dismiss" });
    });
    merge(joining.state$, fromEvent(LAPTOP, "change")).subscribe(() => this.follow(joining.state$.value));
  }

  /** Takes in what the GM's page has sent so far, and all that it sends from now on. */
  start(): void {
    const { joining } = this;
    const version = (): StateVersion | null => this.receiver.latest?.version ?? null;
    joining.listen({ receive: (message) => this.receive(message), version });
    const tab = new URLSearchParams(location.search).get("tab") ?? undefined;
    if (joining.isLocal) joining.connect(localConnection(tab, version));
  }

  update(changes: Partial<ClientState>): void {
    this.state$.next({ ...this.state$.value, ...changes });
  }

  takeBackUnsent(): void {
    this.outbox.takeBackUnsent();
  }

  setReady(on: boolean): void {
    this.post({ kind: "ready", on, turn: turnKey(this.controller.screen.scene.battle) });
  }

  takeCharacter(unit: string | null): void {
    const last = this.outbox.requests.findLast((request) => request.kind === "take-character");
    if (last?.unit !== unit) this.post({ kind: "take-character", unit });
  }

  spendHitDie(left: number, face?: number): void {
    if (!this.outbox.requests.some(({ kind }) => kind === "hit-die")) this.post({ kind: "hit-die", left, face });
  }

  changePreferences(changes: Partial<PlayerPreferences>): void {
    const latest = this.outbox.requests.findLast((request) => request.kind === "preferences") ?? this.state$.value.seat;
    if (latest) this.post({ kind: "preferences", preferences: { ...latest.preferences, ...changes } });
  }

  reply({ id }: OpenQuestion, answer: ReplyMessage["answer"]): void {
    if (!this.outbox.requests.some((request) => request.kind === "reply" && request.question === id))
      this.post({ kind: "reply", question: id, answer });
  }

  private send(message: PlayerMessage): void {
    this.joining.send(message);
  }

  private post(request: Parameters<Outbox["post"]>[0]): void {
    if (!this.outbox.post(request)) this.update({ failure: STILL_WAITING.refused });
  }

  private follow({ status, isSlow, details: { display } }: JoinState): void {
    const isConnected = status === "connected";
    const isBack = isConnected && this.state$.value.status !== status;
    // With no line to the GM, a question can only be answered there. It is sent again if it is still open.
    this.update({
      status,
      isSlow,
      display,
      isLaptop: LAPTOP.matches && !display,
      ...(!isConnected && { question: null }),
    });
    if (needsToJoin(status)) this.outbox.clear();
    this.outbox.setConnected(isConnected);
    if (isBack) this.pictures.retry();
  }

  /** The rules' reason shows over the orders, as on the GM's screen. Any other must outlast the battle's next change. */
  private answered(answer: AnswerMessage): void {
    const isOrder = this.outbox.requests.some(({ id, kind }) => id === answer.id && kind === "order");
    const refusal = this.proxy.answered(answer);
    if (answer.secret) this.update({ news: [answer.secret] });
    if (!refusal) return;
    if (isOrder && !answer.isStale) this.controller.send({ type: "refuse", refusal });
    else this.update({ failure: `${isOrder ? "Your order was not carried out. " : ""}${refusal.refused}` });
  }

  private showOthersPreview(order: UnitOrder | null): void {
    if (order === this.proxy.othersPreview) return;
    this.proxy.othersPreview = order;
    // The screen is built again whenever its selection is set.
    this.controller.select({});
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
        filter(({ proposal }) => proposal?.order !== this.proxy.othersPreview),
        map((screen) => ({ choice: screen.choice?.id ?? null, order: orderInView(screen) })),
        distinctUntilChanged((a, b) => a.choice === b.choice && a.order === b.order),
        filter(() => !this.state$.value.display && controller.screen.turn !== null),
        throttlePointer(),
      )
      .subscribe((preview) => this.send({ kind: "preview", ...preview }));
  }

  private receive(message: GmMessage): void {
    const { controller, receiver, camera } = this;
    const { display, isLaptop, settings, inBattle } = this.state$.value;
    switch (message.kind) {
      case "delta": {
        this.showOthersPreview(null);
        const news = newsAfter(this.state$.value, receiver.latest?.known, message.delta);
        if (news !== this.state$.value.news) this.update({ news });
        if (!receiver.receive(message.version, message.delta)) this.joining.requestCatchUp();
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
        if (!display) return this.showOthersPreview(isLaptop ? message.order : null);
        if (message.choice) controller.send({ type: "choose", choice: message.choice });
        return controller.send({ type: "propose", proposal: message.order && { order: message.order, held: false } });
      case "picture":
        return this.pictures.receive(message);
      case "seat":
        return this.update({ seat: message });
      case "roster":
        return this.update({ roster: message.players });
      case "answer":
        return this.answered(message);
      case "ping":
      case "ruler":
        return this.drawPingOrRuler(message);
    }
  }
}

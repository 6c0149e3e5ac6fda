import { unitIn } from "../../../battle/battle.ts";
import { isOnPlayersSide } from "../../../battle/secrets.ts";
import type { Timeline } from "../../../battle/timeline.ts";
import { footprint } from "../../../grid/hull.ts";
import { overlaps, type Rect } from "../../../grid/rect.ts";
import { fieldsOf, type UnitOrder } from "../../../rules/orders.ts";
import type { Books } from "../../../rules/rulebook.ts";
import { applyDelta, type KnownState } from "../../../view/players/apply-delta.ts";
import { deckToShow } from "../../../view/players/deck-camera.ts";
import type { PublicQuestion } from "../../../view/players/public-question.ts";
import type { StateDelta } from "../../../view/players/public-types.ts";
import { StateDiffer } from "../../../view/players/state-differ.ts";
import { inFeet } from "../../../view/ruler.ts";
import type {
  CompanyMessage,
  DisplaySettings,
  GmMessage,
  OpenQuestion,
  PingOrRuler,
  StateVersion,
} from "../protocol/messages.ts";

const NO_COMPANY: CompanyMessage = { kind: "company", company: null, isOnScreen: false };

/** Every message that goes to all the players' screens leaves the GM's page through here. */
export class Broadcaster {
  version: StateVersion;
  settings: DisplaySettings;
  /** What the players know, against which their orders are checked. Behind the curtain, that is nothing. */
  known: KnownState | null = null;
  question: OpenQuestion | null = null;
  /** As it was last sent. Behind the curtain, it holds no company. */
  companyMessage = NO_COMPANY;
  private latestCompany = NO_COMPANY;
  private questionsAsked = 0;
  private differ: StateDiffer | null = null;
  private timeline: Timeline;
  private view: Rect | null = null;
  /** The ship whose deck the screens were last told to hold. */
  private deck: string | null = null;
  private isCameraOnSecret = false;
  private paused = false;
  private lastPreview = "";
  private readonly books: Books;
  private readonly send: (message: GmMessage) => void;

  constructor(
    books: Books,
    timeline: Timeline,
    settings: DisplaySettings,
    pageLoad: string,
    send: (message: GmMessage) => void,
  ) {
    this.books = books;
    this.timeline = timeline;
    this.settings = settings;
    this.version = { pageLoad, count: 0 };
    this.send = send;
    this.changeSettings(settings);
  }

  follow(timeline: Timeline): void {
    this.timeline = timeline;
    if (this.settings.curtain || (this.paused && this.differ?.isSameBattle(timeline))) return;
    if (this.differ?.isSameBattle(timeline)) this.differ.deltasTo(timeline).forEach((each) => this.sendDelta(each));
    else this.sendDelta((this.differ = new StateDiffer(this.books, timeline)).snapshot());
    if (this.deckToHold() !== this.deck) this.sendSettings();
  }

  /** While the GM edits, nothing is sent. On resuming, the screens get the result and none of the steps. */
  pause(paused: boolean): void {
    const { differ } = this;
    const resumes = this.paused && !paused;
    this.paused = paused;
    if (!resumes || !differ) return;
    this.differ = new StateDiffer(this.books, this.timeline);
    const [was, now] = [differ.snapshot(), this.differ.snapshot()];
    if (JSON.stringify(was) !== JSON.stringify(now)) this.sendDelta(now);
    if (this.deckToHold() !== this.deck) this.sendSettings();
  }

  changeSettings(settings: DisplaySettings): void {
    this.settings = settings;
    if (settings.curtain) [this.differ, this.known, this.view] = [null, null, null];
    this.sendSettings();
    this.follow(this.timeline);
    this.sendCompany();
  }

  /** The messages that bring a screen at this version up to date. */
  catchUpMessages(version: StateVersion | null): GmMessage[] {
    const current = { kind: "settings", settings: { ...this.settings, deck: this.deck } } as const;
    const question = this.question ? [{ kind: "question", question: this.question } as const] : [];
    if (!this.differ || this.isCurrent(version)) return [current, ...question];
    const camera = this.view ? [{ kind: "camera", view: this.view } as const] : [];
    return [current, { kind: "delta", version: this.version, delta: this.differ.snapshot() }, ...camera, ...question];
  }

  isCurrent(version: StateVersion | null): boolean {
    return version?.pageLoad === this.version.pageLoad && version.count === this.version.count;
  }

  /**
   * When the GM's camera goes to a unit that the players cannot see, theirs waits until it returns to one that they
   * can.
   */
  shareCamera(view: Rect, selected: string | null): void {
    const battle = this.known?.battle;
    if (this.settings.camera !== "mirror" || this.paused || !battle) return;
    const active = unitIn(battle, battle.active);
    const isBack = !active || overlaps(view, inFeet(battle.chart, footprint(active)));
    const unseen = [this.timeline.battle.active, selected].some((id) => id && !this.knows(id));
    this.isCameraOnSecret = unseen || (this.isCameraOnSecret && !isBack);
    if (this.isCameraOnSecret) return;
    this.view = view;
    this.send({ kind: "camera", view });
  }

  /** Only the players' own moves are shown before they are made. */
  sharePreview(choice: string | null, order: UnitOrder | null): void {
    const battle = this.known?.battle;
    const active = battle && unitIn(battle, battle.active);
    if (!active || !isOnPlayersSide(battle, active)) return;
    const { at } = fieldsOf(order);
    const shown = order?.unit === active.id && (at === undefined || this.knows(at)) ? order : null;
    const message = { kind: "preview", choice, order: shown } as const;
    const json = JSON.stringify(message);
    if (json !== this.lastPreview) this.send(message);
    this.lastPreview = json;
  }

  /** Every screen is told, so that all can see whom the table waits for. */
  ask(question: PublicQuestion | null): void {
    this.question = question && { ...question, id: `${this.version.pageLoad} ${++this.questionsAsked}` };
    this.send({ kind: "question", question: this.question });
  }

  /** A change to a secret sends nothing. */
  shareCompany(company: CompanyMessage["company"], isOnScreen: boolean): void {
    this.latestCompany = { kind: "company", company, isOnScreen: isOnScreen && company !== null };
    this.sendCompany();
  }

  /** The GM's own latest line of the log, for the player who has just made a secret roll. */
  lastLine(): string | undefined {
    const { entries, cursor } = this.timeline;
    return entries[cursor - 1]?.find((event) => event.was === "logged")?.note.text;
  }

  sharePingOrRuler(pingOrRuler: PingOrRuler): void {
    if (this.known) this.send(pingOrRuler);
  }

  private knows(id: string): boolean {
    return !!this.known && unitIn(this.known.battle, id) !== undefined;
  }

  private deckToHold(): string | null {
    const { camera, curtain, deck } = this.settings;
    return camera === "deck" && !curtain ? deckToShow({ battle: this.timeline.battle, books: this.books }, deck) : null;
  }

  private sendSettings(): void {
    this.deck = this.deckToHold();
    this.send({ kind: "settings", settings: { ...this.settings, deck: this.deck } });
  }

  private sendCompany(): void {
    const message = this.settings.curtain ? NO_COMPANY : this.latestCompany;
    if (JSON.stringify(message) !== JSON.stringify(this.companyMessage)) this.send((this.companyMessage = message));
  }

  private sendDelta(delta: StateDelta): void {
    this.version = { ...this.version, count: this.version.count + 1 };
    this.lastPreview = "";
    this.send({ kind: "delta", version: this.version, delta });
    this.known = applyDelta(this.known, delta);
  }
}

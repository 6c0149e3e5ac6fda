import { unitIn } from "../../../battle/battle.ts";
import { isOnPlayersSide } from "../../../battle/secrets.ts";
import type { Timeline } from "../../../battle/timeline.ts";
import { footprint } from "../../../grid/hull.ts";
import { overlaps, type Rect } from "../../../grid/rect.ts";
import type { UnitOrder } from "../../../rules/orders.ts";
import type { Books } from "../../../rules/rulebook.ts";
import { applyDelta, type KnownState } from "../../../view/players/apply-delta.ts";
import { deckToShow } from "../../../view/players/deck-camera.ts";
import type { StateDelta } from "../../../view/players/public-state.ts";
import { StateDiffer } from "../../../view/players/state-differ.ts";
import { inFeet } from "../../../view/ruler.ts";
import type { DisplaySettings, GmMessage, PingOrRuler, StateVersion } from "../protocol/messages.ts";

/** The one exit from the GM's page: whatever all the players' screens are told goes through here. */
export class Broadcaster {
  version: StateVersion;
  settings: DisplaySettings;
  /** What the players know, against which their orders are checked. Behind the curtain, that is nothing. */
  known: KnownState | null = null;
  private herald: StateDiffer | null = null;
  private timeline: Timeline;
  private view: Rect | null = null;
  /** The ship whose deck the screens were last told to hold. */
  private deck: string | null = null;
  private astray = false;
  private paused = false;
  private plotted = "";
  private readonly books: Books;
  private readonly cry: (bulletin: GmMessage) => void;

  constructor(
    books: Books,
    timeline: Timeline,
    staging: DisplaySettings,
    run: string,
    cry: (bulletin: GmMessage) => void,
  ) {
    this.books = books;
    this.timeline = timeline;
    this.settings = staging;
    this.version = { run, count: 0 };
    this.cry = cry;
    this.changeSettings(staging);
  }

  follow(timeline: Timeline): void {
    this.timeline = timeline;
    if (this.settings.curtain || (this.paused && this.herald?.isSameBattle(timeline))) return;
    if (this.herald?.isSameBattle(timeline)) this.herald.deltasTo(timeline).forEach((each) => this.dispatch(each));
    else this.dispatch((this.herald = new StateDiffer(this.books, timeline)).snapshot());
    if (this.deckToHold() !== this.deck) this.announce();
  }

  /** Leaves the screens as they are while the GM edits. They are then told how things stand, and not each step. */
  pause(paused: boolean): void {
    const { herald: differ } = this;
    const resumes = this.paused && !paused;
    this.paused = paused;
    if (!resumes || !differ) return;
    this.herald = new StateDiffer(this.books, this.timeline);
    const [was, now] = [differ.snapshot(), this.herald.snapshot()];
    if (JSON.stringify(was) !== JSON.stringify(now)) this.dispatch(now);
    if (this.deckToHold() !== this.deck) this.announce();
  }

  changeSettings(staging: DisplaySettings): void {
    this.settings = staging;
    if (staging.curtain) [this.herald, this.known, this.view] = [null, null, null];
    this.announce();
    this.follow(this.timeline);
  }

  /** What a screen that has got as far as `stamp` lacks. */
  catchUpMessages(stamp: StateVersion | null): GmMessage[] {
    const staging = { kind: "staging", staging: { ...this.settings, deck: this.deck } } as const;
    if (!this.herald || this.isCurrent(stamp)) return [staging];
    const look = this.view ? [{ kind: "look", view: this.view } as const] : [];
    return [staging, { kind: "dispatch", stamp: this.version, dispatch: this.herald.snapshot() }, ...look];
  }

  isCurrent(stamp: StateVersion | null): boolean {
    return stamp?.run === this.version.run && stamp.count === this.version.count;
  }

  /** The GM's camera goes to an unseen unit, and must not take the players along until it is back with one that they know. */
  shareCamera(view: Rect, selected: string | null): void {
    const battle = this.known?.battle;
    if (this.settings.camera !== "mirror" || this.paused || !battle) return;
    const active = unitIn(battle, battle.active);
    const isBack = !active || overlaps(view, inFeet(battle.chart, footprint(active)));
    const unseen = [this.timeline.battle.active, selected].some((id) => id && !this.knows(id));
    this.astray = unseen || (this.astray && !isBack);
    if (this.astray) return;
    this.view = view;
    this.cry({ kind: "look", view });
  }

  /** Only the players' own moves are shown before they are made. */
  sharePreview(choice: string | null, order: UnitOrder | null): void {
    const battle = this.known?.battle;
    const active = battle && unitIn(battle, battle.active);
    if (!active || !isOnPlayersSide(battle, active)) return;
    const shown = order?.unit === active.id && (order.at === undefined || this.knows(order.at)) ? order : null;
    const bulletin = { kind: "plot", choice, order: shown } as const;
    const said = JSON.stringify(bulletin);
    if (said !== this.plotted) this.cry(bulletin);
    this.plotted = said;
  }

  sharePingOrRuler(sign: PingOrRuler): void {
    if (this.known) this.cry(sign);
  }

  private knows(id: string): boolean {
    return !!this.known && unitIn(this.known.battle, id) !== undefined;
  }

  private deckToHold(): string | null {
    const { camera, curtain, deck } = this.settings;
    return camera === "deck" && !curtain ? deckToShow({ battle: this.timeline.battle, books: this.books }, deck) : null;
  }

  private announce(): void {
    this.deck = this.deckToHold();
    this.cry({ kind: "staging", staging: { ...this.settings, deck: this.deck } });
  }

  private dispatch(dispatch: StateDelta): void {
    this.version = { ...this.version, count: this.version.count + 1 };
    this.plotted = "";
    this.cry({ kind: "dispatch", stamp: this.version, dispatch });
    this.known = applyDelta(this.known, dispatch);
  }
}

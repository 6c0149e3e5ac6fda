import { unitIn } from "../battle/battle.ts";
import { isPlayers } from "../battle/secrets.ts";
import type { Timeline } from "../battle/timeline.ts";
import { footprint } from "../grid/hull.ts";
import { overlaps, type Rect } from "../grid/rect.ts";
import type { UnitOrder } from "../rules/orders.ts";
import type { Books } from "../rules/rulebook.ts";
import { inFeet } from "../view/ruler.ts";
import { deckFor } from "./decks.ts";
import { hear, type Knowledge } from "./hearing.ts";
import { Herald } from "./herald.ts";
import type { Dispatch } from "./known.ts";
import type { Bulletin, Sign, Staging, Stamp } from "./messages.ts";

/** The one exit from the GM's page: whatever all the players' screens are told goes through here. */
export class Crier {
  stamp: Stamp;
  staging: Staging;
  /** What the players know, against which their orders are checked. Behind the curtain, that is nothing. */
  known: Knowledge | null = null;
  private herald: Herald | null = null;
  private timeline: Timeline;
  private view: Rect | null = null;
  /** The ship whose deck the screens were last told to hold. */
  private deck: string | null = null;
  private astray = false;
  private paused = false;
  private plotted = "";
  private readonly books: Books;
  private readonly cry: (bulletin: Bulletin) => void;

  constructor(books: Books, timeline: Timeline, staging: Staging, run: string, cry: (bulletin: Bulletin) => void) {
    this.books = books;
    this.timeline = timeline;
    this.staging = staging;
    this.stamp = { run, count: 0 };
    this.cry = cry;
    this.stage(staging);
  }

  follow(timeline: Timeline): void {
    this.timeline = timeline;
    if (this.staging.curtain || (this.paused && this.herald?.follows(timeline))) return;
    if (this.herald?.follows(timeline)) this.herald.follow(timeline).forEach((each) => this.dispatch(each));
    else this.dispatch((this.herald = new Herald(this.books, timeline)).whole());
    if (this.deckToHold() !== this.deck) this.announce();
  }

  /** Leaves the screens as they are while the GM edits. They are then told how things stand, and not each step. */
  pause(paused: boolean): void {
    const { herald } = this;
    const resumes = this.paused && !paused;
    this.paused = paused;
    if (!resumes || !herald) return;
    this.herald = new Herald(this.books, this.timeline);
    const [was, now] = [herald.whole(), this.herald.whole()];
    if (JSON.stringify(was) !== JSON.stringify(now)) this.dispatch(now);
    if (this.deckToHold() !== this.deck) this.announce();
  }

  stage(staging: Staging): void {
    this.staging = staging;
    if (staging.curtain) [this.herald, this.known, this.view] = [null, null, null];
    this.announce();
    this.follow(this.timeline);
  }

  /** What a screen that has got as far as `stamp` lacks. */
  greeting(stamp: Stamp | null): Bulletin[] {
    const staging = { kind: "staging", staging: { ...this.staging, deck: this.deck } } as const;
    if (!this.herald || this.isCurrent(stamp)) return [staging];
    const look = this.view ? [{ kind: "look", view: this.view } as const] : [];
    return [staging, { kind: "dispatch", stamp: this.stamp, dispatch: this.herald.whole() }, ...look];
  }

  isCurrent(stamp: Stamp | null): boolean {
    return stamp?.run === this.stamp.run && stamp.count === this.stamp.count;
  }

  /** The GM's camera goes to an unseen unit, and must not take the players along until it is back with one that they know. */
  look(view: Rect, selected: string | null): void {
    const battle = this.known?.battle;
    if (this.staging.camera !== "mirror" || this.paused || !battle) return;
    const active = unitIn(battle, battle.active);
    const isBack = !active || overlaps(view, inFeet(battle.chart, footprint(active)));
    const unseen = [this.timeline.battle.active, selected].some((id) => id && !this.knows(id));
    this.astray = unseen || (this.astray && !isBack);
    if (this.astray) return;
    this.view = view;
    this.cry({ kind: "look", view });
  }

  /** Only the players' own moves are shown before they are made. */
  plot(choice: string | null, order: UnitOrder | null): void {
    const battle = this.known?.battle;
    const active = battle && unitIn(battle, battle.active);
    if (!active || !isPlayers(battle, active)) return;
    const shown = order?.unit === active.id && (order.at === undefined || this.knows(order.at)) ? order : null;
    const bulletin = { kind: "plot", choice, order: shown } as const;
    const said = JSON.stringify(bulletin);
    if (said !== this.plotted) this.cry(bulletin);
    this.plotted = said;
  }

  sign(sign: Sign): void {
    if (this.known) this.cry(sign);
  }

  private knows(id: string): boolean {
    return !!this.known && unitIn(this.known.battle, id) !== undefined;
  }

  private deckToHold(): string | null {
    const { camera, curtain, deck } = this.staging;
    return camera === "deck" && !curtain ? deckFor({ battle: this.timeline.battle, books: this.books }, deck) : null;
  }

  private announce(): void {
    this.deck = this.deckToHold();
    this.cry({ kind: "staging", staging: { ...this.staging, deck: this.deck } });
  }

  private dispatch(dispatch: Dispatch): void {
    this.stamp = { ...this.stamp, count: this.stamp.count + 1 };
    this.plotted = "";
    this.cry({ kind: "dispatch", stamp: this.stamp, dispatch });
    this.known = hear(this.known, dispatch);
  }
}

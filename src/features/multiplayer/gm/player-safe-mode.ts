import { unitIn } from "../../../battle/battle.ts";
import { playerSightOf } from "../../../battle/player-sight.ts";
import { type Timeline, type TimelineEntry, timelineFrom } from "../../../battle/timeline.ts";
import type { ViewFilter } from "../../../controls/battle-controller.ts";
import type { BattleMachineEvent } from "../../../machines/battle-context.ts";
import type { PendingQuestion } from "../../../rules/decide.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import type { Books } from "../../../rules/rulebook.ts";
import { applyDelta, type KnownState } from "../../../view/players/apply-delta.ts";
import { mentionsHidden } from "../../../view/players/mentions-hidden.ts";
import { withHpHidden } from "../../../view/players/projection.ts";
import { StateDiffer } from "../../../view/players/state-differ.ts";
import type { ScreenInput } from "../../../view/screen.ts";
import { checkAgainstKnown } from "./check-order.ts";

function masked(question: PendingQuestion["needs"], tattles: (text: string) => boolean): PendingQuestion["needs"] {
  if ("question" in question)
    return tattles(question.question)
      ? { question: "Something unseen may strike. Does it?", yes: "Yes", no: "No" }
      : question;
  // The roll before is told with its working, which may be an unseen unit's.
  const { purpose } = question;
  return { ...question, purpose: tattles(purpose) ? "A roll behind the screen" : purpose, after: undefined };
}

/** Player-safe mode: the GM still gives every order, on a screen that shows only what the players know. */
export class PlayerSafeMode implements ViewFilter {
  private readonly books: Books;
  private herald: StateDiffer;
  private followed: Timeline;
  private known: KnownState;
  private shown: Timeline;
  private events: TimelineEntry = [];

  constructor(books: Books, timeline: Timeline) {
    this.books = books;
    this.followed = timeline;
    this.herald = new StateDiffer(books, timeline);
    this.known = applyDelta(null, this.herald.snapshot());
    this.shown = this.withActive();
  }

  screenInput(moment: ScreenInput): ScreenInput {
    if (moment.timeline !== this.followed) this.follow(moment.timeline);
    const {
      question,
      refusal,
      timeline: { battle },
    } = moment;
    const tattles = (text: string): boolean =>
      mentionsHidden({ battle, books: this.books, ...playerSightOf(battle) })(text);
    return {
      ...moment,
      known: { timeline: this.shown, log: this.known.log },
      question: question && masked(question, tattles),
      refusal: refusal && tattles(refusal.refused) ? { refused: "Something unseen prevents that." } : refusal,
    };
  }

  entryToAnimate(entry: TimelineEntry | null): TimelineEntry | null {
    return entry && this.events;
  }

  event(event: BattleMachineEvent): BattleMachineEvent {
    if (event.type === "review") return { type: "refuse", refusal: { refused: "A replay would show the secrets." } };
    if (event.type !== "order") return event;
    if (event.order.do === "dispel")
      return { type: "order", order: { do: "dispel", zone: this.realZone(event.order.zone) } };
    const order = checkAgainstKnown({ battle: this.shown.battle, books: this.books }, event.order);
    return isRefusal(order) ? { type: "refuse", refusal: order } : { type: "order", order };
  }

  /** The players' list of lasting areas may lack some. */
  private realZone(shown: number): number {
    const wanted = JSON.stringify(this.shown.battle.zones[shown]);
    return this.followed.battle.zones.findIndex((zone) => JSON.stringify(zone) === wanted);
  }

  private follow(timeline: Timeline): void {
    const same = this.herald.isSameBattle(timeline);
    if (!same) this.herald = new StateDiffer(this.books, timeline);
    const dispatches = same ? this.herald.deltasTo(timeline) : [this.herald.snapshot()];
    this.followed = timeline;
    this.known = dispatches.reduce(applyDelta, this.known);
    this.events = dispatches.flatMap(({ events = [] }) => events);
    this.shown = this.withActive();
  }

  /** The known battle, with enough of an enemy whose turn it is for the GM to plot its move. */
  private withActive(): Timeline {
    const [{ battle }, { battle: real }] = [this.known, this.followed];
    const active = unitIn(real, battle.active);
    const units = battle.units.map((unit) =>
      unit.id === active?.id ? withHpHidden({ battle: real, books: this.books }, active) : unit,
    );
    return timelineFrom({ ...battle, units });
  }
}

import { unitIn } from "../../battle/battle.ts";
import { sightOf } from "../../battle/sight.ts";
import { type Entry, type Timeline, timelineFrom } from "../../battle/timeline.ts";
import { hear, type Knowledge } from "../../players/hearing.ts";
import { Herald } from "../../players/herald.ts";
import { mentionsHidden } from "../../players/mentions-hidden.ts";
import { inCommand } from "../../players/projection.ts";
import { vetted } from "../../players/vetting.ts";
import type { Question } from "../../rules/decide.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Books } from "../../rules/rulebook.ts";
import type { TurnEvent } from "../../turns/context.ts";
import type { Moment } from "../../view/screen.ts";
import type { Vantage } from "../table.ts";

function masked(question: Question["needs"], tattles: (text: string) => boolean): Question["needs"] {
  if ("question" in question)
    return tattles(question.question)
      ? { question: "Something unseen may strike. Does it?", yes: "Yes", no: "No" }
      : question;
  // The roll before is told with its working, which may be an unseen unit's.
  const { purpose } = question;
  return { ...question, purpose: tattles(purpose) ? "A roll behind the screen" : purpose, after: undefined };
}

/** Player-safe mode: the GM still gives every order, on a screen that shows only what the players know. */
export class Veil implements Vantage {
  private readonly books: Books;
  private herald: Herald;
  private followed: Timeline;
  private known: Knowledge;
  private shown: Timeline;
  private events: Entry = [];

  constructor(books: Books, timeline: Timeline) {
    this.books = books;
    this.followed = timeline;
    this.herald = new Herald(books, timeline);
    this.known = hear(null, this.herald.whole());
    this.shown = this.withActive();
  }

  moment(moment: Moment): Moment {
    if (moment.timeline !== this.followed) this.follow(moment.timeline);
    const {
      question,
      refusal,
      timeline: { battle },
    } = moment;
    const tattles = (text: string): boolean => mentionsHidden({ battle, books: this.books, ...sightOf(battle) })(text);
    return {
      ...moment,
      known: { timeline: this.shown, log: this.known.log },
      question: question && masked(question, tattles),
      refusal: refusal && tattles(refusal.refused) ? { refused: "Something unseen prevents that." } : refusal,
    };
  }

  fresh(entry: Entry | null): Entry | null {
    return entry && this.events;
  }

  event(event: TurnEvent): TurnEvent {
    if (event.type === "review") return { type: "refuse", refusal: { refused: "A replay would show the secrets." } };
    if (event.type !== "order") return event;
    if (event.order.do === "dispel")
      return { type: "order", order: { do: "dispel", zone: this.realZone(event.order.zone) } };
    const order = vetted({ battle: this.shown.battle, books: this.books }, event.order);
    return isRefusal(order) ? { type: "refuse", refusal: order } : { type: "order", order };
  }

  /** The players' list of lasting areas may lack some. */
  private realZone(shown: number): number {
    const wanted = JSON.stringify(this.shown.battle.zones[shown]);
    return this.followed.battle.zones.findIndex((zone) => JSON.stringify(zone) === wanted);
  }

  private follow(timeline: Timeline): void {
    const same = this.herald.follows(timeline);
    if (!same) this.herald = new Herald(this.books, timeline);
    const dispatches = same ? this.herald.follow(timeline) : [this.herald.whole()];
    this.followed = timeline;
    this.known = dispatches.reduce(hear, this.known);
    this.events = dispatches.flatMap(({ events = [] }) => events);
    this.shown = this.withActive();
  }

  /** The known battle, with enough of an enemy whose turn it is for the GM to plot its move. */
  private withActive(): Timeline {
    const [{ battle }, { battle: real }] = [this.known, this.followed];
    const active = unitIn(real, battle.active);
    const units = battle.units.map((unit) =>
      unit.id === active?.id ? inCommand({ battle: real, books: this.books }, active) : unit,
    );
    return timelineFrom({ ...battle, units });
  }
}

import { BattleController } from "../../src/controls/battle-controller.ts";
import { Broadcaster } from "../../src/features/multiplayer/gm/broadcaster.ts";
import { givePlayerOrder } from "../../src/features/multiplayer/gm/give-player-order.ts";
import { PlayerQuestions } from "../../src/features/multiplayer/gm/player-questions.ts";
import { Seats } from "../../src/features/multiplayer/gm/seats.ts";
import { DEFAULT_DISPLAY_SETTINGS } from "../../src/features/multiplayer/protocol/messages.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { applyDelta } from "../../src/view/players/apply-delta.ts";
import { skirmish } from "../helpers/party.ts";
import { CODE, tokenOf } from "./table-with-seats.ts";

/** The GM's page with its machines, and red as the players' side. A phone's socket is named for its player. */
export class TableWithPhones {
  readonly controller: BattleController;
  readonly broadcaster: Broadcaster;
  readonly seats: Seats;
  /** Every message, as JSON, with the socket that it went to or "all". */
  readonly sent: [string, string][] = [];
  known: any = null;
  question: any = null;
  private readonly questions: PlayerQuestions;
  private orders = 0;

  constructor(units, more = {}) {
    const { timeline } = skirmish(units, { secrets: { players: ["red"] }, ...more });
    const controller = (this.controller = new BattleController(BOOKS, timeline, false));
    const broadcaster = new Broadcaster(BOOKS, timeline, DEFAULT_DISPLAY_SETTINGS, "run", (each) =>
      this.hear("all", each),
    );
    controller.timeline$.subscribe((next) => broadcaster.follow(next));
    this.broadcaster = broadcaster;
    this.questions = new PlayerQuestions(controller, broadcaster);
    this.seats = new Seats(
      { code: CODE, seats: [] },
      {
        books: BOOKS,
        broadcaster,
        send: (socketId, message) => this.hear(socketId, message),
        accept: () => {},
        hold: () => {},
        isSlow: () => false,
        reject: () => {},
        give: (order) => givePlayerOrder(controller, order),
        reply: (character, reply) => this.questions.reply(character, reply),
        showPingOrRuler: () => {},
        newCode: () => "WXYZ6789",
        changed: () => {},
      },
    );
  }

  get log() {
    return this.known.log.map(({ text }) => text);
  }

  unit(id) {
    return this.controller.screen.timeline.battle.units.find((unit) => unit.id === id) as any;
  }

  lastTo(player, kind) {
    return this.sent
      .flatMap(([to, json]) => (to === player ? JSON.parse(json) : []))
      .findLast((each) => each.kind === kind);
  }

  /** The player takes the character of the same name, unless told otherwise. */
  join(player, unit = player) {
    this.seats.join(player, { token: tokenOf(player), code: CODE, name: player, display: false });
    return this.from(player, { kind: "take-character", unit });
  }

  leave(player) {
    this.seats.leave(player);
    return this.settle();
  }

  from(player, message) {
    this.seats.receive(player, structuredClone(message));
    return this.settle();
  }

  prefer(player, preferences) {
    return this.from(player, { kind: "preferences", preferences: { ownDice: false, reactions: [], ...preferences } });
  }

  reply(player, answer, question = this.question.id) {
    return this.from(player, { kind: "reply", question, answer });
  }

  /** Gives the refusal, or "done". */
  order(player, order) {
    this.from(player, { kind: "order", id: String(this.orders++), version: this.broadcaster.version, order });
    return this.lastTo(player, "answer").refusal?.refused ?? "done";
  }

  /** An order of the GM's, or an event for the machine. */
  gm(given) {
    this.controller.send(given.do ? { type: "order", order: given } : given);
    return this.settle();
  }

  /** Lets the computer play until it stops. */
  async computerPlays() {
    while (this.controller.screen.computerPlaying) {
      await new Promise((done) => setTimeout(done));
      this.settle();
    }
    return this;
  }

  private settle() {
    if (this.controller.screen.activity === "animating") this.controller.send({ type: "animated" });
    this.questions.update(this.seats.statuses);
    return this;
  }

  private hear(to, sent) {
    this.sent.push([to, JSON.stringify(sent)]);
    const message = JSON.parse(this.sent.at(-1)![1]);
    if (message.kind === "delta") this.known = applyDelta(this.known, message.delta);
    if (message.kind === "question") this.question = message.question;
  }
}

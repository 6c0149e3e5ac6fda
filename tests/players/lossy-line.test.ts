import fc from "fast-check";
import { NEVER } from "rxjs";
import { describe, expect, it } from "vitest";
import { record } from "../../src/battle/timeline.ts";
import { Broadcaster } from "../../src/features/multiplayer/gm/broadcaster.ts";
import { Seats } from "../../src/features/multiplayer/gm/seats.ts";
import { DeltaReceiver } from "../../src/features/multiplayer/player/delta-receiver.ts";
import { OrderProxy } from "../../src/features/multiplayer/player/order-proxy.ts";
import { Outbox } from "../../src/features/multiplayer/player/outbox.ts";
import { DEFAULT_DISPLAY_SETTINGS } from "../../src/features/multiplayer/protocol/messages.ts";
import { seatListShape } from "../../src/features/multiplayer/protocol/seat-list.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { sharedBattle } from "./fake-screen.ts";
import { CODE, tokenOf } from "./table-with-seats.ts";

const STATION = { unit: "Tern", post: "captain" };
const SEAT = { token: tokenOf("Ann"), name: "Ann", display: false, station: STATION };
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const turnOf = ({ round, active }) => `${round} ${active}`;

/** One connection. What is in `up` may still arrive after its tab has given it up. */
type Line = { id: string; up: any[]; down: any[] };

/** The GM's page. Only its battle and its stored seats outlast a reload. */
class GmPage {
  table = sharedBattle({});
  lines: Line[] = [];
  tabs = [new Tab(this), new Tab(this)];
  /** The label of each thing that was carried out, and the turn in which it was. */
  done: [string, string][] = [];
  broadcaster!: Broadcaster;
  seats!: Seats;
  private stored = JSON.stringify({ code: CODE, seats: [SEAT] });
  private loads = 0;
  private label = "";

  constructor() {
    this.reload();
    this.settle();
  }

  reload() {
    this.tabs.forEach((tab) => tab.cut());
    this.lines = [];
    const toAll = (message) => this.lines.forEach(({ down }) => down.push(viaJson(message)));
    const load = `load ${this.loads++}`;
    this.broadcaster = new Broadcaster(BOOKS, this.table.timeline, DEFAULT_DISPLAY_SETTINGS, load, toAll);
    const carriedOut = () => void this.done.push([this.label, turnOf(this.table.timeline.battle)]);
    this.seats = new Seats(seatListShape.parse(JSON.parse(this.stored)), {
      books: BOOKS,
      broadcaster: this.broadcaster,
      send: (id, message) => this.lines.find((line) => line.id === id)?.down.push(viaJson(message)),
      accept: () => {},
      give: (order) => carriedOut() ?? this.give(order),
      changed: () => void (this.stored = JSON.stringify(this.seats.list)),
    } as any);
  }

  give(order) {
    const { entry, battle }: any = decide(this.table.scene, order);
    this.table.timeline = record(this.table.timeline, entry, battle);
    this.broadcaster.follow(this.table.timeline);
    return null;
  }

  hear(line?: Line) {
    const next = line?.up.shift();
    if (!next) return;
    this.label = next.label;
    this.seats.receive(line!.id, next);
  }

  /** Every line comes back, and everything on its way arrives. */
  settle() {
    this.tabs.forEach((tab) => tab.connect());
    while (this.lines.some(({ up }) => up.length > 0) || this.tabs.some(({ line }) => line!.down.length > 0)) {
      this.lines.forEach((line) => this.hear(line));
      this.tabs.forEach((tab) => tab.hear());
    }
  }
}

/** One of the player's tabs. */
class Tab {
  static count = 0;
  line: Line | null = null;
  /** Each order that the screen took, with the turn that it then showed. */
  given = new Map<string, string>();
  refused = new Map<string, string>();
  receiver = new DeltaReceiver({ screen$: NEVER, screen: {}, send: () => {} } as any);
  outbox = new Outbox((request) => this.line!.up.push(viaJson({ ...request, label: this.labelOf(request) })));
  proxy = new OrderProxy(this.receiver, { seat: { station: STATION } } as any, this.outbox);
  private labels = new Map<string, string>();
  private label = "";
  private gm: GmPage;

  constructor(gm: GmPage) {
    this.gm = gm;
  }

  connect() {
    if (this.line) return;
    this.line = { id: `line ${Tab.count++}`, up: [], down: [] };
    this.gm.lines.push(this.line);
    this.gm.seats.join(this.line.id, { ...SEAT, code: CODE });
    this.line.up.push({ kind: "hello", version: this.receiver.latest?.version ?? null });
    this.outbox.setConnected(true);
  }

  cut() {
    this.line = null;
    this.outbox.setConnected(false);
  }

  /** Gives the reason, if the screen refuses it at once. */
  order(kind: "end" | "say") {
    this.label = `${kind} ${Tab.count++}`;
    const order = kind === "end" ? { do: "end" } : { do: "say", who: "Tern", text: this.label };
    const event: any = this.proxy.event({ type: "order", order } as any);
    if (!event.refusal) this.given.set(this.label, turnOf(this.receiver.shown!.known.battle));
    this.outbox.requests.forEach((request) => this.labelOf(request));
    return event.refusal?.refused;
  }

  hear() {
    const message = this.line?.down.shift();
    if (message?.kind === "delta") this.receiver.receive(message.version, message.delta);
    if (message?.kind !== "answer") return;
    this.label = this.labels.get(message.id)!;
    const refusal = this.proxy.answered(message);
    if (refusal) this.refused.set(this.label, refusal.refused);
  }

  /** An order that is sent again under a new id keeps its label. */
  private labelOf({ id }: any) {
    if (!this.labels.has(id)) this.labels.set(id, this.label);
    return this.labels.get(id);
  }
}

const STEPS: Record<string, (gm: GmPage, tab: Tab, pick: number) => unknown> = {
  "ends the turn": (_, tab) => tab.order("end"),
  speaks: (_, tab) => tab.order("say"),
  "the line breaks": (_, tab) => tab.cut(),
  "the line is back": (_, tab) => tab.connect(),
  "the tab hears": (_, tab) => [tab.hear(), tab.hear()],
  "the GM hears it": (gm, { line }) => [gm.hear(line!), gm.hear(line!)],
  "the GM hears any line": (gm, _, pick) => gm.hear(gm.lines[pick % gm.lines.length]),
  "the GM ends the turn": (gm) => gm.give({ do: "end" }),
  "the GM speaks": (gm) => gm.give({ do: "say", text: "Ahoy" }),
  "the GM reloads": (gm) => gm.reload(),
};

describe("over a line that breaks", () => {
  it("every order is carried out once, in the turn that its player saw, or its player is told that it was not", () => {
    const totals = { done: 0, refused: 0 };
    const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(11));
    fc.assert(
      fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) => {
        const gm = new GmPage();
        for (const [name, pick] of steps) STEPS[name]!(gm, gm.tabs[pick % 2]!, pick);
        gm.settle();
        for (const { given, refused, outbox } of gm.tabs) {
          expect(outbox.requests).toEqual([]);
          for (const [label, turn] of given) {
            const turns = gm.done.filter(([done]) => done === label).map(([, during]) => during);
            expect(turns).toEqual(refused.has(label) ? [] : [label.startsWith("end") ? turn : expect.any(String)]);
            if (label.startsWith("say")) expect(refused.has(label)).toBe(false);
          }
          totals.refused += refused.size;
        }
        totals.done += gm.done.length;
      }),
      { seed: 17, numRuns: 80 },
    );
    expect(Math.min(totals.done, totals.refused)).toBeGreaterThan(20);
  });

  it.each(["the GM speaks", "the GM reloads", "the line breaks"])("an order is not lost because %s", (name) => {
    const gm = new GmPage();
    const tab = gm.tabs[0]!;
    tab.order("end");
    STEPS[name]!(gm, tab, 0);
    gm.settle();
    expect([gm.done.length, tab.refused.size]).toEqual([1, 0]);
  });

  it("a second order waits for the first one's answer, and only an unsent one can be taken back", () => {
    const gm = new GmPage();
    const tab = gm.tabs[0]!;
    expect([tab.order("end"), tab.order("end")]).toEqual([undefined, "Your last order is still on its way."]);
    tab.cut();
    tab.order("say");
    tab.outbox.takeBackUnsent();
    gm.settle();
    expect(gm.done).toEqual([[expect.stringMatching(/^end/), "1 Tern"]]);
  });
});

import { Broadcaster } from "../../src/features/multiplayer/gm/broadcaster.ts";
import { DEFAULT_DISPLAY_SETTINGS } from "../../src/features/multiplayer/protocol/messages.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { applyDelta } from "../../src/view/players/apply-delta.ts";
import { battleOf, ship, type Table } from "../helpers/battle.ts";

export const TERN = ship("Tern", "brigantine", { side: "blue", y: 20, speed: 20, initiative: 20 });
export const SKUA = ship("Skua", "caravel", { side: "red", x: 10, speed: 20, initiative: 10 });

/** A battle in which blue is the players' side. */
export function sharedBattle({ secrets = {}, ...scenario }: any) {
  return battleOf({
    wind: { toward: "east" },
    units: [TERN, SKUA],
    ...scenario,
    secrets: { players: ["blue"], ...secrets },
  });
}

/** A players' screen, which receives every change to the battle through JSON, as a real one does. */
export class FakeScreen {
  readonly sent: string[] = [];
  readonly broadcaster: Broadcaster;
  known: any = null;

  constructor(table: Table) {
    let { timeline } = table;
    this.broadcaster = new Broadcaster(BOOKS, timeline, DEFAULT_DISPLAY_SETTINGS, "run", (message) => {
      this.sent.push(JSON.stringify(message));
      const { delta } = JSON.parse(this.sent.at(-1)!);
      if (delta) this.known = applyDelta(this.known, delta);
    });
    Object.defineProperty(table, "timeline", {
      get: () => timeline,
      set: (next) => {
        timeline = next;
        this.broadcaster.follow(next);
      },
    });
  }

  get names() {
    return this.known.battle.units.map(({ name }) => name);
  }

  get log() {
    return this.known.log.map(({ text }) => text);
  }

  get scene() {
    return { battle: this.known.battle, books: BOOKS };
  }

  unit(id) {
    return this.known.battle.units.find((unit) => unit.id === id);
  }
}

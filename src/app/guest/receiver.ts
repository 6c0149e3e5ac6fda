import { timelineFrom } from "../../battle/timeline.ts";
import { hear, type Knowledge } from "../../players/hearing.ts";
import type { Dispatch } from "../../players/known.ts";
import type { Stamp } from "../../players/messages.ts";
import type { Table } from "../table.ts";

interface Heard {
  readonly known: Knowledge;
  readonly stamp: Stamp;
}

function isLively({ events = [] }: Dispatch): boolean {
  return events.some(({ was }) => was !== "ruled");
}

/** Takes dispatches in order, and lays what they tell on a players' table. */
export class Receiver {
  /** The latest that has arrived, and the latest that is on screen. */
  heard: Heard | null = null;
  shown: Heard | null = null;
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
    // The next turn is not announced over the last one's animation.
    table.screen$.subscribe(({ stage }) => stage === "presenting" || queueMicrotask(() => this.catchUp()));
  }

  /** Says whether it followed on from the last. If not, the whole must be asked for. */
  take(stamp: Stamp, dispatch: Dispatch): boolean {
    const last = this.heard;
    const sameRun = last?.stamp.run === stamp.run;
    if (sameRun && stamp.count <= last.stamp.count) return true;
    if (!dispatch.afresh && !(sameRun && stamp.count === last.stamp.count + 1)) return false;
    const { events, designs, arrivals } = dispatch;
    const lively = isLively(dispatch);
    // Whatever comes out of hiding must be on the map before it can be seen to fire.
    if (lively && last && (arrivals || last !== this.shown))
      this.lay({ ...last, known: hear(last.known, { designs, arrivals }) }, null);
    this.heard = { known: this.settled(hear(last?.known ?? null, dispatch)), stamp };
    if (lively) this.lay(this.heard, events);
    else this.catchUp();
    return true;
  }

  forget(): void {
    this.heard = null;
  }

  /** A chart that is sent again keeps its identity, so that a reconnection does not move the camera. */
  private settled(known: Knowledge): Knowledge {
    const [old, { chart }] = [this.shown?.known.battle.chart, known.battle];
    const same = old && old !== chart && JSON.stringify(old) === JSON.stringify(chart);
    return same ? { ...known, battle: { ...known.battle, chart: old } } : known;
  }

  private catchUp(): void {
    if (this.heard && this.heard !== this.shown && this.table.screen.stage !== "presenting") this.lay(this.heard, null);
  }

  private lay(heard: Heard, fresh: Dispatch["events"] | null): void {
    this.shown = heard;
    this.table.send({ type: "hear", timeline: timelineFrom(heard.known.battle), fresh: fresh ?? null });
  }
}

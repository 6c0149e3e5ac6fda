import { timelineFrom } from "../../../battle/timeline.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import { applyDelta, type KnownState } from "../../../view/players/apply-delta.ts";
import type { StateDelta } from "../../../view/players/public-state.ts";
import type { StateVersion } from "../protocol/messages.ts";

interface VersionedState {
  readonly known: KnownState;
  readonly version: StateVersion;
}

function isLively({ events = [] }: StateDelta): boolean {
  return events.some(({ was }) => was !== "ruled");
}

/** Takes dispatches in order, and lays what they tell on a players' table. */
export class DeltaReceiver {
  /** The latest that has arrived, and the latest that is on screen. */
  latest: VersionedState | null = null;
  shown: VersionedState | null = null;
  private readonly table: BattleController;

  constructor(controller: BattleController) {
    this.table = controller;
    // The next turn is not announced over the last one's animation.
    controller.screen$.subscribe(({ stage }) => stage === "presenting" || queueMicrotask(() => this.catchUp()));
  }

  /** Says whether it followed on from the last. If not, the whole must be asked for. */
  receive(stamp: StateVersion, dispatch: StateDelta): boolean {
    const last = this.latest;
    const sameRun = last?.version.run === stamp.run;
    if (sameRun && stamp.count <= last.version.count) return true;
    if (!dispatch.afresh && !(sameRun && stamp.count === last.version.count + 1)) return false;
    const { events, designs, arrivals } = dispatch;
    const lively = isLively(dispatch);
    // Whatever comes out of hiding must be on the map before it can be seen to fire.
    if (lively && last && (arrivals || last !== this.shown))
      this.lay({ ...last, known: applyDelta(last.known, { designs, arrivals }) }, null);
    this.latest = { known: this.settled(applyDelta(last?.known ?? null, dispatch)), version: stamp };
    if (lively) this.lay(this.latest, events);
    else this.catchUp();
    return true;
  }

  forget(): void {
    this.latest = null;
  }

  /** A chart that is sent again keeps its identity, so that a reconnection does not move the camera. */
  private settled(known: KnownState): KnownState {
    const [old, { chart }] = [this.shown?.known.battle.chart, known.battle];
    const same = old && old !== chart && JSON.stringify(old) === JSON.stringify(chart);
    return same ? { ...known, battle: { ...known.battle, chart: old } } : known;
  }

  private catchUp(): void {
    if (this.latest && this.latest !== this.shown && this.table.screen.stage !== "presenting")
      this.lay(this.latest, null);
  }

  private lay(heard: VersionedState, fresh: StateDelta["events"] | null): void {
    this.shown = heard;
    this.table.send({ type: "hear", timeline: timelineFrom(heard.known.battle), fresh: fresh ?? null });
  }
}

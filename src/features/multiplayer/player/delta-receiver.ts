import { timelineFrom } from "../../../battle/timeline.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import { applyDelta, type KnownState } from "../../../view/players/apply-delta.ts";
import type { StateDelta } from "../../../view/players/public-types.ts";
import type { StateVersion } from "../protocol/messages.ts";

interface VersionedState {
  readonly known: KnownState;
  readonly version: StateVersion;
}

function needsAnimation({ events = [] }: StateDelta): boolean {
  return events.some(({ was }) => was !== "battle-changed");
}

/** Applies the GM's deltas in order, and gives each resulting battle to this screen's controller. */
export class DeltaReceiver {
  /** The latest that has arrived, and the latest that is on screen. */
  latest: VersionedState | null = null;
  shown: VersionedState | null = null;
  private readonly controller: BattleController;

  constructor(controller: BattleController) {
    this.controller = controller;
    // A delta that arrives during an animation waits for it to end, so that the next turn is not announced early.
    controller.screen$.subscribe(({ activity }) => activity === "animating" || queueMicrotask(() => this.catchUp()));
  }

  /** Returns false if a delta has been missed, and a snapshot must then be requested. */
  receive(version: StateVersion, delta: StateDelta): boolean {
    const last = this.latest;
    const samePageLoad = last?.version.pageLoad === version.pageLoad;
    if (samePageLoad && version.count <= last.version.count) return true;
    if (!delta.isSnapshot && !(samePageLoad && version.count === last.version.count + 1)) return false;
    const { events, designs, added } = delta;
    const animated = needsAnimation(delta);
    // Whatever comes out of hiding must be on the map before it can be seen to fire.
    if (animated && last && (added || last !== this.shown))
      this.show({ ...last, known: applyDelta(last.known, { designs, added }) }, null);
    this.latest = { known: this.withSameChart(applyDelta(last?.known ?? null, delta)), version };
    if (animated) this.show(this.latest, events);
    else this.catchUp();
    return true;
  }

  forget(): void {
    this.latest = null;
  }

  /** A chart that is sent again keeps its identity, so that a reconnection does not move the camera. */
  private withSameChart(known: KnownState): KnownState {
    const [old, { chart }] = [this.shown?.known.battle.chart, known.battle];
    const same = old && old !== chart && JSON.stringify(old) === JSON.stringify(chart);
    return same ? { ...known, battle: { ...known.battle, chart: old } } : known;
  }

  private catchUp(): void {
    if (this.latest && this.latest !== this.shown && this.controller.screen.activity !== "animating")
      this.show(this.latest, null);
  }

  private show(state: VersionedState, fresh: StateDelta["events"] | null): void {
    this.shown = state;
    this.controller.send({ type: "receive", timeline: timelineFrom(state.known.battle), entry: fresh ?? null });
  }
}

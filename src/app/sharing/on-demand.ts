import { filter, fromEvent, merge, take } from "rxjs";
import { openChannel } from "../channel.ts";
import { lanOpen$ } from "../host-connection.ts";
import { recall } from "../preferences.ts";
import type { Workplace } from "../workplace.ts";
import type { startSharing } from "./entry.tsx";

type Started = Promise<ReturnType<typeof startSharing>>;

interface OnDemand {
  load(this: void): Started;
  /** In player-safe mode, not one frame of the battle may show before the veil is up. */
  beforeBattle(): Promise<unknown>;
  /** Loads it as soon as a display calls, or there is a network to serve or fog to draw. */
  whenWanted(): void;
}

/** All that has to do with the players' screens is loaded only when it is needed. */
export function sharingOn(page: Workplace): OnDemand {
  let started: Started | undefined;
  const load = (): Started => (started ??= import("./entry.tsx").then((entry) => entry.startSharing(page)));
  return {
    load,
    beforeBattle: async () => recall("safe") === "true" && load(),
    whenWanted() {
      const channel = openChannel();
      merge(
        lanOpen$,
        fromEvent(channel, "message"),
        page.table.screen$.pipe(filter(({ battle }) => battle.fog.length > 0 || battle.secrets.sight !== null)),
      )
        .pipe(take(1))
        .subscribe(() => {
          channel.close();
          void load();
        });
    },
  };
}

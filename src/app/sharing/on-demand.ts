import { filter, fromEvent, merge, take } from "rxjs";
import * as z from "zod/mini";
import { hasFog } from "../../battle/secrets.ts";
import { openChannel } from "../channel.ts";
import { lanOpen$ } from "../host-connection.ts";
import { registerTab } from "../tab.ts";
import type { Workplace } from "../workplace.ts";
import type { startSharing } from "./entry.tsx";
import { tabSetting } from "./tab-setting.ts";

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
  const tab = { id: registerTab(), safe: tabSetting("safe", z.boolean(), false, (on) => on) };
  let started: Started | undefined;
  const load = (): Started => (started ??= import("./entry.tsx").then((entry) => entry.startSharing(page, tab)));
  return {
    load,
    beforeBattle: async () => tab.safe.value && load(),
    whenWanted() {
      // Not before the battle is open, since that decides whether the players' devices may follow this tab.
      lanOpen$.subscribe(() => void load().then(({ openDoors }) => openDoors()));
      const channel = openChannel();
      merge(fromEvent(channel, "message"), page.table.screen$.pipe(filter(({ battle }) => hasFog(battle))))
        .pipe(take(1))
        .subscribe(() => {
          channel.close();
          void load();
        });
    },
  };
}

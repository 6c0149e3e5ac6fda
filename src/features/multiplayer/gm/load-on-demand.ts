import { filter, fromEvent, merge, take } from "rxjs";
import * as z from "zod/mini";
import { hasFog } from "../../../battle/secrets.ts";
import { registerTab } from "../../../browser/tab-identity.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import { expectsPlayers$ } from "../../../storage/host-connection.ts";
import { openLocalChannel } from "../protocol/local-channel.ts";
import type { startSharing } from "./start-sharing.tsx";
import { tabSetting } from "./tab-setting.ts";

type Started = Promise<ReturnType<typeof startSharing>>;

interface LazySharing {
  load(this: void): Started;
  /** In player-safe mode, loads it at once, since not one frame of the battle may show with its secrets. */
  beforeBattle(): Promise<unknown>;
  /** Loads it as soon as a display sends a message, players may join, or there is fog to draw. */
  loadWhenNeeded(): void;
}

/** The GM's side of multiplayer is left out of the first load, and fetched when it is needed. */
export function lazySharing(app: AppContext): LazySharing {
  const tab = { id: registerTab(), safe: tabSetting("playerSafeMode", z.boolean(), false, (on) => on) };
  let started: Started | undefined;
  const load = (): Started =>
    (started ??= import("./start-sharing.tsx").then((module) => module.startSharing(app, tab)));
  return {
    load,
    beforeBattle: async () => tab.safe.value && load(),
    loadWhenNeeded() {
      // Not before the battle is open, since that decides whether the players' devices may follow this tab.
      expectsPlayers$.subscribe(() => void load().then(({ inviter }) => inviter.start()));
      const channel = openLocalChannel();
      merge(fromEvent(channel, "message"), app.controller.screen$.pipe(filter(({ battle }) => hasFog(battle))))
        .pipe(take(1))
        .subscribe(() => {
          channel.close();
          void load();
        });
    },
  };
}

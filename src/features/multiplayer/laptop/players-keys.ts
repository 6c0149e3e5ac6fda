import { fromEvent } from "rxjs";
import type { OrderControls } from "../../../controls/controls.ts";
import { releaseFocusAfterUse } from "../../../controls/focus.ts";
import { type KeyBinding, type KeyContext, keyHandler, keyHelp, TURN_KEYS, VIEW_KEYS } from "../../../controls/keys.ts";
import type { PlayerClient } from "../player/player-client.ts";

/** Presses the button that has this key, or goes to the field, if the screen shows one. */
const press = (key: string) => (): void => {
  const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
  if (control?.matches("input")) control.focus();
  else control?.click();
};

const pressing = (key: string, meaning: string): KeyBinding<OrderControls> => ({
  shown: key,
  meaning,
  keys: { [key.toLowerCase()]: press(key) },
});

const BINDINGS: readonly KeyBinding<OrderControls>[] = [
  ...TURN_KEYS,
  {
    shown: "E",
    meaning: "End the turn, or say that you are ready",
    keys: {
      e: ({ controls }) => {
        const ready = document.querySelector<HTMLElement>(".end-turn[aria-pressed]");
        return ready ? ready.click() : controls.request({ do: "end" });
      },
    },
  },
  { shown: "Y, N", meaning: "Answer a question", keys: { y: press("Y"), n: press("N") } },
  ...VIEW_KEYS,
  pressing("/", "Type words or dice in the log"),
  pressing("K", "Dice"),
  pressing("L", "Company"),
  pressing("?", "These keys"),
];

export const PLAYERS_KEY_HELP = keyHelp(BINDINGS);

/** The GM's keys, as far as they are a player's to use. */
export function listenToPlayersKeys(
  client: PlayerClient,
  context: () => Omit<KeyContext<OrderControls>, "repeat">,
): void {
  const handleKey = keyHandler(BINDINGS);
  releaseFocusAfterUse();
  fromEvent<KeyboardEvent>(window, "keydown").subscribe((event) => {
    // No order is given on a map that is covered.
    if (!client.state$.value.display && document.querySelector(".station:not([inert])")) handleKey(event, context());
  });
}

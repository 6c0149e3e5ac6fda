import type { AppContext } from "../../controls/app-context.ts";
import type { Order } from "../../rules/orders.ts";
import { displacedMessage } from "./displaced-message.ts";

let lastNotice: string | null = null;

/** Gives the order for a new map, and says what had to be moved clear of it. */
export function replaceMap({ controller, controls, pageState$, updatePage }: AppContext, order: Order): void {
  const before = controller.screen.timeline.battle;
  controls.give(order);
  const { timeline, scene, forPlayers } = controller.screen;
  // It might name a hidden ship.
  const notice = forPlayers ? null : displacedMessage(before, { ...scene, battle: timeline.battle });
  if (notice || pageState$.value.notice === lastNotice) updatePage({ notice: (lastNotice = notice) });
}

import type { Order } from "../../rules/orders.ts";
import { burialInWords } from "../../view/burial-words.ts";
import type { Workplace } from "../workplace.ts";

let lastNotice: string | null = null;

/** Gives the order for a new map, and says what had to be moved clear of it. */
export function layNewMap({ table, controls, chrome$, show }: Workplace, order: Order): void {
  const before = table.screen.timeline.battle;
  controls.give(order);
  const { timeline, scene, forPlayers } = table.screen;
  // It might name a hidden ship.
  const notice = forPlayers ? null : burialInWords(before, { ...scene, battle: timeline.battle });
  if (notice || chrome$.value.notice === lastNotice) show({ notice: (lastNotice = notice) });
}

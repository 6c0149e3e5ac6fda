import { joinRequestShape, playerMessageShape } from "../../src/features/multiplayer/protocol/messages.ts";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { CODE, tableWithSeats, tokenOf } from "../players/table-with-seats.ts";
import { mustAgree, mustBeSentence } from "./assertions.ts";
import { corruptValue } from "./corrupt-input.ts";
import { anyOfferedOrder } from "./random-orders.ts";
import type { Random } from "./random.ts";

/** What a captain's phone might send, as JSON: a request to join and a message, one of them damaged. */
export function anyPlayerMessages(random: Random): string {
  const { table, screen } = tableWithSeats();
  const [{ version }, order, at] = [screen.broadcaster, anyOfferedOrder(random, table.scene), { x: 10, y: 20 }];
  const requests = [
    ...new Array(4).fill({ kind: "order", id: "1", version, order }),
    { kind: "preview", choice: "steer", order },
    { kind: "hello", version },
    { kind: "ready", on: true },
    { kind: "ping", at },
    { kind: "ruler", ends: [at, at] },
  ];
  const [join, request] = [{ token: tokenOf("Bo"), code: CODE, name: "Bo", display: false }, random.pick(requests)];
  return JSON.stringify(
    random.oneIn(6) ? [corruptValue(random, join), request] : [join, corruptValue(random, request)],
  );
}

/** Gives `null` if either is not understood, in which case the GM's page ignores it. */
export function receivePlayerMessages(text: string): unknown {
  const [join, request] = JSON.parse(text);
  const { table, screen, seats, replies, seat } = tableWithSeats();
  seat("Ada", { unit: "Tern", post: "captain" });
  seats.join("Bo", join);
  for (const socketId of ["Bo", "Ada"]) seats.receive(socketId, request);
  for (const { refusal } of replies) if (refusal) mustBeSentence(refusal.refused);
  // Every other screen shows the preview that one of them sends.
  for (const { kind, order } of screen.sent.map((sent) => JSON.parse(sent)))
    if (kind === "preview" && order) previewOf(screen.scene, order);
  mustAgree(
    "The battle and its save",
    table.battle,
    restoreTimeline(JSON.parse(saveText(table.timeline)), BOOKS).battle,
  );
  return (joinRequestShape.safeParse(join).success && playerMessageShape.safeParse(request).data) || null;
}

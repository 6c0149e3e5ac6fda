import { joinRequestShape, playerMessageShape } from "../../src/features/multiplayer/protocol/messages.ts";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { CODE, tableWithSeats, tokenOf } from "../players/table-with-seats.ts";
import { mustAgree, mustBeSentence } from "./assertions.ts";
import { corruptValue } from "./corrupt-input.ts";
import { anyOfferedOrder } from "./random-orders.ts";
import type { Random } from "./random.ts";

/** What a captain's phone might send, as JSON: a knock and a request, one of them damaged. */
export function anyPlayerMessages(random: Random): string {
  const { table, watch } = tableWithSeats();
  const [{ version: stamp }, order, at] = [watch.broadcaster, anyOfferedOrder(random, table.scene), { x: 10, y: 20 }];
  const requests = [
    ...new Array(4).fill({ kind: "order", id: "1", stamp, order }),
    { kind: "plot", choice: "steer", order },
    { kind: "hello", stamp },
    { kind: "ready", on: true },
    { kind: "ping", at },
    { kind: "ruler", ends: [at, at] },
  ];
  const [knock, request] = [{ token: tokenOf("Bo"), code: CODE, name: "Bo", display: false }, random.pick(requests)];
  return JSON.stringify(
    random.oneIn(6) ? [corruptValue(random, knock), request] : [knock, corruptValue(random, request)],
  );
}

/** Gives `null` if either is not understood, which a steward meets with silence. */
export function receivePlayerMessages(text: string): unknown {
  const [knock, request] = JSON.parse(text);
  const { table, watch, steward, told, seat } = tableWithSeats();
  seat("Ada", { unit: "Tern", post: "captain" });
  steward.join("Bo", knock);
  for (const line of ["Bo", "Ada"]) steward.receive(line, request);
  for (const { refusal } of told) if (refusal) mustBeSentence(refusal.refused);
  // Every other screen previews what one of them plots.
  for (const { kind, order } of watch.sent.map((sent) => JSON.parse(sent)))
    if (kind === "plot" && order) previewOf(watch.scene, order);
  mustAgree(
    "The battle and its save",
    table.battle,
    restoreTimeline(JSON.parse(saveText(table.timeline)), BOOKS).battle,
  );
  return (joinRequestShape.safeParse(knock).success && playerMessageShape.safeParse(request).data) || null;
}

import { restore, saveText } from "../../src/files/save.ts";
import { knockShape, requestShape } from "../../src/players/messages.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { previewOf } from "../../src/view/preview.ts";
import { CODE, hall, tokenOf } from "../players/hall.ts";
import { mustAgree, mustBeSentence } from "./agreement.ts";
import type { Chance } from "./chance.ts";
import { mangledValue } from "./mangling.ts";
import { offered } from "./orders.ts";

/** What a captain's phone might send, as JSON: a knock and a request, one of them damaged. */
export function anyRequests(chance: Chance): string {
  const { table, watch } = hall();
  const [{ stamp }, order, at] = [watch.crier, offered(chance, table.scene), { x: 10, y: 20 }];
  const requests = [
    ...new Array(4).fill({ kind: "order", id: "1", stamp, order }),
    { kind: "plot", choice: "steer", order },
    { kind: "hello", stamp },
    { kind: "ready", on: true },
    { kind: "ping", at },
    { kind: "ruler", ends: [at, at] },
  ];
  const [knock, request] = [{ token: tokenOf("Bo"), code: CODE, name: "Bo", display: false }, chance.pick(requests)];
  return JSON.stringify(
    chance.oneIn(6) ? [mangledValue(chance, knock), request] : [knock, mangledValue(chance, request)],
  );
}

/** Gives `null` if either is not understood, which a steward meets with silence. */
export function hearRequests(text: string): unknown {
  const [knock, request] = JSON.parse(text);
  const { table, watch, steward, told, seat } = hall();
  seat("Ada", { unit: "Tern", post: "captain" });
  steward.knock("Bo", knock);
  for (const line of ["Bo", "Ada"]) steward.ask(line, request);
  for (const { refusal } of told) if (refusal) mustBeSentence(refusal.refused);
  // Every other screen previews what one of them plots.
  for (const { kind, order } of watch.sent.map((sent) => JSON.parse(sent)))
    if (kind === "plot" && order) previewOf(watch.scene, order);
  mustAgree("The battle and its save", table.battle, restore(JSON.parse(saveText(table.timeline)), BOOKS).battle);
  return (knockShape.safeParse(knock).success && requestShape.safeParse(request).data) || null;
}

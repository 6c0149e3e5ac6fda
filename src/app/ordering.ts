import type { Board } from "../board/board.ts";
import { footprint, poseOf } from "../grid/hull.ts";
import { centreOf, grown } from "../grid/rect.ts";
import { swing } from "../grid/swing.ts";
import type { Cell } from "../grid/facing.ts";
import type { Controls } from "../panels/controls.ts";
import { isSameOrder, nudged } from "../view/manoeuvres.ts";
import { remember } from "./preferences.ts";
import type { Table } from "./table.ts";

type Unordered =
  | "frameBattle"
  | "zoomBy"
  | "useMotion"
  | "showDialog"
  | "dismissNotice"
  | "readyBattles"
  | "storedBattles"
  | `open${string}`
  | "exportFile";

/** Holds the unit being added with its middle over a point. */
export function carryTo(table: Table, at: Cell): void {
  const { placing, newcomer } = table.screen;
  if (!placing || !newcomer) return;
  const { width, height } = footprint(newcomer);
  const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y - height / 2)];
  if (x !== placing.x || y !== placing.y) table.take({ placing: { ...placing, x, y } });
}

/** The controls that act on the open battle. */
export function orderingControls(table: Table, board: Board): Omit<Controls, Unordered> {
  const skipAnimation = (): void => {
    if (table.screen.stage === "presenting") table.send({ type: "presented" });
  };
  const controls: Omit<Controls, Unordered> = {
    give: (order) => table.send({ type: "order", order }, { held: false }),
    choose(id) {
      skipAnimation();
      const choice = table.screen.turn?.choices.find((each) => each.id === id);
      const order = choice?.orders[0]?.order;
      if (!choice || !order) return;
      // Giving a barred order is how its reason comes to be shown.
      if (choice.refusal) return controls.give(order);
      table.send({ type: "choose", choice: id }, { held: false });
      if (!choice.turns) controls.preview(order, true);
    },
    preview(order, held = false) {
      if (held) skipAnimation();
      const { screen } = table;
      // The mouse passing over nothing does not drop an order that is waiting to be confirmed.
      if (!order && screen.held && screen.preview) return;
      if (!isSameOrder(order, screen.preview?.order) || held !== screen.held)
        table.send({ type: "preview", order }, { held });
    },
    nudge(nudge) {
      skipAnimation();
      const { choice, preview, turn } = table.screen;
      if (choice) controls.preview(nudged(choice, preview?.order ?? null, nudge), true);
      else controls.choose(turn?.choices[0]?.id ?? "");
    },
    commit() {
      const { preview, placing } = table.screen;
      if (placing) controls.putDown();
      else if (preview) controls.give(preview.order);
    },
    backOut: () => table.send({ type: "back-out" }, { placing: null, held: false, gun: null, selected: null }),
    undo: () => table.send({ type: "undo" }),
    redo: () => table.send({ type: "redo" }),
    resetTurn: () => table.screen.canResetTurn && table.send({ type: "reset-turn" }),
    answer: (answer) => table.send({ type: "answer", answer }),
    rollTheRest: () => table.send({ type: "roll-the-rest" }),
    useRealDice(on) {
      remember("realDice", on);
      table.send({ type: "use-real-dice", on });
    },
    take: (desk) => table.take(desk),
    find(id) {
      table.take({ selected: id });
      const { subject, battle } = table.screen;
      if (subject) board.reveal(grown(footprint(subject), 40 / battle.chart.scale));
    },
    pickUp(type, side) {
      table.send({ type: "back-out" }, { placing: { type, x: 0, y: 0, facing: "east", traits: side ? { side } : {} } });
      carryTo(table, centreOf(board.camera.inSight()));
    },
    putDown(keep = false) {
      const { placing, newcomer } = table.screen;
      if (placing)
        table.send(
          { type: "order", order: { do: "add", ...placing } },
          { placing: keep ? placing : null, selected: newcomer?.id ?? null },
        );
    },
    turnUnit(turn) {
      const { placing, newcomer, subject } = table.screen;
      if (placing && newcomer) table.take({ placing: { ...placing, ...poseOf(swing(newcomer, turn).hull) } });
      else if (subject) controls.give({ do: "place", unit: subject.id, pose: poseOf(swing(subject, turn).hull) });
    },
  };
  return controls;
}

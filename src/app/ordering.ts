import { unitIn } from "../battle/battle.ts";
import type { Board } from "../board/board.ts";
import type { Cell } from "../grid/facing.ts";
import { footprint, poseOf } from "../grid/hull.ts";
import { centreOf, grown } from "../grid/rect.ts";
import { swing } from "../grid/swing.ts";
import { isAimed } from "../grid/template.ts";
import type { OrderControls } from "../panels/controls.ts";
import type { Placing } from "../rules/orders.ts";
import { castingAt, castingTurned } from "../view/area-view.ts";
import { isSameOrder, nudged } from "../view/manoeuvres.ts";
import { pick } from "./commanding.ts";
import { remember } from "./preferences.ts";
import type { Table } from "./table.ts";

const AREA_TURN = 15;

function focusName(): void {
  document.querySelector<HTMLInputElement>(".sheet .fields input")?.select();
}

/** Holds the unit being added with its middle over a point. */
export function carryTo(table: Table, at: Cell): void {
  const { placing, newcomer } = table.screen;
  if (!placing || !newcomer) return;
  const { width, height } = footprint(newcomer);
  const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y - height / 2)];
  if (x !== placing.x || y !== placing.y) table.take({ placing: { ...placing, x, y } });
}

/** Moves the area in hand to a point of the map, or turns it toward that. */
export function aimAreaAt(table: Table, { x, y }: Cell): void {
  const { casting, scene } = table.screen;
  const { scale } = scene.battle.chart;
  if (!casting) return;
  const next = castingAt(scene, casting, { x: x * scale, y: y * scale });
  const [was, now] = [casting.area.template, next.area.template];
  if (was.angle !== now.angle || was.origin.x !== now.origin.x || was.origin.y !== now.origin.y)
    table.take({ casting: next });
}

/** The controls that act on the open battle. */
export function orderingControls(table: Table, board: Board): OrderControls {
  const skipAnimation = (): void => {
    if (table.screen.stage === "presenting") table.send({ type: "presented" });
  };
  const controls: OrderControls = {
    give: (order) => table.send({ type: "order", order }, { held: false, casting: null }),
    choose(id) {
      skipAnimation();
      const choice = table.screen.turn?.choices.find((each) => each.id === id);
      const order = choice?.orders[0]?.order;
      if (!choice || !order) return;
      // Giving a barred order is how its reason comes to be shown.
      if (choice.refusal || choice.instant) return controls.give(order);
      table.send({ type: "choose", choice: id }, { held: false });
      if (!choice.turns && order.do === "coast") controls.preview(order, true);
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
      const { choice, preview, turn, scene } = table.screen;
      const unit = unitIn(scene.battle, turn?.id);
      if (choice && unit) controls.preview(nudged(unit, choice, preview?.order ?? null, nudge), true);
      else controls.choose(turn?.choices[0]?.id ?? "");
    },
    commit() {
      const { preview, placing, cast, casting, picking, selected, advice } = table.screen;
      if (picking) pick(table, centreOf(board.camera.inSight()), selected);
      else if (placing) controls.putDown();
      else if (casting && cast?.needsOrigin) table.take({ casting: { ...casting, pointing: true } });
      else if (cast) controls.give(cast.order);
      else if (preview) controls.give(preview.order);
      else if (advice) controls.give(advice);
    },
    backOut() {
      const dropped = {
        placing: null,
        casting: null,
        picking: null,
        tool: null,
        advice: null,
        boxing: false,
        held: false,
      };
      table.send({ type: "back-out" }, { ...dropped, gun: null, selected: null, group: [] });
    },
    undo: () => table.send({ type: "undo" }),
    redo: () => table.send({ type: "redo" }),
    resetTurn: () => table.screen.canResetTurn && table.send({ type: "reset-turn" }),
    answer: (answer) => table.send({ type: "answer", answer }),
    rule: (yes) => table.send({ type: "rule", yes }),
    rollTheRest: () => table.send({ type: "roll-the-rest" }),
    useRealDice(on) {
      remember("realDice", on);
      table.send({ type: "use-real-dice", on });
    },
    frameBattle: () => board.frameBattle(),
    zoomBy: (factor) => board.camera.zoomBy(factor),
    take: (desk) => table.take(desk),
    find(id) {
      table.take({ selected: id, ...(!table.screen.picking && { group: [] }) });
      const { subject, battle } = table.screen;
      if (subject) board.reveal(grown(footprint(subject), 40 / battle.chart.scale));
    },
    pickUp(newcomer, side, hidden) {
      const traits = { ...newcomer.traits, ...(side && { side }), ...(hidden && { hidden }) };
      const placing: Placing = { ...newcomer, x: 0, y: 0, facing: "east", traits };
      table.send({ type: "back-out" }, { placing, tool: null });
      carryTo(table, centreOf(board.camera.inSight()));
    },
    putDown(keep = false) {
      const { placing, newcomer, page } = table.screen;
      // A new character is only a blank, so its figures come up to be filled in.
      const desk = {
        placing: keep ? placing : null,
        selected: newcomer?.id ?? null,
        page: newcomer?.look.token ? "Edit" : page,
      } as const;
      if (placing) table.send({ type: "order", order: { do: "add", ...placing } }, desk);
      if (newcomer?.look.token && !keep) requestAnimationFrame(focusName);
    },
    takeArea(area, by) {
      const casting = { area, by, pointing: by !== null && isAimed(area.template) };
      table.send({ type: "back-out" }, { casting, placing: null });
      aimAreaAt(table, centreOf(board.camera.inSight()));
    },
    turnUnit(turn) {
      const { placing, newcomer, subject, casting, scene } = table.screen;
      if (casting) table.take({ casting: castingTurned(scene, casting, turn === "port" ? -AREA_TURN : AREA_TURN) });
      else if (placing && newcomer) table.take({ placing: { ...placing, ...poseOf(swing(newcomer, turn).hull) } });
      else if (subject) controls.give({ do: "place", unit: subject.id, pose: poseOf(swing(subject, turn).hull) });
    },
  };
  return controls;
}

import { unitIn } from "../battle/battle.ts";
import type { Board } from "../board/board.ts";
import { writePreference } from "../browser/preferences.ts";
import { isAimed } from "../grid/area-template.ts";
import type { Cell } from "../grid/facing.ts";
import { footprint, poseOf } from "../grid/hull.ts";
import { centreOf, grown } from "../grid/rect.ts";
import { swing } from "../grid/swing.ts";
import type { NewUnit } from "../rules/orders.ts";
import { moveAreaAim, turnAreaAim } from "../view/orders/area-aiming.ts";
import { isSameOrder, nudged } from "../view/orders/manoeuvres.ts";
import { pick } from "./ai-controls.ts";
import type { BattleController } from "./battle-controller.ts";
import type { OrderControls } from "./controls.ts";

const AREA_TURN = 15;

function focusName(): void {
  document.querySelector<HTMLInputElement>(".sheet .fields input")?.select();
}

/** Holds the unit being added with its middle over a point. */
export function carryTo(controller: BattleController, at: Cell): void {
  const { placing, newcomer } = controller.screen;
  if (!placing || !newcomer) return;
  const { width, height } = footprint(newcomer);
  const [x, y] = [Math.round(at.x - width / 2), Math.round(at.y - height / 2)];
  if (x !== placing.x || y !== placing.y) controller.take({ placing: { ...placing, x, y } });
}

/** Moves the area in hand to a point of the map, or turns it toward that. */
export function aimAreaAt(controller: BattleController, { x, y }: Cell): void {
  const { casting, scene } = controller.screen;
  const { scale } = scene.battle.chart;
  if (!casting) return;
  const next = moveAreaAim(scene, casting, { x: x * scale, y: y * scale });
  const [was, now] = [casting.area.template, next.area.template];
  if (was.angle !== now.angle || was.origin.x !== now.origin.x || was.origin.y !== now.origin.y)
    controller.take({ casting: next });
}

/** The controls that act on the open battle. */
export function createOrderControls(controller: BattleController, board: Board): OrderControls {
  const skipAnimation = (): void => {
    if (controller.screen.stage === "presenting") controller.send({ type: "presented" });
  };
  const controls: OrderControls = {
    give: (order) => controller.send({ type: "order", order }, { held: false, casting: null }),
    choose(id) {
      skipAnimation();
      const choice = controller.screen.turn?.choices.find((each) => each.id === id);
      const order = choice?.orders[0]?.order;
      if (!choice || !order) return;
      // Giving a barred order is how its reason comes to be shown.
      if (choice.refusal || choice.instant) return controls.give(order);
      controller.send({ type: "choose", choice: id }, { held: false });
      if (!choice.turns && order.do === "coast") controls.preview(order, true);
    },
    preview(order, held = false) {
      if (held) skipAnimation();
      const { screen } = controller;
      // The mouse passing over nothing does not drop an order that is waiting to be confirmed.
      if (!order && screen.held && screen.preview) return;
      if (!isSameOrder(order, screen.preview?.order) || held !== screen.held)
        controller.send({ type: "preview", order }, { held });
    },
    nudge(nudge) {
      skipAnimation();
      const { choice, preview, turn, scene } = controller.screen;
      const unit = unitIn(scene.battle, turn?.id);
      if (choice && unit) controls.preview(nudged(unit, choice, preview?.order ?? null, nudge), true);
      else controls.choose(turn?.choices[0]?.id ?? "");
    },
    commit() {
      const { preview, placing, cast, casting, picking, selected, advice } = controller.screen;
      if (picking) pick(controller, centreOf(board.camera.visibleArea()), selected);
      else if (placing) controls.putDown();
      else if (casting && cast?.needsOrigin) controller.take({ casting: { ...casting, pointing: true } });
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
      controller.send({ type: "back-out" }, { ...dropped, gun: null, selected: null, group: [] });
    },
    undo: () => controller.send({ type: "undo" }),
    redo: () => controller.send({ type: "redo" }),
    resetTurn: () => controller.screen.canResetTurn && controller.send({ type: "reset-turn" }),
    answerRoll: (answer) => controller.send({ type: "answer", answer }),
    answerRuling: (yes) => controller.send({ type: "rule", yes }),
    rollTheRest: () => controller.send({ type: "roll-the-rest" }),
    useRealDice(on) {
      writePreference("realDice", on);
      controller.send({ type: "use-real-dice", on });
    },
    frameBattle: () => board.frameBattle(),
    zoomBy: (factor) => board.camera.zoomBy(factor),
    take: (uiState) => controller.take(uiState),
    selectAndReveal(id) {
      controller.take({ selected: id, ...(!controller.screen.picking && { group: [] }) });
      const { subject, battle } = controller.screen;
      if (subject) board.reveal(grown(footprint(subject), 40 / battle.chart.scale));
    },
    pickUp(newcomer, side, hidden) {
      const traits = { ...newcomer.traits, ...(side && { side }), ...(hidden && { hidden }) };
      const placing: NewUnit = { ...newcomer, x: 0, y: 0, facing: "east", traits };
      controller.send({ type: "back-out" }, { placing, tool: null });
      carryTo(controller, centreOf(board.camera.visibleArea()));
    },
    putDown(keep = false) {
      const { placing, newcomer, page } = controller.screen;
      // A new character is only a blank, so its figures come up to be filled in.
      const uiState = {
        placing: keep ? placing : null,
        selected: newcomer?.id ?? null,
        page: newcomer?.look.token ? "Edit" : page,
      } as const;
      if (placing) controller.send({ type: "order", order: { do: "add", ...placing } }, uiState);
      if (newcomer?.look.token && !keep) requestAnimationFrame(focusName);
    },
    takeArea(area, by) {
      const casting = { area, by, pointing: by !== null && isAimed(area.template) };
      controller.send({ type: "back-out" }, { casting, placing: null });
      aimAreaAt(controller, centreOf(board.camera.visibleArea()));
    },
    rotate(turn) {
      const { placing, newcomer, subject, casting, scene } = controller.screen;
      if (casting) controller.take({ casting: turnAreaAim(scene, casting, turn === "port" ? -AREA_TURN : AREA_TURN) });
      else if (placing && newcomer) controller.take({ placing: { ...placing, ...poseOf(swing(newcomer, turn).hull) } });
      else if (subject) controls.give({ do: "place", unit: subject.id, pose: poseOf(swing(subject, turn).hull) });
    },
  };
  return controls;
}

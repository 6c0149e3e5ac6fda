import type { Board } from "../board/board.ts";
import { type Facing, FACING_VECTORS } from "../grid/facing.ts";
import { footprint } from "../grid/hull.ts";
import { enclosing } from "../grid/rect.ts";
import type { LabelledValue } from "../rules/types/unit-display.ts";
import { unitViewIn } from "../view/battle-view.ts";
import type { Nudge } from "../view/orders/nudge.ts";
import type { Screen } from "../view/screen.ts";
import type { Controls, OrderControls } from "./controls.ts";
import { belongsToFocus, releaseFocus } from "./focus.ts";

const PAN_PIXELS = 70;
const ZOOM_STEP = 1.25;

/** Only the GM's page can move a unit by hand. */
type TurnControls = OrderControls & Partial<Pick<Controls, "stepSelected">>;

export interface KeyContext<Given = Controls> {
  readonly screen: Screen;
  readonly controls: Given;
  readonly board: Board;
  /** The key is being held down. */
  readonly repeat: boolean;
}

type KeyAction<Given = TurnControls> = (context: KeyContext<Given>) => unknown;

/** One line of the help, and what each of its keys does. */
export interface KeyBinding<Given = Controls> {
  readonly shown: string;
  readonly meaning: string;
  readonly keys: Readonly<Record<string, KeyAction<Given>>>;
  /** It acts again while the key is held. Such an action must see to it that a held key gives only one order. */
  readonly repeats?: true;
}

/** For the keys that play a turn, which do nothing while the editor hides the helm. */
const inPlay =
  <Given>(action: KeyAction<Given>): KeyAction<Given> =>
  (context) =>
    context.screen.editing || action(context);

const step =
  (toward: Facing): KeyAction =>
  ({ controls, repeat }) =>
    controls.stepTool(toward) || repeat || controls.stepSelected?.(toward);

const rotate =
  (turn: "port" | "starboard"): KeyAction<Controls> =>
  ({ controls, repeat }) =>
    controls.rotateTool(turn) || repeat || controls.rotateSelected(turn);

const arrow =
  (nudge: Nudge, toward: Facing): KeyAction =>
  (context) =>
    context.screen.editing ? step(toward)(context) : context.controls.stepTool(toward) || context.controls.nudge(nudge);

const pan =
  (toward: Facing): KeyAction =>
  ({ board }) =>
    board.camera.panBy(FACING_VECTORS[toward].x * PAN_PIXELS, FACING_VECTORS[toward].y * PAN_PIXELS);

const zoom =
  (factor: number): KeyAction =>
  ({ controls }) =>
    controls.zoomBy(factor);

const chooseAction = (index: number): KeyAction =>
  inPlay(({ screen, controls }) => controls.choose(screen.turn?.choices[index]?.id ?? ""));

function aimAtNext({ screen: { turn, preview, battle }, controls, board }: KeyContext<TurnControls>): void {
  if (controls.targetWithTool("next-target")) return;
  const aims = turn?.aims ?? [];
  const aimedAt = preview?.kind === "shot" ? preview.aim.target : null;
  const next = aims[(aims.findIndex(({ target }) => target === aimedAt) + 1) % aims.length];
  const [shooter, target] = [unitViewIn(battle, turn?.id), unitViewIn(battle, next?.target)];
  if (!next || !target || !shooter) return;
  controls.preview(next.order, true);
  board.reveal(enclosing(footprint(shooter), footprint(target)));
}

function fire({ screen: { turn, preview, battle }, controls }: KeyContext<TurnControls>): void {
  if (controls.targetWithTool("pick-target")) return;
  const active = unitViewIn(battle, turn?.id);
  // With nothing in reach, an order at any enemy brings up the reason.
  const enemy = battle.units.find(({ side, gone }) => !gone && side !== null && side !== active?.side);
  const order = preview?.order.do === "fire" ? preview.order : turn?.aims[0]?.order;
  if (order) controls.request(order);
  else if (active) controls.request({ do: "fire", unit: active.id, at: enemy?.id });
}

function selectNext({ screen: { battle, sheetUnit, group }, controls }: KeyContext): void {
  const next = battle.units[(battle.units.findIndex((unit) => unit === sheetUnit) + 1) % battle.units.length];
  if (!next) return;
  controls.selectAndReveal(next.id);
  controls.select({ group });
}

function toggleInGroup({ screen: { sheetUnit, group, editing }, controls }: KeyContext): void {
  if (!sheetUnit || !(sheetUnit.actor || editing)) return;
  const { id } = sheetUnit;
  controls.select({ group: group.includes(id) ? group.filter((each) => each !== id) : [...group, id] });
}

function typeInLog(): void {
  document.querySelector(".log")?.setAttribute("open", "");
  document.querySelector<HTMLElement>(".log-input input")?.focus();
}

function goOn({ screen: { stage }, controls }: KeyContext): void {
  controls.request({ do: stage === "setUp" ? "roll-initiative" : stage === "initiative" ? "begin" : "end" });
}

/** These, and those of the view, are a player's too. */
export const TURN_KEYS: readonly KeyBinding<TurnControls>[] = [
  {
    shown: "↑ ↓",
    meaning: "Faster, slower; for a creature, north and south",
    keys: { ArrowUp: arrow("faster", "north"), ArrowDown: arrow("slower", "south") },
    repeats: true,
  },
  {
    shown: "← →",
    meaning: "Turn to port, to starboard; west and east",
    keys: { ArrowLeft: arrow("port", "west"), ArrowRight: arrow("starboard", "east") },
    repeats: true,
  },
  {
    shown: "[ ]",
    meaning: "Turn sooner, later",
    keys: {
      "[": inPlay(({ controls }) => controls.nudge("sooner")),
      "]": inPlay(({ controls }) => controls.nudge("later")),
    },
    repeats: true,
  },
  {
    shown: "1 to 9",
    meaning: "Choose the action",
    keys: Object.fromEntries(Array.from({ length: 9 }, (_, index) => [index + 1, chooseAction(index)])),
  },
  {
    shown: "Q",
    meaning: "Go to a creature's actions and spells",
    keys: { q: () => document.querySelector<HTMLElement>(".action-bar :is(input, .action-card)")?.focus() },
  },
  { shown: "Enter", meaning: "Give the order shown", keys: { Enter: ({ controls }) => controls.confirm() } },
  {
    shown: "Esc",
    meaning: "Put down what is in hand, back out, or skip an animation",
    keys: { Escape: ({ controls }) => controls.escape() },
  },
  { shown: "T", meaning: "Aim at the next target", keys: { t: inPlay(aimAtNext) } },
  { shown: "F", meaning: "Fire at that target, or the best", keys: { f: inPlay(fire) } },
];

export const VIEW_KEYS: readonly KeyBinding<TurnControls>[] = [
  {
    shown: "W A S D",
    meaning: "Pan",
    keys: { w: pan("north"), a: pan("west"), s: pan("south"), d: pan("east") },
    repeats: true,
  },
  {
    shown: "+ −",
    meaning: "Zoom",
    keys: { "+": zoom(ZOOM_STEP), "=": zoom(ZOOM_STEP), "-": zoom(1 / ZOOM_STEP) },
    repeats: true,
  },
  {
    shown: "0, C",
    meaning: "Show the whole battle, the active ship",
    keys: { 0: ({ controls }) => controls.frameBattle(), c: ({ board }) => board.revealTurn() },
  },
];

const BINDINGS: readonly KeyBinding[] = [
  ...TURN_KEYS,
  { shown: "E", meaning: "End the turn, or start the battle", keys: { e: inPlay(goOn) } },
  {
    shown: "H",
    meaning: "Show the order that the computer would give",
    keys: { h: inPlay(({ controls }) => controls.suggest()) },
  },
  {
    shown: "Space",
    meaning: "Start or pause the computer, or a replay",
    keys: { " ": inPlay(({ controls }) => controls.runOrPause()) },
  },
  {
    shown: "U",
    meaning: "Advance until contact",
    keys: { u: inPlay(({ controls }) => controls.startAiTask({ kind: "advance" })) },
  },
  { shown: "G", meaning: "Put the selected unit in the group, or take it out", keys: { g: toggleInGroup } },
  {
    shown: "Y, N",
    meaning: "Answer a question, such as whether to make an opportunity attack",
    keys: { y: ({ controls }) => controls.answerRuling(true) },
  },
  { shown: "Ctrl+Z", meaning: "Undo", keys: { "Ctrl+z": ({ controls }) => controls.undo() }, repeats: true },
  {
    shown: "Ctrl+Y",
    meaning: "Redo",
    keys: { "Ctrl+y": ({ controls }) => controls.redo(), "Ctrl+Shift+z": ({ controls }) => controls.redo() },
    repeats: true,
  },
  ...VIEW_KEYS,
  {
    shown: "N",
    meaning: "Select the next unit",
    keys: {
      n: (context) =>
        context.screen.activity === "awaitingRuling" ? context.controls.answerRuling(false) : selectNext(context),
    },
  },
  {
    shown: "Shift+arrows",
    meaning: "Move the selected unit, or the group",
    keys: {
      "Shift+ArrowUp": step("north"),
      "Shift+ArrowDown": step("south"),
      "Shift+ArrowLeft": step("west"),
      "Shift+ArrowRight": step("east"),
    },
    repeats: true,
  },
  {
    shown: "R, Shift+R",
    meaning: "Turn what is in hand, or the selected unit",
    keys: { r: rotate("starboard"), "Shift+r": rotate("port") },
    repeats: true,
  },
  {
    shown: "Delete",
    meaning: "Remove the selected unit, or the group; with Shift, all aboard too",
    keys: {
      Delete: ({ controls }) => controls.removeSelected(false),
      "Shift+Delete": ({ controls }) => controls.removeSelected(true),
    },
  },
  {
    shown: "Ctrl+C, Ctrl+V",
    meaning: "Copy them with all aboard, and paste at the pointer",
    keys: { "Ctrl+c": ({ controls }) => controls.copy(), "Ctrl+v": ({ controls }) => controls.paste() },
  },
  { shown: "I", meaning: "Add a ship, creature or object", keys: { i: ({ controls }) => controls.showDialog("add") } },
  {
    shown: "M",
    meaning: "Editor: the map, the weather and the story",
    keys: { m: ({ screen, controls }) => controls.showEditor(!screen.editing) },
  },
  { shown: "X", meaning: "Area effect", keys: { x: ({ controls }) => controls.showDialog("area") } },
  {
    shown: "/",
    meaning: "Type words or dice in the log",
    keys: { "/": typeInLog },
  },
  { shown: "K", meaning: "Dice and checks", keys: { k: ({ controls }) => controls.showDialog("dice") } },
  { shown: "O", meaning: "Odds", keys: { o: ({ controls }) => controls.showDialog("odds") } },
  { shown: "P", meaning: "Replay", keys: { p: ({ screen, controls }) => controls.showReplay(screen.timeline.cursor) } },
  {
    shown: "J",
    meaning: "Players: their screen, their phones and your secrets",
    keys: { j: ({ controls }) => controls.showDialog("players") },
  },
  { shown: "V", meaning: "Shipyard", keys: { v: ({ controls }) => controls.showDialog("shipyard") } },
  { shown: "L", meaning: "Company", keys: { l: ({ controls }) => controls.showDialog("company") } },
  { shown: "B", meaning: "Battles", keys: { b: ({ controls }) => controls.showDialog("gallery") } },
  { shown: "?", meaning: "This help", keys: { "?": ({ controls }) => controls.showDialog("help") } },
];

export function keyHelp<Given>(bindings: readonly KeyBinding<Given>[]): LabelledValue[] {
  return bindings.map(({ shown, meaning }) => [shown, meaning]);
}

export const KEY_HELP = keyHelp(BINDINGS);

function chordOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Signs and digits need Shift or AltGr on many keyboards, so only their character counts.
  const letter = /^[a-z]$/i.test(key);
  if (key.length === 1 && !letter) return (ctrlKey && !altKey) || metaKey ? "" : key;
  return `${altKey ? "Alt+" : ""}${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${letter ? key.toLowerCase() : key}`;
}

export function keyHandler<Given>(
  bindings: readonly KeyBinding<Given>[],
): (event: KeyboardEvent, context: Omit<KeyContext<Given>, "repeat">) => void {
  return (event, context) => {
    const { key, repeat } = event;
    if (belongsToFocus(event)) return key === "Escape" ? releaseFocus() : undefined;
    const chord = chordOf(event);
    const binding = bindings.find(({ keys }) => Object.hasOwn(keys, chord));
    if (!binding) return;
    event.preventDefault();
    if (binding.repeats || !repeat) binding.keys[chord]?.({ ...context, repeat });
  };
}

export const handleKey = keyHandler(BINDINGS);

import type { Board } from "../board/board.ts";
import { type Facing, FACING_VECTORS, stepped } from "../grid/facing.ts";
import { footprint, poseOf } from "../grid/hull.ts";
import { enclosing } from "../grid/rect.ts";
import { fieldsOf } from "../rules/orders.ts";
import type { LabelledValue } from "../rules/types/unit-display.ts";
import { moveAreaAim } from "../view/orders/area-aiming.ts";
import type { Nudge } from "../view/orders/manoeuvres.ts";
import type { Screen } from "../view/screen.ts";
import type { Controls } from "./controls.ts";

const PAN_PIXELS = 70;
const FAR_FEET = 10_000;
const ZOOM_STEP = 1.25;

interface Hands {
  readonly screen: Screen;
  readonly controls: Controls;
  readonly board: Board;
}

/** One line of the help, and what each of its keys does. */
type Binding = readonly [shown: string, meaning: string, actions: Readonly<Record<string, (hands: Hands) => void>>];

function shift({ screen: { placing, subject, casting, scene, group }, controls }: Hands, toward: Facing): void {
  if (casting)
    controls.take({
      casting: moveAreaAim(
        scene,
        casting,
        stepped(casting.area.template.origin, toward, casting.pointing ? FAR_FEET : scene.battle.chart.scale),
      ),
    });
  else if (placing) controls.take({ placing: stepped(placing, toward, 1) });
  else if (group.length > 0) controls.give({ do: "move-all", units: group, by: FACING_VECTORS[toward] });
  else if (subject) controls.give({ do: "place", unit: subject.id, pose: stepped(poseOf(subject), toward, 1) });
}

const plot =
  (nudge: Nudge, toward?: Facing) =>
  (hands: Hands): void =>
    (hands.screen.placing ?? hands.screen.casting ?? hands.screen.editing) && toward
      ? shift(hands, toward)
      : hands.controls.nudge(nudge);
const move =
  (toward: Facing) =>
  (hands: Hands): void =>
    shift(hands, toward);
const pan =
  (toward: Facing) =>
  ({ board }: Hands): void =>
    board.camera.panBy(FACING_VECTORS[toward].x * PAN_PIXELS, FACING_VECTORS[toward].y * PAN_PIXELS);
const zoom =
  (factor: number) =>
  ({ controls }: Hands): void =>
    controls.zoomBy(factor);
const choose =
  (index: number) =>
  ({ screen, controls }: Hands): void =>
    controls.choose(screen.turn?.choices[index]?.id ?? "");

function aimAtNext({ screen: { turn, preview, battle }, controls, board }: Hands): void {
  const aims = turn?.aims ?? [];
  const next = aims[(aims.findIndex(({ target }) => target === fieldsOf(preview?.order).at) + 1) % aims.length];
  const target = battle.units.find(({ id }) => id === next?.target);
  const shooter = battle.units.find(({ id }) => id === turn?.id);
  if (!next || !target || !shooter) return;
  controls.preview(next.order, true);
  board.reveal(enclosing(footprint(shooter), footprint(target)));
}

function fire({ screen: { turn, preview, battle }, controls }: Hands): void {
  const active = battle.units.find(({ id }) => id === turn?.id);
  // With nothing in reach, an order at any enemy brings up the reason.
  const enemy = battle.units.find(({ side, gone }) => !gone && side !== null && side !== active?.side);
  const order = preview?.order.do === "fire" ? preview.order : turn?.aims[0]?.order;
  if (order) controls.give(order);
  else if (active) controls.give({ do: "fire", unit: active.id, at: enemy?.id });
}

function selectNext({ screen: { battle, subject, stage, group }, controls }: Hands): void {
  if (stage === "awaitingRuling") return controls.answerRuling(false);
  const next = battle.units[(battle.units.findIndex((unit) => unit === subject) + 1) % battle.units.length];
  if (!next) return;
  controls.selectAndReveal(next.id);
  controls.take({ group });
}

function toggleInGroup({ screen: { subject, group, editing }, controls }: Hands): void {
  if (!subject || !(subject.actor || editing)) return;
  const { id } = subject;
  controls.take({ group: group.includes(id) ? group.filter((each) => each !== id) : [...group, id] });
}

function goOn({ screen: { battle }, controls }: Hands): void {
  controls.give({ do: ({ "set-up": "roll-initiative", initiative: "begin", fighting: "end" } as const)[battle.phase] });
}

const BINDINGS: readonly Binding[] = [
  [
    "↑ ↓",
    "Faster, slower; for a creature, north and south",
    { ArrowUp: plot("faster", "north"), ArrowDown: plot("slower", "south") },
  ],
  [
    "← →",
    "Turn to port, to starboard; west and east",
    { ArrowLeft: plot("port", "west"), ArrowRight: plot("starboard", "east") },
  ],
  ["[ ]", "Turn sooner, later", { "[": plot("sooner"), "]": plot("later") }],
  [
    "1 to 9",
    "Choose the action",
    Object.fromEntries(Array.from({ length: 9 }, (_, index) => [index + 1, choose(index)])),
  ],
  ["Enter", "Give the order shown", { Enter: ({ controls }) => controls.commit() }],
  ["Esc", "Back out, or skip an animation", { Escape: ({ controls }) => controls.backOut() }],
  ["T", "Aim at the next target", { t: aimAtNext }],
  ["F", "Fire at that target, or the best", { f: fire }],
  ["E", "End the turn, or start the battle", { e: goOn }],
  ["H", "Show the order that the computer would give", { h: ({ controls }) => void controls.suggest() }],
  ["Space", "Start or pause the computer, or a replay", { " ": ({ controls }) => controls.runOrPause() }],
  ["U", "Advance until contact", { u: ({ controls }) => controls.startAiTask({ kind: "advance" }) }],
  ["G", "Put the selected unit in the group, or take it out", { g: toggleInGroup }],
  [
    "Y, N",
    "Answer a question, such as whether to make an opportunity attack",
    { y: ({ controls }) => controls.answerRuling(true) },
  ],
  ["Ctrl+Z", "Undo", { "Ctrl+z": ({ controls }) => controls.undo() }],
  [
    "Ctrl+Y",
    "Redo",
    { "Ctrl+y": ({ controls }) => controls.redo(), "Ctrl+Shift+z": ({ controls }) => controls.redo() },
  ],
  ["W A S D", "Pan", { w: pan("north"), a: pan("west"), s: pan("south"), d: pan("east") }],
  ["+ −", "Zoom", { "+": zoom(ZOOM_STEP), "=": zoom(ZOOM_STEP), "-": zoom(1 / ZOOM_STEP) }],
  [
    "0, C",
    "Show the whole battle, the active ship",
    { 0: ({ controls }) => controls.frameBattle(), c: ({ board }) => board.revealTurn() },
  ],
  ["N", "Select the next unit", { n: selectNext }],
  [
    "Shift+arrows",
    "Move the selected unit, or the group",
    {
      "Shift+ArrowUp": move("north"),
      "Shift+ArrowDown": move("south"),
      "Shift+ArrowLeft": move("west"),
      "Shift+ArrowRight": move("east"),
    },
  ],
  [
    "R, Shift+R",
    "Turn the selected unit, or the area in hand",
    { r: ({ controls }) => controls.rotate("starboard"), "Shift+r": ({ controls }) => controls.rotate("port") },
  ],
  [
    "Delete",
    "Remove the selected unit, or the group; with Shift, all aboard too",
    {
      Delete: ({ controls }) => controls.removeSelected(false),
      "Shift+Delete": ({ controls }) => controls.removeSelected(true),
    },
  ],
  [
    "Ctrl+C, Ctrl+V",
    "Copy them with all aboard, and paste at the pointer",
    { "Ctrl+c": ({ controls }) => controls.copy(), "Ctrl+v": ({ controls }) => controls.paste() },
  ],
  ["I", "Add a ship, creature or object", { i: ({ controls }) => controls.showDialog("add") }],
  [
    "M",
    "Editor: the map, the weather and the story",
    { m: ({ screen, controls }) => controls.showEditor(!screen.editing) },
  ],
  ["X", "Area effect", { x: ({ controls }) => controls.showDialog("area") }],
  ["O", "Odds", { o: ({ controls }) => controls.showDialog("odds") }],
  ["P", "Replay", { p: ({ screen, controls }) => controls.showReplay(screen.timeline.cursor) }],
  [
    "J",
    "Players: their screen, their phones and your secrets",
    { j: ({ controls }) => controls.showDialog("players") },
  ],
  ["V", "Shipyard", { v: ({ controls }) => controls.showDialog("shipyard") }],
  ["B", "Battles", { b: ({ controls }) => controls.showDialog("gallery") }],
  ["?", "This help", { "?": ({ controls }) => controls.showDialog("help") }],
];

const ACTIONS = new Map(BINDINGS.flatMap(([, , actions]) => Object.entries(actions)));

/** The keys that play a turn, which do nothing while the editor hides the helm. */
const OF_THE_HELM = /^[tfehu 1-9[\]]$/;

export const KEYS: readonly LabelledValue[] = BINDINGS.map(([shown, meaning]) => [shown, meaning]);

function chordOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Signs and digits need Shift or AltGr on many keyboards, so only their character counts.
  const letter = /^[a-z]$/i.test(key);
  if (key.length === 1 && !letter) return (ctrlKey && !altKey) || metaKey ? "" : key;
  return `${altKey ? "Alt+" : ""}${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${letter ? key.toLowerCase() : key}`;
}

/** Whether the focused element has its own use for the key. */
function belongsToFocus(
  { target, key, ctrlKey, metaKey }: KeyboardEvent,
  { held, preview, placing, casting }: Screen,
): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("select, textarea, input:not([type=checkbox])")) return true;
  if ((ctrlKey || metaKey) && key === "c" && getSelection()?.toString()) return true;
  if (key === " ") return target.matches("button, summary, input");
  return key === "Enter" && target.matches("button, summary") && !(held && preview) && !placing && !casting;
}

/** A control that was worked by pointer gives the keys back to the battle, and so does any field on Escape. */
export function releaseFocus(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && activeElement.closest(".hud")) activeElement.blur();
}

export function handleKey(event: KeyboardEvent, hands: Hands): void {
  if (
    event.key === "Escape" &&
    event.target instanceof Element &&
    event.target.matches(".hud :is(input, select, textarea)")
  )
    return releaseFocus();
  const chord = chordOf(event);
  const action = hands.screen.editing && OF_THE_HELM.test(chord) ? undefined : ACTIONS.get(chord);
  if (!action || belongsToFocus(event, hands.screen)) return;
  event.preventDefault();
  action(hands);
}

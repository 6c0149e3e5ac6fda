import { type ComponentProps, type ComponentType, createContext, use } from "react";
import type { Observable } from "rxjs";
import type { Timeline } from "../battle/timeline.ts";
import type { Stance, Unit } from "../battle/unit.ts";
import type { TypedRoll } from "../dice/roller.ts";
import type { Facing } from "../grid/facing.ts";
import type { AreaCast, NewUnit, Order } from "../rules/orders.ts";
import type { SaveReport } from "../storage/autosave.ts";
import type { AiTask } from "../view/ai-task.ts";
import type { Nudge } from "../view/orders/nudge.ts";
import type { RealDice, Screen } from "../view/screen.ts";
import type { SelectionState } from "../view/selection.ts";
import type { Tool } from "../view/tools.ts";

export type DialogName =
  | "gallery"
  | "add"
  | "sheet"
  | "import"
  | "area"
  | "cast"
  | "settings"
  | "help"
  | "shipyard"
  | "company"
  | "ending"
  | "dice"
  | "odds"
  | "report"
  | "invite"
  | "players";

export interface ReadyBattle {
  readonly name: string;
  readonly brief: string;
  thumbnail(signal: AbortSignal): Promise<HTMLCanvasElement>;
  open(): void;
}

/** What surrounds the battle on screen. */
export interface PageState {
  readonly dialog: DialogName | null;
  readonly notice: string | null;
  /** The last notice that was good news, and so is not shown as a warning. */
  readonly goodNews?: string;
  readonly motion: boolean;
  readonly pixelsPerFoot: number;
  /** False until a battle has been opened, while the gallery stands over an empty sea. */
  readonly inBattle: boolean;
  readonly saving: SaveReport["saving"];
  /** The panels of parts that are loaded on demand, which stand at the top of the side column. */
  readonly docked: Readonly<Record<string, ComponentType<{ readonly screen: Screen }> | undefined>>;
}

export interface AiControls {
  /** Shows the order that the computer would give. */
  suggest(): Promise<void>;
  /** Shows where an order would leave the active squadron. */
  previewSquadronOrder(stance: Stance | null): Promise<void>;
  startAiTask(aiTask: AiTask): void;
  /** Starts or stops the computer, or a replay. */
  runOrPause(): void;
  /** Shows the battle as it was after so many decisions. */
  showReplay(cursor: number): void;
}

/** For the group, or else the selected unit. With neither, they say so and do nothing. */
export interface SelectionControls {
  copy(): void;
  /** At the pointer, or else in the middle of the screen. */
  paste(): void;
  removeSelected(ridersToo: boolean): void;
  stepSelected(toward: Facing): void;
  rotateSelected(turn: "port" | "starboard"): void;
}

/** What is done to the battle on this screen, be it the GM's or a player's. */
export interface OrderControls {
  give(order: Order): void;
  /** Gives a turn's order from its button or key, unless it must be previewed first or would drop a plotted move. */
  request(order: Order): void;
  choose(choice: string): void;
  /** A held preview stays until it is confirmed or dropped. */
  preview(order: Order | null, held?: boolean): void;
  nudge(nudge: Nudge): void;
  /** Uses the tool in hand, or else gives the order that is previewed. */
  confirm(): void;
  /** Goes back one step: the last answer, the tool in hand, or else whatever `backOut` drops. */
  escape(): void;
  /** Drops everything that is in hand, selected or unsettled, and closes a replay. */
  backOut(): void;
  undo(): void;
  redo(): void;
  resetTurn(): void;
  answerRoll(answer: TypedRoll): void;
  rollTheRest(): void;
  answerRuling(yes: boolean): void;
  takeBackAnswer(): void;
  setRealDice(on: RealDice): void;
  select(changes: Partial<SelectionState>): void;
  /** Opens a unit's sheet and brings it into sight. */
  selectAndReveal(id: string): void;
  /** A unit or an area starts in the middle of the screen. */
  pickUpTool(tool: Tool): void;
  putDownTool(): void;
  /** These three say whether the tool in hand had a use for it. */
  rotateTool(turn: "port" | "starboard"): boolean;
  stepTool(toward: Facing): boolean;
  targetWithTool(input: "next-target" | "pick-target"): boolean;
  frameBattle(): void;
  zoomBy(factor: number): void;
}

/** All that the GM's panels and keys can ask for. */
export interface Controls extends OrderControls, AiControls, SelectionControls {
  /** Puts a new unit in the GM's hand. */
  pickUpUnit(
    newcomer: Omit<NewUnit, "x" | "y" | "facing" | "traits"> & Partial<Pick<NewUnit, "traits">>,
    side: string | null,
    hidden?: boolean,
  ): void;
  /** Puts an area effect in the GM's hand, as the action of a creature or of nobody. */
  pickUpArea(area: AreaCast, by: string | null): void;
  setMotion(on: boolean): void;
  showDialog(dialog: DialogName | null): void;
  showEditor(editing: boolean): void;
  dismissNotice(): void;

  /** The first one teaches the controls. */
  readonly readyBattles: readonly ReadyBattle[];
  /** The list of the GM's own battles, or null until there are any. */
  readonly ownBattles$: Observable<ComponentType | null>;
  openEmptySea(): void;
  /** Puts a battle on the table, as a new one among the GM's own. */
  openBattle(timeline: Timeline): void;
  /** A picture becomes that of `unit`, if one is named, and otherwise a map. */
  openFile(file: File, unit?: string): void;
  /** Adds the characters and monsters in these files to the library, and shows what was read. */
  importFiles(files: readonly File[]): Promise<void>;
  /** Goes on from the moment of the replay, as a battle of its own. */
  branch(): void;
  exportFile(): void;

  shipyardVehicles(): Promise<Unit[]>;
  /** Makes a design of a vehicle in the battle, and shows it. */
  copyToShipyard(id: string): Promise<void>;
  /** Makes a unit of the battle one of the company's, and shows it. */
  addToCompany(id: string): Promise<void>;
  /** Puts the current company into the battle. With no company, it offers to found one. */
  addCompany(): Promise<void>;
  importDesigns(this: void, file: File): Promise<void>;
}

export const ControlsContext = createContext<Controls | null>(null);

export const OrderControlsContext = createContext<OrderControls | null>(null);

function provided<Value>(value: Value | null): Value {
  if (!value) throw new Error("The panels need their controls");
  return value;
}

export function useControls(): Controls {
  return provided(use(ControlsContext));
}

/** For the panels that the players' screens have too. */
export function useOrderControls(): OrderControls {
  const [orders, controls] = [use(OrderControlsContext), use(ControlsContext)];
  return provided(orders ?? controls);
}

/** The handlers of a button that gives a turn's order, and previews it for as long as the mouse is on it. */
export function useOrderButton(): (
  order: Order,
) => Pick<ComponentProps<"button">, "onClick" | "onPointerEnter" | "onPointerLeave"> {
  const controls = useOrderControls();
  return (order) => ({
    onClick: () => controls.request(order),
    onPointerEnter: ({ pointerType }) => pointerType === "mouse" && controls.preview(order),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && controls.preview(null),
  });
}

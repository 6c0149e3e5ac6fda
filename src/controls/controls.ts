import { type ComponentProps, type ComponentType, createContext, use } from "react";
import type { Observable } from "rxjs";
import type { Stance, Unit } from "../battle/unit.ts";
import type { TypedRoll } from "../dice/roller.ts";
import type { AreaCast, NewUnit, Order, UnitOrder } from "../rules/orders.ts";
import type { SaveReport } from "../storage/autosave.ts";
import type { AiTask } from "../view/ai-task.ts";
import type { Nudge } from "../view/orders/manoeuvres.ts";
import type { Screen, UiState } from "../view/screen.ts";

export type DialogName =
  | "gallery"
  | "add"
  | "area"
  | "cast"
  | "settings"
  | "help"
  | "shipyard"
  | "ending"
  | "odds"
  | "report"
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

/** For the group, or else the selected unit. */
export interface ClipboardControls {
  copy(): void;
  /** At the pointer, or else in the middle of the screen. */
  paste(): void;
  removeSelected(ridersToo: boolean): void;
}

/** What is done to the battle on this screen's table, be it the GM's or a player's. */
export interface OrderControls {
  give(order: Order): void;
  choose(choice: string): void;
  /** A held preview stays until it is confirmed or dropped. */
  preview(order: UnitOrder | null, held?: boolean): void;
  nudge(nudge: Nudge): void;
  commit(): void;
  backOut(): void;
  undo(): void;
  redo(): void;
  resetTurn(): void;
  answerRoll(answer: TypedRoll): void;
  rollTheRest(): void;
  answerRuling(yes: boolean): void;
  useRealDice(on: boolean): void;
  take(uiState: Partial<UiState>): void;
  /** Opens a unit's sheet and brings it into sight. */
  selectAndReveal(id: string): void;
  /** Puts a new unit in the GM's hand, in the middle of the screen. */
  pickUp(
    newcomer: Pick<NewUnit, "type" | "kept" | "enlists" | "fleet"> & Partial<Pick<NewUnit, "traits">>,
    side: string | null,
    hidden?: boolean,
  ): void;
  putDown(keep?: boolean): void;
  /** Puts an area effect in the GM's hand, as the action of a creature or of nobody. */
  takeArea(area: AreaCast, by: string | null): void;
  /** Turns the unit in hand, or else the selected one. */
  rotate(turn: "port" | "starboard"): void;
  frameBattle(): void;
  zoomBy(factor: number): void;
}

/** All that the GM's panels and keys can ask for. */
export interface Controls extends OrderControls, AiControls, ClipboardControls {
  useMotion(on: boolean): void;
  showDialog(dialog: DialogName | null): void;
  showEditor(editing: boolean): void;
  dismissNotice(): void;

  /** The first one teaches the controls. */
  readonly readyBattles: readonly ReadyBattle[];
  /** The list of the GM's own battles, or null until there are any. */
  readonly ownBattles$: Observable<ComponentType | null>;
  openEmptySea(): void;
  /** A picture becomes that of `unit`, if one is named, and otherwise a map. */
  openFile(file: File, unit?: string): void;
  /** Goes on from the moment of the replay, as a battle of its own. */
  branch(): void;
  exportFile(): void;

  shipyardVehicles(): Promise<Unit[]>;
  /** Opens the shipyard at a unit of the battle, keeping it there if it is not kept yet. */
  showInShipyard(id: string): Promise<void>;
  /** Goes to the gallery, with any good news. */
  leaveBattle(notice: string | null): void;
  importDesigns(this: void, file: File): Promise<void>;
}

export const ControlsContext = createContext<Controls | null>(null);

export const OrdersContext = createContext<OrderControls | null>(null);

function provided<Value>(value: Value | null): Value {
  if (!value) throw new Error("The panels need their controls");
  return value;
}

export function useControls(): Controls {
  return provided(use(ControlsContext));
}

/** For the panels that the players' screens have too. */
export function useOrders(): OrderControls {
  const [orders, controls] = [use(OrdersContext), use(ControlsContext)];
  return provided(orders ?? controls);
}

/** Previews an order for as long as the mouse is on its button. */
export function usePreviewing(): (
  order: UnitOrder | null,
) => Pick<ComponentProps<"button">, "onPointerEnter" | "onPointerLeave"> {
  const controls = useOrders();
  return (order) => ({
    onPointerEnter: ({ pointerType }) => pointerType === "mouse" && controls.preview(order),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && controls.preview(null),
  });
}

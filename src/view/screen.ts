import { type Battle, unitIn } from "../battle/battle.ts";
import type { LogNote } from "../battle/events.ts";
import { type Timeline, turnStart } from "../battle/timeline.ts";
import type { Stance, Unit } from "../battle/unit.ts";
import type { PendingQuestion } from "../rules/decide.ts";
import { sisterShipsOf } from "../rules/gm/add-fleet.ts";
import type { NewUnit, Order, UnitOrder } from "../rules/orders.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import type { Books, Scene } from "../rules/rulebook.ts";
import type { HelmChoice } from "../rules/types/helm.ts";
import { createUnit } from "../rules/units/create-unit.ts";
import { battleView, type BattleView, unitView, type UnitView } from "./battle-view.ts";
import { validWeaponChoice, type WeaponChoice } from "./orders/aiming.ts";
import { type AreaAim, areaAimView, type AreaAimView } from "./orders/area-aiming.ts";
import { marksOf, type MoveMark } from "./orders/manoeuvres.ts";
import { type OpportunityPreview, opportunityPreviewOf } from "./orders/opportunity-preview.ts";
import { type Preview, previewOf } from "./orders/preview.ts";
import { boardingView, type BoardingView } from "./panels/boarding-view.ts";
import { lessonOf, type LessonView } from "./panels/log.ts";
import { crewMemberView, type CrewMemberView, sheetView, type SheetView } from "./panels/sheet-view.ts";
import { turnView, type TurnView } from "./panels/turn-view.ts";
import { liveriesOf } from "./units/liveries.ts";

export type Stage =
  | "setUp"
  | "initiative"
  | "plotting"
  | "aiming"
  | "acting"
  | "boarding"
  | "awaitingRuling"
  | "emptySea"
  | "awaitingRoll"
  | "presenting"
  | "computing"
  | "reviewing"
  | "replaying"
  | "over";

/** What the GM has in hand. None of it is part of the battle. */
export interface UiState {
  /** The unit whose sheet is open, or `null` for the active one. */
  readonly selected: string | null;
  /** A unit about to be added. */
  readonly placing: NewUnit | null;
  /** Whether the preview was set by key or touch, and so waits to be confirmed. */
  readonly held: boolean;
  readonly casting: AreaAim | null;
  /** The open page of the sheet. */
  readonly page: "Stats" | "Crew" | "Damage" | "Edit" | null;
  readonly gun: WeaponChoice | null;
  /** The ids of the units picked out to be commanded together. */
  readonly group: readonly string[];
  /** A drag on the map picks out a group, and does not pan. */
  readonly boxing: boolean;
  /** A stance that waits for a click on its point or its unit. With no `units`, it is an order to the active squadron. */
  readonly picking: { readonly kind: Stance["kind"]; readonly units?: readonly string[] } | null;
  /** A brush or the like. A drag on the map is then a stroke, for whichever part of the program knows the name. */
  readonly tool: { readonly name: string; readonly hint: string } | null;
  /** The editor is open, and no unit is waiting for orders. */
  readonly editing: boolean;
  /** What the computer suggests, where that has no preview. */
  readonly advice: Order | null;
  /** A squadron where the order being pointed at would leave it. */
  readonly previewedUnits: readonly Unit[];
}

export const INITIAL_UI_STATE: UiState = {
  selected: null,
  placing: null,
  held: false,
  gun: null,
  casting: null,
  page: null,
  group: [],
  boxing: false,
  picking: null,
  tool: null,
  editing: false,
  advice: null,
  previewedUnits: [],
};

/** Makes the view of a turn, with such orders as are open to whoever is at this screen. */
export type AllowedOrders = (scene: Scene, gun: WeaponChoice | null) => TurnView | null;

export interface ScreenInput {
  readonly books: Books;
  readonly timeline: Timeline;
  readonly stage: Stage;
  readonly choice: string | null;
  readonly focus: UnitOrder | null;
  readonly refusal: Refusal | null;
  readonly question: PendingQuestion["needs"] | null;
  readonly pending?: { readonly order?: Order } | null;
  readonly realDice: boolean;
  /** The computer is playing. */
  readonly watching?: boolean;
  readonly replay?: Timeline | null;
  /** What the players know, if that is all that the screen may show. */
  readonly known?: { readonly timeline: Timeline; readonly log: Screen["publicLog"] };
  readonly allowedOrders?: AllowedOrders;
  /** Tells one battle from another, where the timeline has no start to do so. */
  readonly battleKey?: string;
}

/** Everything that the board and the panels show. A part that has not changed keeps its identity. */
export interface Screen
  extends UiState, Pick<ScreenInput, "timeline" | "stage" | "refusal" | "question" | "realDice" | "watching"> {
  /** The timeline, or in a replay the same at an earlier moment. The rest of the screen follows this one. */
  readonly shown: Timeline;
  /** Changes when another battle is opened. */
  readonly battleKey: unknown;
  /** The players can see this screen, and it has their log in place of the timeline's. */
  readonly forPlayers: boolean;
  readonly publicLog: readonly (Pick<LogNote, "tone" | "text"> & { readonly number: number })[];
  readonly scene: Scene;
  readonly battle: BattleView;
  readonly turn: TurnView | null;
  readonly choice: HelmChoice | null;
  readonly marks: readonly MoveMark[];
  readonly preview: Preview | null;
  readonly provocation: OpportunityPreview | null;
  readonly subject: UnitView | null;
  readonly sheet: SheetView | null;
  readonly newcomer: UnitView | null;
  /** Further hulls that are only proposed. */
  readonly ghosts: readonly UnitView[];
  readonly cast: AreaAimView | null;
  readonly boarding: BoardingView | null;
  /** The active creature's role and rank, if it is aboard a ship. */
  readonly hand: CrewMemberView | null;
  readonly lesson: LessonView | null;
  readonly canResetTurn: boolean;
}

export const MOST_GHOSTS = 200;
const NO_MARKS: readonly MoveMark[] = [];

/** Whether the active unit is waiting for an order, with nothing else in the GM's hand. */
export function takesOrders({
  stage,
  placing,
  casting,
  picking,
  tool,
  editing,
}: Pick<Screen, "stage" | "placing" | "casting" | "picking" | "tool" | "editing">): boolean {
  return (
    (stage === "plotting" || stage === "aiming" || stage === "acting") &&
    !(placing ?? casting ?? picking ?? tool) &&
    !editing
  );
}

/** Repeats its last answer for as long as it is asked the same thing. */
function memoizeLast<Inputs extends unknown[], Result>(
  work: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    if (!last || inputs.some((input, index) => input !== last?.inputs[index]))
      last = { inputs, result: work(...inputs) };
    return last.result;
  };
}

function viewsOf(scene: Scene, units: readonly Unit[]): UnitView[] {
  if (units.length === 0) return [];
  const liveries = liveriesOf(scene.battle, units);
  return units.map((unit) => unitView(scene, unit, liveries.get(unit.side ?? "") ?? null));
}

function newcomersOf(scene: Scene, placing: NewUnit): UnitView[] {
  const unit = createUnit(scene, placing);
  if (isRefusal(unit)) return [];
  return viewsOf(scene, [unit, ...(placing.fleet ? sisterShipsOf(scene, unit, placing.fleet, MOST_GHOSTS) : [])]);
}

function ghostsOf(scene: Scene, newcomers: readonly UnitView[] | null, foreseen: readonly Unit[]): UnitView[] {
  return newcomers?.slice(1) ?? viewsOf(scene, foreseen);
}

export function createScreenBuilder(): (moment: ScreenInput, uiState: UiState) => Screen {
  const sceneFor = memoizeLast((battle: Battle, books: Books): Scene => ({ battle, books }));
  const battleFor = memoizeLast(battleView);
  const turnFor = memoizeLast((scene: Scene, gun: WeaponChoice | null, remit: AllowedOrders) => remit(scene, gun));
  const marksFor = memoizeLast((scene: Scene, choice: HelmChoice) => {
    const unit = unitIn(scene.battle, scene.battle.active);
    return unit ? marksOf(scene, unit, choice) : NO_MARKS;
  });
  const previewFor = memoizeLast(previewOf);
  const provocationFor = memoizeLast(opportunityPreviewOf);
  const sheetFor = memoizeLast(sheetView);
  const newcomerFor = memoizeLast(newcomersOf);
  const ghostsFor = memoizeLast(ghostsOf);
  const gunFor = memoizeLast(validWeaponChoice);
  const castFor = memoizeLast(areaAimView);
  const boardingFor = memoizeLast(boardingView);
  const handFor = memoizeLast((scene: Scene) => {
    const unit = unitIn(scene.battle, scene.battle.active);
    return unit ? crewMemberView(scene, unit) : null;
  });
  const lessonFor = memoizeLast(lessonOf);

  return (moment, uiState) => {
    const { books, timeline, stage, choice: chosen, focus, refusal, question, pending, realDice, watching } = moment;
    const { replay: review, known, allowedOrders: remit = turnView } = moment;
    const shown = known?.timeline ?? review ?? timeline;
    const scene = sceneFor(shown.battle, books);
    const battle = battleFor(scene);
    const gun = gunFor(scene, uiState.gun);
    const turn = watching || review ? null : turnFor(scene, gun, remit);
    const choice =
      turn?.choices.find(({ id, instant, refusal: barred }) => !barred && !instant && (chosen ?? id) === id) ?? null;
    const byId = (id: string | null): UnitView | undefined => battle.units.find((unit) => unit.id === id);
    const subject = byId(uiState.selected) ?? byId(battle.active) ?? null;
    return {
      ...uiState,
      gun,
      timeline,
      stage,
      refusal,
      question,
      realDice,
      watching,
      shown,
      battleKey: moment.battleKey ?? timeline.start,
      forPlayers: known !== undefined,
      publicLog: known?.log ?? [],
      scene,
      battle,
      turn,
      choice,
      marks: takesOrders({ ...uiState, stage }) && choice ? marksFor(scene, choice) : NO_MARKS,
      preview: focus && takesOrders({ ...uiState, stage }) ? previewFor(scene, focus) : null,
      provocation:
        pending?.order && question && "yes" in question
          ? provocationFor(scene, pending.order, question, turn?.forced ?? null)
          : null,
      subject,
      sheet: sheetFor(scene, subject?.id ?? null),
      newcomer: uiState.placing && (newcomerFor(scene, uiState.placing)[0] ?? null),
      ghosts: ghostsFor(scene, uiState.placing && newcomerFor(scene, uiState.placing), uiState.previewedUnits),
      cast: uiState.casting && castFor(scene, uiState.casting),
      boarding: watching || review ? null : boardingFor(scene),
      hand: handFor(scene),
      lesson: known ? null : lessonFor(timeline),
      canResetTurn: !review && battle.phase === "fighting" && turnStart(timeline) < timeline.cursor,
    };
  };
}

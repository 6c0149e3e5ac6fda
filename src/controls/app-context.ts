import type { BehaviorSubject } from "rxjs";
import type { Board } from "../board/board.ts";
import type { BattleController } from "./battle-controller.ts";
import type { Controls, PageState } from "./controls.ts";

/** The running page, as it is handed to the parts that are loaded on demand. */
export interface AppContext {
  readonly controller: BattleController;
  readonly board: Board;
  readonly controls: Controls;
  readonly pageState$: BehaviorSubject<PageState>;
  updatePage(this: void, changes: Partial<PageState>): void;
}

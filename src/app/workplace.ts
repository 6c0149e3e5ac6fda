import type { BehaviorSubject } from "rxjs";
import type { Board } from "../board/board.ts";
import type { Chrome, Controls } from "../panels/controls.ts";
import type { Table } from "./table.ts";

/** The running page, as it is handed to the parts that are loaded on demand. */
export interface Workplace {
  readonly table: Table;
  readonly board: Board;
  readonly controls: Controls;
  readonly chrome$: BehaviorSubject<Chrome>;
  show(this: void, changes: Partial<Chrome>): void;
}

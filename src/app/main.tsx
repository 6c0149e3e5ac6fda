import { lazy } from "react";
import { createRoot } from "react-dom/client";
import {
  asapScheduler,
  auditTime,
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  observeOn,
  queueScheduler,
  withLatestFrom,
} from "rxjs";
import { Board } from "../board/board.ts";
import { TYPEFACE } from "../board/colours.ts";
import { type Chrome, type Controls, ControlsContext } from "../panels/controls.ts";
import { clearing, Panels } from "../panels/panels.tsx";
import { BOOKS } from "../rulebooks/registry.ts";
import { fleetControls } from "./commanding.ts";
import { KEYS, press, releaseFocus } from "./keys.ts";
import { Library } from "./library.ts";
import { emptySea } from "./opening.ts";
import { orderingControls } from "./ordering.ts";
import { heed } from "./pointing.ts";
import { recall, remember } from "./preferences.ts";
import { Table } from "./table.ts";
import { linkYard } from "./yard-link.ts";

const ON_DEMAND = {
  shipyard: lazy(() => import("./shipyard/entry.tsx")),
  odds: lazy(() => import("./odds/entry.tsx")),
  report: lazy(() => import("./report/entry.tsx")),
};

function wire(board: Board, panels: Element): Library {
  const motion = (recall("motion") ?? String(!matchMedia("(prefers-reduced-motion: reduce)").matches)) === "true";
  const chrome$ = new BehaviorSubject<Chrome>({
    dialog: null,
    notice: null,
    motion,
    pixelsPerFoot: 1,
    inBattle: false,
    saving: "saved",
  });
  const show = (changes: Partial<Chrome>): void => chrome$.next({ ...chrome$.value, ...changes });
  const table = new Table(BOOKS, emptySea(), recall("realDice") === "true");
  const yard = linkYard(table, show);
  const library = new Library(table, show, yard.importDesigns);
  const ordering = orderingControls(table, board);
  const controls: Controls = {
    ...ordering,
    ...library.controls,
    ...yard,
    ...fleetControls(table, ordering),
    pickUp(...choice) {
      if (!chrome$.value.inBattle) controls.openEmptySea();
      show({ dialog: null });
      ordering.pickUp(...choice);
    },
    takeArea(area, by) {
      show({ dialog: null });
      ordering.takeArea(area, by);
    },
    frameBattle: () => board.frameBattle(),
    zoomBy: (factor) => board.camera.zoomBy(factor),
    useMotion(on) {
      remember("motion", on);
      board.setMotion(on);
      show({ motion: on });
    },
    showDialog: (dialog) => show({ dialog }),
    dismissNotice: () => show({ notice: null }),
  };

  const root = createRoot(panels);
  const render = (): void =>
    root.render(
      <ControlsContext value={controls}>
        <Panels screen={table.screen} chrome={chrome$.value} keys={KEYS} dialogs={ON_DEMAND} />
      </ControlsContext>,
    );
  // The camera needs the panels' layout before it can frame a battle.
  render();
  combineLatest([table.screen$, chrome$]).pipe(auditTime(0, asapScheduler)).subscribe(render);

  board.setMotion(motion);
  // Queued, since the board may report an entry presented while it is still being shown.
  table.screen$.pipe(observeOn(queueScheduler)).subscribe(() => board.show(table.screen, table.fresh));
  board.presented$.subscribe(() => table.send({ type: "presented" }));
  board.gestures$.subscribe((gesture) => heed(table, controls, gesture));
  board.camera.lens$
    .pipe(
      map(({ k }) => k / table.screen.battle.chart.scale),
      distinctUntilChanged(),
    )
    .subscribe((pixelsPerFoot) => show({ pixelsPerFoot }));

  fromEvent<KeyboardEvent>(window, "keydown").subscribe((event) =>
    press(event, { screen: table.screen, controls, board }),
  );
  const byPointer = merge(
    fromEvent(window, "pointerdown").pipe(map(() => true)),
    fromEvent(window, "keydown").pipe(map(() => false)),
  );
  merge(fromEvent(window, "click"), fromEvent(window, "change"))
    .pipe(withLatestFrom(byPointer))
    .subscribe(([{ type, target }, pointer]) => {
      const done =
        target instanceof Element && target.closest(type === "click" ? "button, summary" : "select, [type=checkbox]");
      if (pointer && done) releaseFocus();
    });
  fromEvent(window, "submit").subscribe(releaseFocus);
  fromEvent(window, "dragover").subscribe((event) => event.preventDefault());
  fromEvent<DragEvent>(window, "drop").subscribe((event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) controls.openFile(file);
  });
  return library;
}

const canvas = document.querySelector<HTMLCanvasElement>("#board");
const panels = document.querySelector("#panels");
if (canvas && panels) {
  const [board] = await Promise.all([
    Board.on(canvas, clearing),
    Promise.allSettled([document.fonts.load(`700 1rem "${TYPEFACE}"`)]),
  ]);
  await wire(board, panels).start();
}

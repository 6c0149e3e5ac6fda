import { lazy } from "react";
import { createRoot } from "react-dom/client";
import {
  asapScheduler,
  auditTime,
  BehaviorSubject,
  combineLatest,
  first,
  fromEvent,
  map,
  merge,
  switchMap,
  withLatestFrom,
} from "rxjs";
import { takePicturesFrom } from "../art/album.ts";
import type { Board } from "../board/board.ts";
import { type Chrome, type Controls, ControlsContext, type DialogName } from "../panels/controls.ts";
import { Panels } from "../panels/panels.tsx";
import { HOW_TO_CONNECT } from "../players/host-info.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { texts } from "../rules/words.ts";
import { catchUpWithUpdates } from "./catching-up.ts";
import { fleetControls } from "./commanding.ts";
import { showEditor } from "./editor/on-demand.ts";
import { handlingControls } from "./handling.ts";
import { connectToHost, host$, isPlayerArriving } from "./host-connection.ts";
import { KEYS, press, releaseFocus } from "./keys.ts";
import { Library } from "./library.ts";
import { isMapFile, openPicture, unitUnder } from "./maps/on-demand.ts";
import { meetMishaps } from "./mishaps.tsx";
import { emptySea } from "./opening.ts";
import { orderingControls } from "./ordering.ts";
import { openPage, prefersMotion, showOnBoard } from "./page.ts";
import { pictureNamed } from "./pictures.ts";
import { heed } from "./pointing.ts";
import { recall, remember } from "./preferences.ts";
import { sharingOn } from "./sharing/on-demand.ts";
import { Table } from "./table.ts";
import type { Workplace } from "./workplace.ts";
import { linkYard } from "./yard-link.ts";

const ON_DEMAND = {
  shipyard: lazy(() => import("./shipyard/entry.tsx")),
  ending: lazy(() => import("./shipyard/ending.tsx")),
  odds: lazy(() => import("./odds/entry.tsx")),
  report: lazy(() => import("./report/entry.tsx")),
};

const Forecast = lazy(() => import("./odds/forecast.tsx"));

const TELLTALES: readonly DialogName[] = ["gallery", "odds", "report", "shipyard", "ending"];

const NOT_CONNECTED = `This browser is not connected to the data folder, so battles are kept in it alone. ${HOW_TO_CONNECT}`;

async function wire(board: Board, panels: Element): Promise<void> {
  const motion = prefersMotion();
  const chrome$ = new BehaviorSubject<Chrome>({
    dialog: null,
    notice: null,
    motion,
    pixelsPerFoot: 1,
    inBattle: false,
    saving: "saved",
    docked: {},
  });
  const show = (changes: Partial<Chrome>): void => chrome$.next({ ...chrome$.value, ...changes });
  const table = new Table(BOOKS, emptySea(), recall("realDice") === "true");
  const yard = linkYard(table, chrome$, show, () => library.ensureLatest());
  const library: Library = new Library(table, chrome$, show, yard.importDesigns);
  const ordering = orderingControls(table, board);
  const controls: Controls = {
    ...ordering,
    ...library.controls,
    ...yard,
    ...fleetControls(table, ordering),
    ...handlingControls(table, board, ordering),
    openFile: (file, unit) =>
      isMapFile(file) ? void openPicture(workplace, file, unit) : library.controls.openFile(file),
    pickUp(...choice) {
      if (!chrome$.value.inBattle) controls.openEmptySea();
      show({ dialog: null });
      ordering.pickUp(...choice);
    },
    takeArea(area, by) {
      show({ dialog: null });
      ordering.takeArea(area, by);
    },
    useMotion(on) {
      remember("motion", on);
      board.setMotion(on);
      show({ motion: on });
    },
    showDialog: (dialog) =>
      table.screen.forPlayers && dialog && TELLTALES.includes(dialog)
        ? show({ notice: "That would show your secrets. Leave player-safe mode first." })
        : show({ dialog }),
    showEditor: (editing) => showEditor(workplace, editing),
    dismissNotice: () => show({ notice: null }),
  };

  const workplace: Workplace = { table, board, controls, chrome$, show };
  const sharing = sharingOn(workplace);
  const dialogs = { ...ON_DEMAND, players: lazy(sharing.load) };

  const root = createRoot(panels);
  const render = (): void =>
    root.render(
      <ControlsContext value={controls}>
        <Panels screen={table.screen} chrome={chrome$.value} keys={KEYS} dialogs={dialogs} Forecast={Forecast} />
      </ControlsContext>,
    );
  catchUpWithUpdates(workplace);
  meetMishaps(workplace, () => {
    root.unmount();
    // A render that threw may have left elements that the root has lost track of.
    panels.replaceChildren();
  });
  // The camera needs the panels' layout before it can frame a battle.
  render();
  combineLatest([table.screen$, chrome$]).pipe(auditTime(0, asapScheduler)).subscribe(render);

  board.setMotion(motion);
  // Painting the sea is the dearest part of a page load, so the empty one that waits for a battle is not painted.
  chrome$
    .pipe(
      first(({ inBattle }) => inBattle),
      switchMap(() => showOnBoard(table, board)),
    )
    .subscribe((pixelsPerFoot) => show({ pixelsPerFoot }));
  board.gestures$.subscribe((gesture) => heed(table, controls, gesture));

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
    if (file) controls.openFile(file, unitUnder(workplace, event));
  });
  await sharing.beforeBattle();
  await library.start();
  if (host$.value === "locked") show({ notice: texts([chrome$.value.notice, NOT_CONNECTED]).join(" ") });
  sharing.whenWanted();
}

takePicturesFrom(pictureNamed);
await connectToHost();
if (isPlayerArriving()) location.replace("join");
else await openPage(wire);

import { lazy } from "react";
import { createRoot } from "react-dom/client";
import {
  asapScheduler,
  auditTime,
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  first,
  fromEvent,
  map,
  switchMap,
} from "rxjs";
import { setPictureSource } from "../art/image-cache.ts";
import type { Board } from "../board/board.ts";
import { prefersMotion, readPreference, writePreference } from "../browser/preferences.ts";
import { createAiControls } from "../controls/ai-controls.ts";
import type { AppContext } from "../controls/app-context.ts";
import { BattleController } from "../controls/battle-controller.ts";
import { type Controls, ControlsContext, type DialogName, type PageState } from "../controls/controls.ts";
import { releaseFocusAfterUse } from "../controls/focus.ts";
import { handleKey, KEY_HELP } from "../controls/keys.ts";
import { createOrderControls, preferredRealDice } from "../controls/order-controls.ts";
import { handleGesture } from "../controls/pointer.ts";
import { createSelectionControls } from "../controls/selection-controls.ts";
import { connectCompany, createCompanyControls } from "../features/company/homecoming/connect-company.ts";
import { showEditor } from "../features/editor/show-editor.ts";
import { BattleSession } from "../features/library/battle-session.ts";
import { GalleryDialog } from "../features/library/gallery-dialog.tsx";
import { isMapFile, openPicture, unitUnderDrop } from "../features/maps/open-picture.ts";
import { lazySharing } from "../features/multiplayer/gm/load-on-demand.ts";
import { createShipyardControls } from "../features/shipyard/shipyard-controls.ts";
import { HOW_TO_CONNECT } from "../formats/host-protocol.ts";
import { CompanyFileError, CreaturesFileError } from "../formats/open-battle-file.ts";
import { isAimed } from "../grid/area-template.ts";
import { loadBooks } from "../rulebooks/load-books.ts";
import { LOADED_BOOKS } from "../rulebooks/loaded-books.ts";
import { onlyStrings } from "../rules/words.ts";
import { connectToHost, host$, isPlayerArriving } from "../storage/host-connection.ts";
import { loadPicture } from "../storage/picture-store.ts";
import { emptySeaBattle } from "../storage/read-battle.ts";
import { BattleScreen } from "../ui/battle-screen.tsx";
import { handleCrashes } from "./crash-handler.tsx";
import { openPage, showOnBoard } from "./page-set-up.ts";
import { reloadAfterUpdate } from "./reload-after-update.ts";

const loadAreaDialogs = (): Promise<typeof import("../features/areas/area-dialogs.tsx")> =>
  import("../features/areas/area-dialogs.tsx");

const ON_DEMAND = {
  area: lazy(() => loadAreaDialogs().then(({ GmAreaDialog }) => ({ default: GmAreaDialog }))),
  cast: lazy(() => loadAreaDialogs().then(({ CastDialog }) => ({ default: CastDialog }))),
  add: lazy(() => import("../features/add-units/add-unit-dialog.tsx")),
  sheet: lazy(() => import("../features/creature-library/sheet/unit-sheet-dialog.tsx")),
  import: lazy(() => import("../features/creature-library/import/import-dialog.tsx")),
  shipyard: lazy(() => import("../features/shipyard/shipyard-container.tsx")),
  company: lazy(() => import("../features/company/company-screen.tsx")),
  ending: lazy(() => import("../features/company/homecoming/end-battle-container.tsx")),
  dice: lazy(() => import("../ui/dice/dice-dialog.tsx")),
  odds: lazy(() => import("../features/odds/odds-container.tsx")),
  report: lazy(() => import("../features/report/report-container.tsx")),
};

const Forecast = lazy(() => import("../features/odds/forecast-container.tsx"));

const SECRET_DIALOGS: readonly DialogName[] = [
  "gallery",
  "odds",
  "report",
  "shipyard",
  "company",
  "ending",
  "sheet",
  "import",
];

const NOT_CONNECTED = `This browser is not connected to the data folder, so battles are kept in it alone. ${HOW_TO_CONNECT}`;

async function startApp(board: Board, panels: Element): Promise<void> {
  const motion = prefersMotion();
  const pageState$ = new BehaviorSubject<PageState>({
    dialog: null,
    notice: null,
    motion,
    pixelsPerFoot: 1,
    inBattle: false,
    saving: "saved",
    docked: {},
  });
  const updatePage = (changes: Partial<PageState>): void => pageState$.next({ ...pageState$.value, ...changes });
  const controller = new BattleController(
    LOADED_BOOKS,
    emptySeaBattle(),
    readPreference("realDice") === "true" && preferredRealDice(),
  );
  const shipyard = createShipyardControls(controller, updatePage);
  const library: BattleSession = new BattleSession(controller, pageState$, updatePage, async (file, error) => {
    if (error instanceof CreaturesFileError) return controls.importFiles([file]);
    if (!(error instanceof CompanyFileError)) return shipyard.importDesigns(file);
    controls.dismissNotice();
    await (await import("../features/company/open-company-file.ts")).openCompanyFile(file);
    controls.showDialog("company");
  });
  const orderControls = createOrderControls(controller, board);
  const controls: Controls = {
    ...orderControls,
    ...library.controls,
    ...shipyard,
    ...createCompanyControls(() => app),
    ...createAiControls(controller),
    ...createSelectionControls(controller, board, orderControls),
    openFile: (file, unit) => (isMapFile(file) ? void openPicture(app, file, unit) : library.controls.openFile(file)),
    async importFiles(files) {
      controls.showDialog("import");
      await (await import("../features/creature-library/import/import-files.ts")).importFiles(files);
    },
    pickUpUnit(newcomer, side, hidden) {
      if (!pageState$.value.inBattle) controls.openEmptySea();
      updatePage({ dialog: null });
      const traits = { ...newcomer.traits, ...(side && { side }), ...(hidden && { hidden }) };
      controls.pickUpTool({ kind: "placing", unit: { ...newcomer, x: 0, y: 0, facing: "east", traits } });
    },
    pickUpArea(area, by) {
      updatePage({ dialog: null });
      controls.pickUpTool({ kind: "aimingArea", aim: { area, by, pointing: by !== null && isAimed(area.template) } });
    },
    setMotion(on) {
      writePreference("motion", on);
      updatePage({ motion: on });
    },
    showDialog(dialog) {
      // The rules that a setting switches on come with the other books, which the first battle does not load.
      if (dialog === "settings") void loadBooks();
      const isSecret = controller.screen.forPlayers && dialog && SECRET_DIALOGS.includes(dialog);
      updatePage(isSecret ? { notice: "That would show your secrets. Leave player-safe mode first." } : { dialog });
    },
    showEditor: (editing) => showEditor(app, editing),
    dismissNotice: () => updatePage({ notice: null }),
  };

  // A vehicle's Edit page mounts weapons, whose rules come with the other books too.
  controller.screen$.subscribe(({ page }) => page === "Edit" && void loadBooks());

  const app: AppContext = { controller, board, controls, pageState$, updatePage };
  connectCompany(app, () => library.ensureLatest());
  const sharing = lazySharing(app);
  const dialogs = {
    ...ON_DEMAND,
    players: lazy(sharing.load),
    invite: lazy(() => sharing.load().then(({ Invite }) => ({ default: Invite }))),
  };

  const root = createRoot(panels);
  const render = (): void =>
    root.render(
      <ControlsContext value={controls}>
        <BattleScreen
          screen={controller.screen}
          pageState={pageState$.value}
          keys={KEY_HELP}
          dialogs={dialogs}
          Gallery={GalleryDialog}
          Forecast={Forecast}
        />
      </ControlsContext>,
    );
  reloadAfterUpdate(app);
  handleCrashes(app, () => {
    root.unmount();
    // A render that threw may have left elements that the root has lost track of.
    panels.replaceChildren();
  });
  // The camera needs the panels' layout before it can frame a battle.
  render();
  combineLatest([controller.screen$, pageState$]).pipe(auditTime(0, asapScheduler)).subscribe(render);

  // The company's screen covers the sea, and tuning a fight there needs the processor.
  pageState$
    .pipe(
      map((page) => page.motion && page.dialog !== "company"),
      distinctUntilChanged(),
    )
    .subscribe((on) => board.setMotion(on));
  // Painting the sea is the dearest part of a page load, so the empty one that waits for a battle is not painted.
  pageState$
    .pipe(
      first(({ inBattle }) => inBattle),
      switchMap(() => showOnBoard(controller, board)),
    )
    .subscribe((pixelsPerFoot) => updatePage({ pixelsPerFoot }));
  board.gestures$.subscribe((gesture) => handleGesture(controller, controls, gesture));

  fromEvent<KeyboardEvent>(window, "keydown").subscribe(
    (event) =>
      // What is typed for a dialog that is still loading must not be taken for orders.
      pageState$.value.dialog ?? handleKey(event, { screen: controller.screen, controls, board }),
  );
  releaseFocusAfterUse();
  controller.blankCharacterPlaced$.subscribe(() =>
    requestAnimationFrame(() => document.querySelector<HTMLInputElement>(".sheet .fields input")?.select()),
  );
  fromEvent(window, "dragover").subscribe((event) => event.preventDefault());
  fromEvent<DragEvent>(window, "drop").subscribe((event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const [file] = files;
    const isImport = files.length > 1 || pageState$.value.dialog === "import";
    if (file && isImport && !files.some(isMapFile)) void controls.importFiles(files);
    else if (file) controls.openFile(file, unitUnderDrop(app, event));
  });
  await sharing.beforeBattle();
  await library.start();
  if (host$.value === "locked") updatePage({ notice: onlyStrings([pageState$.value.notice, NOT_CONNECTED]).join(" ") });
  sharing.loadWhenNeeded();
}

setPictureSource(loadPicture);
await connectToHost();
if (isPlayerArriving()) location.replace("join");
else await openPage(startApp);

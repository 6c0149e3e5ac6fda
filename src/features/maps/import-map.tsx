import { backdrops } from "../../board/terrain/backdrop/backdrop.ts";
import type { AppContext } from "../../controls/app-context.ts";
import { mapTitle } from "../../formats/maps/map-grid.ts";
import { savePicture } from "../../storage/picture-store.ts";
import { describeReadError } from "../../storage/read-battle.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { FileButton, PICTURE_FILES } from "../../ui/widgets/file-button.tsx";
import { ImportMapDialog, type MapImportStep } from "./import-map-dialog.tsx";
import { currentBattleDestination, newBattleDestination } from "./map-destinations.ts";
import { alignmentOf } from "./map-placement.ts";
import { Modal } from "./modal.ts";
import { decodeIntoTiles, type MapReadProgress, readMapFile } from "./read-map-file.ts";

/** Takes the next dropped file, while a Universal VTT file is waiting for its picture. */
let providePicture: ((file: File) => void) | null = null;

function askForPicture(modal: Modal, title: string, path: string | null): Promise<File> {
  return new Promise<File>((resolve, reject) => {
    providePicture = resolve;
    modal.signal.addEventListener("abort", () => reject(modal.signal.reason));
    modal.show(
      <Dialog key="asking" title={title} ignoresOutsideClicks onClose={modal.close}>
        <p>
          This file has the map's grid and walls, but not its picture{path && `, which it calls ${path}`}. Choose the
          picture, or drop it here.
        </p>
        <FileButton label="Choose the picture" accept={PICTURE_FILES} onPick={resolve} />
      </Dialog>,
    );
  }).finally(() => (providePicture = null));
}

/** Reads a picture or a Universal VTT file, and has the GM align and mark it. With `preferOpenBattle`, it is first offered to the battle on the table. */
export async function importMap(app: AppContext, file: File, preferOpenBattle: boolean): Promise<void> {
  if (providePicture) return providePicture(file);
  const [modal, title] = [Modal.open(app), mapTitle(file.name)];
  const report = ({ doing, share }: MapReadProgress): void =>
    modal.show(
      <Dialog key="reading" className="map-progress" title={title} ignoresOutsideClicks onClose={modal.close}>
        <label className="field">
          {doing}…
          <progress value={share} />
        </label>
      </Dialog>,
    );
  try {
    const { grid, walls, ...map } = await readMapFile(file, report, modal.signal);
    let { picture } = map;
    while (!picture)
      ({ picture } = await readMapFile(await askForPicture(modal, title, map.picturePath), report, modal.signal));
    const { id, blob } = picture;
    const pyramid = await decodeIntoTiles(blob, report, modal.signal);
    const storePicture = async (): Promise<void> => {
      await savePicture(blob, id);
      backdrops.put(id, pyramid);
    };
    const [fresh, present] = [
      newBattleDestination(app, title, storePicture),
      currentBattleDestination(app, id, storePicture),
    ];
    modal.show(
      <ImportMapDialog
        imported={{ title, picture: id, pyramid, grid, walls }}
        destinations={!app.pageState$.value.inBattle ? [fresh] : preferOpenBattle ? [present, fresh] : [fresh, present]}
        firstStep="Grid"
        feet={fresh.chart.drawnAt}
        describeError={describeReadError}
        onClose={modal.close}
      />,
    );
  } catch (error) {
    if (modal.signal.aborted) return;
    modal.close();
    app.updatePage({ notice: `${file.name} was not opened. ${describeReadError(error)}` });
  }
}

/** Aligns or marks the open battle's picture again. */
export async function editMapPicture(app: AppContext, firstStep: MapImportStep): Promise<void> {
  const { name, chart } = app.controller.screen.timeline.battle;
  if (!chart.backdrop) return;
  const { picture } = chart.backdrop;
  const pyramid = await backdrops.load(picture);
  if (!pyramid)
    return app.updatePage({ notice: "The map's picture is missing from this browser. Choose its file again." });
  const modal = Modal.open(app);
  const { grid, feet } = alignmentOf(chart.backdrop, chart.drawnAt);
  modal.show(
    <ImportMapDialog
      imported={{ title: name, picture, pyramid, grid, walls: [] }}
      destinations={[currentBattleDestination(app, picture, () => Promise.resolve())]}
      firstStep={firstStep}
      feet={feet}
      describeError={describeReadError}
      onClose={modal.close}
    />,
  );
}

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

/** Set while a Universal VTT file waits for its picture. */
let supply: ((file: File) => void) | null = null;

function askForPicture(modal: Modal, title: string, path: string | null): Promise<File> {
  return new Promise<File>((resolve, reject) => {
    supply = resolve;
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
  }).finally(() => (supply = null));
}

/** Reads a picture or a Universal VTT file, and has the GM align and mark it. `under` prefers the open battle. */
export async function importMap(page: AppContext, file: File, under: boolean): Promise<void> {
  if (supply) return supply(file);
  const [modal, title] = [Modal.open(page), mapTitle(file.name)];
  const report = ({ doing, share }: MapReadProgress): void =>
    modal.show(
      <Dialog key="reading" className="reading" title={title} ignoresOutsideClicks onClose={modal.close}>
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
    const keep = async (): Promise<void> => {
      await savePicture(blob, id);
      backdrops.put(id, pyramid);
    };
    const [fresh, present] = [newBattleDestination(page, title, keep), currentBattleDestination(page, id, keep)];
    modal.show(
      <ImportMapDialog
        arrival={{ title, picture: id, pyramid, grid, walls }}
        destinations={!page.pageState$.value.inBattle ? [fresh] : under ? [present, fresh] : [fresh, present]}
        first="Grid"
        feet={fresh.chart.drawnAt}
        explain={describeReadError}
        onClose={modal.close}
      />,
    );
  } catch (error) {
    if (modal.signal.aborted) return;
    modal.close();
    page.updatePage({ notice: `${file.name} was not opened. ${describeReadError(error)}` });
  }
}

/** Aligns or marks the open battle's picture again. */
export async function editMapPicture(page: AppContext, first: MapImportStep): Promise<void> {
  const { name, chart } = page.controller.screen.timeline.battle;
  if (!chart.backdrop) return;
  const { picture } = chart.backdrop;
  const pyramid = await backdrops.load(picture);
  if (!pyramid)
    return page.updatePage({ notice: "The map's picture is missing from this browser. Choose its file again." });
  const modal = Modal.open(page);
  const { grid, feet } = alignmentOf(chart.backdrop, chart.drawnAt);
  modal.show(
    <ImportMapDialog
      arrival={{ title: name, picture, pyramid, grid, walls: [] }}
      destinations={[currentBattleDestination(page, picture, () => Promise.resolve())]}
      first={first}
      feet={feet}
      explain={describeReadError}
      onClose={modal.close}
    />,
  );
}

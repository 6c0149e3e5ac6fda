import { backdrops } from "../../board/sea/backdrop.ts";
import { mapTitle } from "../../files/maps/map-grid.ts";
import { Dialog } from "../../panels/dialog.tsx";
import { FileButton, PICTURE_FILES } from "../../panels/file-button.tsx";
import { causeOf } from "../opening.ts";
import { keepPicture } from "../pictures.ts";
import type { Workplace } from "../workplace.ts";
import { newBattle, openBattle } from "./destinations.ts";
import { alignmentOf } from "./draft.ts";
import { MapDialog, type Step } from "./map-dialog.tsx";
import { Modal } from "./modal.ts";
import { type Progress, readMap, unpack } from "./reading.ts";

/** Set while a Universal VTT file waits for its picture. */
let supply: ((file: File) => void) | null = null;

function askForPicture(modal: Modal, title: string, path: string | null): Promise<File> {
  return new Promise<File>((resolve, reject) => {
    supply = resolve;
    modal.signal.addEventListener("abort", () => reject(modal.signal.reason));
    modal.show(
      <Dialog key="asking" title={title} insistent onClose={modal.close}>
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
export async function importMap(page: Workplace, file: File, under: boolean): Promise<void> {
  if (supply) return supply(file);
  const [modal, title] = [Modal.open(page), mapTitle(file.name)];
  const report = ({ doing, share }: Progress): void =>
    modal.show(
      <Dialog key="reading" className="reading" title={title} insistent onClose={modal.close}>
        <label className="field">
          {doing}…
          <progress value={share} />
        </label>
      </Dialog>,
    );
  try {
    const { grid, walls, ...map } = await readMap(file, report, modal.signal);
    let { picture } = map;
    while (!picture)
      ({ picture } = await readMap(await askForPicture(modal, title, map.picturePath), report, modal.signal));
    const { id, blob } = picture;
    const pyramid = await unpack(blob, report, modal.signal);
    const keep = async (): Promise<void> => {
      await keepPicture(blob, id);
      backdrops.put(id, pyramid);
    };
    const [fresh, present] = [newBattle(page, title, keep), openBattle(page, id, keep)];
    modal.show(
      <MapDialog
        arrival={{ title, picture: id, pyramid, grid, walls }}
        destinations={!page.chrome$.value.inBattle ? [fresh] : under ? [present, fresh] : [fresh, present]}
        first="Grid"
        feet={fresh.chart.drawnAt}
        explain={causeOf}
        onClose={modal.close}
      />,
    );
  } catch (error) {
    if (modal.signal.aborted) return;
    modal.close();
    page.show({ notice: `${file.name} was not opened. ${causeOf(error)}` });
  }
}

/** Aligns or marks the open battle's picture again. */
export async function reviseMap(page: Workplace, first: Step): Promise<void> {
  const { name, chart } = page.table.screen.timeline.battle;
  if (!chart.backdrop) return;
  const { picture } = chart.backdrop;
  const pyramid = await backdrops.load(picture);
  if (!pyramid) return page.show({ notice: "The map's picture is missing from this browser. Choose its file again." });
  const modal = Modal.open(page);
  const { grid, feet } = alignmentOf(chart.backdrop, chart.drawnAt);
  modal.show(
    <MapDialog
      arrival={{ title: name, picture, pyramid, grid, walls: [] }}
      destinations={[openBattle(page, picture, () => Promise.resolve())]}
      first={first}
      feet={feet}
      explain={causeOf}
      onClose={modal.close}
    />,
  );
}

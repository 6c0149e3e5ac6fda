import { BehaviorSubject, combineLatest, distinctUntilChanged, EMPTY, map, switchMap } from "rxjs";
import { arrivals$, takePicturesFrom } from "../../art/album.ts";
import { backdrops } from "../../board/sea/backdrop.ts";
import type { PicturePiece, PictureRequest } from "../../players/messages.ts";
import type { Table } from "../table.ts";
import { BorrowedMap } from "./borrowed-map.ts";
import { PictureLoader } from "./picture-loader.ts";

/** A players' screen asks the GM's page for each picture. */
export class BorrowedPictures {
  private readonly renewed$ = new BehaviorSubject(null);
  private readonly loader: PictureLoader;
  private map: BorrowedMap | undefined;

  constructor(table: Table, ask: (request: PictureRequest) => void) {
    this.loader = new PictureLoader(ask);
    const fogged$ = table.screen$.pipe(
      map(({ battle }) => ({ backdrop: battle.chart.backdrop, fog: battle.fog })),
      distinctUntilChanged((a, b) => a.backdrop === b.backdrop && a.fog === b.fog),
    );
    combineLatest([fogged$, this.renewed$])
      .pipe(
        switchMap(([{ backdrop, fog }]) => {
          if (!backdrop) return EMPTY;
          if (this.map?.picture !== backdrop.picture) this.map = new BorrowedMap(backdrop.picture, this.loader);
          return this.map.update(backdrop, fog).pipe(map((pyramid) => [backdrop.picture, pyramid] as const));
        }),
      )
      .subscribe(([picture, pyramid]) => {
        backdrops.put(picture, pyramid);
        arrivals$.next();
      });
  }

  take(piece: PicturePiece): void {
    this.loader.take(piece);
  }

  /** Whatever was lost with a line that broke, or withheld behind the curtain, is asked for again. */
  renew(): void {
    this.loader.resume();
    takePicturesFrom((id) => this.loader.load(id));
    this.renewed$.next(null);
  }
}

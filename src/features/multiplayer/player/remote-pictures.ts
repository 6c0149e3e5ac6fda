import { BehaviorSubject, combineLatest, distinctUntilChanged, EMPTY, map, switchMap } from "rxjs";
import { imageLoaded$, setPictureSource } from "../../../art/image-cache.ts";
import { backdrops } from "../../../board/terrain/backdrop/backdrop.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import type { PictureChunk, PictureRequest } from "../protocol/messages.ts";
import { PictureLoader } from "./picture-loader.ts";
import { RemoteMap } from "./remote-map.ts";

/** A players' screen asks the GM's page for each picture. */
export class RemotePictures {
  private readonly renewed$ = new BehaviorSubject(null);
  private readonly loader: PictureLoader;
  private map: RemoteMap | undefined;

  constructor(controller: BattleController, ask: (request: PictureRequest) => void) {
    this.loader = new PictureLoader(ask);
    const fogged$ = controller.screen$.pipe(
      map(({ battle }) => ({ backdrop: battle.chart.backdrop, fog: battle.fog })),
      distinctUntilChanged((a, b) => a.backdrop === b.backdrop && a.fog === b.fog),
    );
    combineLatest([fogged$, this.renewed$])
      .pipe(
        switchMap(([{ backdrop, fog }]) => {
          if (!backdrop) return EMPTY;
          if (this.map?.picture !== backdrop.picture) this.map = new RemoteMap(backdrop.picture, this.loader);
          return this.map.update(backdrop, fog).pipe(map((pyramid) => [backdrop.picture, pyramid] as const));
        }),
      )
      .subscribe(([picture, pyramid]) => {
        backdrops.put(picture, pyramid);
        imageLoaded$.next();
      });
  }

  receive(piece: PictureChunk): void {
    this.loader.receive(piece);
  }

  /** Whatever was lost with a line that broke, or withheld behind the curtain, is asked for again. */
  retry(): void {
    this.loader.resume();
    setPictureSource((id) => this.loader.load(id));
    this.renewed$.next(null);
  }
}

import { BehaviorSubject, combineLatest, distinctUntilChanged, EMPTY, map, switchMap, tap } from "rxjs";
import { imageLoaded$, setPictureSource } from "../../../art/image-cache.ts";
import { backdrops } from "../../../board/terrain/backdrop/backdrop.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import type { PictureChunk, PictureRequest } from "../protocol/messages.ts";
import { PictureLoader } from "./picture-loader.ts";
import { RemoteMap } from "./remote-map.ts";

/** Gets the map and the units' portraits from the GM's page, since a players' screen stores no pictures. */
export class RemotePictures {
  private readonly retry$ = new BehaviorSubject(null);
  private readonly loader: PictureLoader;
  private map: RemoteMap | undefined;

  constructor(controller: BattleController, send: (request: PictureRequest) => void) {
    this.loader = new PictureLoader(send);
    const mapAndFog$ = controller.screen$.pipe(
      map(({ battle }) => ({ backdrop: battle.chart.backdrop, fog: battle.fog })),
      distinctUntilChanged((a, b) => a.backdrop === b.backdrop && a.fog === b.fog),
    );
    combineLatest([mapAndFog$, this.retry$])
      .pipe(
        tap(([{ backdrop }]) => {
          if (backdrop && this.map?.picture !== backdrop.picture)
            this.map = new RemoteMap(backdrop.picture, this.loader);
        }),
        switchMap(([{ backdrop, fog }]) =>
          backdrop && this.map
            ? this.map.update(backdrop, fog).pipe(map((pyramid) => [backdrop.picture, pyramid] as const))
            : EMPTY,
        ),
      )
      .subscribe(([picture, pyramid]) => {
        backdrops.put(picture, pyramid);
        imageLoaded$.next();
      });
  }

  receive(chunk: PictureChunk): void {
    this.loader.receive(chunk);
  }

  /** Requests again whatever was lost when the connection broke, or was refused while the curtain was down. */
  retry(): void {
    this.loader.resume();
    setPictureSource((id) => this.loader.load(id));
    this.retry$.next(null);
  }
}

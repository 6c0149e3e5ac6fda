import { distinctUntilChanged, filter, firstValueFrom, map, merge, pairwise, Subject, switchMap } from "rxjs";
import { arrivals$, takePicturesFrom } from "../../art/album.ts";
import { backdrops } from "../../board/sea/backdrop.ts";
import type { Bulletin, Request } from "../../players/messages.ts";
import type { Table } from "../table.ts";

type Picture = Extract<Bulletin, { kind: "picture" }>;

/** A players' screen asks the GM's page for each picture. */
export class BorrowedPictures {
  private readonly sent$ = new Subject<Picture>();
  private readonly renewed$ = new Subject<null>();
  private readonly ask: (request: Request) => void;

  constructor(table: Table, ask: (request: Request) => void) {
    this.ask = ask;
    // The map comes with the fog painted into it, so new fog needs a new copy.
    table.screen$
      .pipe(
        map(({ battle }) => ({ fog: battle.fog, id: battle.chart.backdrop?.picture })),
        distinctUntilChanged((a, b) => a.fog === b.fog && a.id === b.id),
        pairwise(),
        filter(([was, now]) => was.id !== undefined && was.id === now.id && was.fog.length + now.fog.length > 0),
        switchMap(async ([, { id = "" }]) => {
          const [picture, { cutPyramid }] = await Promise.all([this.fetch(id), import("../../board/sea/cutting.ts")]);
          return { id, pyramid: picture && (await cutPyramid(picture).catch(() => undefined)) };
        }),
      )
      .subscribe(({ id, pyramid }) => {
        if (pyramid) backdrops.put(id, pyramid);
        arrivals$.next();
      });
  }

  take(picture: Picture): void {
    this.sent$.next(picture);
  }

  /** Whatever was asked for over a line that broke is asked for again. */
  renew(): void {
    takePicturesFrom((id) => this.fetch(id));
    this.renewed$.next(null);
  }

  private async fetch(id: string): Promise<Blob | undefined> {
    const answer = firstValueFrom(merge(this.sent$.pipe(filter((each) => each.id === id)), this.renewed$));
    this.ask({ kind: "picture", id });
    const picture = await answer;
    return picture?.bytes ? new Blob([picture.bytes], { type: picture.type }) : undefined;
  }
}

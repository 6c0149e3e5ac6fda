import {
  count,
  defer,
  EMPTY,
  endWith,
  from,
  interval,
  mergeMap,
  type Observable,
  startWith,
  switchMap,
  takeUntil,
  tap,
} from "rxjs";
import type { Backdrop, Battle } from "../../../battle/battle.ts";
import type { ImagePyramid, PyramidLevel } from "../../../board/terrain/backdrop/image-pyramid.ts";
import { scaled } from "../../../grid/rect.ts";
import { type MapTile, type TileList, tileListId, tileListShape } from "../protocol/map-tiles.ts";
import { CHUNKS_AT_ONCE, type PictureLoader } from "./picture-loader.ts";

/** Each tile is also kept at a half, a quarter and an eighth of its size. */
const REDUCTIONS = [1, 2, 4, 8];
/** While tiles are arriving, the whole chart is repainted at most this often. */
const REPAINT_MS = 2000;

/** A tile at each of its sizes. */
type Pieces = PyramidLevel["pieces"];

async function decoded(tile: MapTile, file: Blob): Promise<Pieces> {
  let bitmap = await createImageBitmap(file);
  return REDUCTIONS.map((reduction) => {
    const area = scaled(tile, 1, reduction);
    if (reduction > 1) {
      const canvas = new OffscreenCanvas(Math.ceil(area.width), Math.ceil(area.height));
      canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      bitmap = canvas.transferToImageBitmap();
    }
    return { ...area, bitmap };
  });
}

/** A players' screen's copy of one map picture, which it fetches a tile at a time. */
export class RemoteMap {
  readonly picture: string;
  /** By their index in the list. When the fog changes, an old tile shows until its replacement arrives. */
  private readonly arrived: (Pieces | undefined)[] = [];
  private pyramid: ImagePyramid | undefined;
  private fetched = new Map<string, Promise<Pieces | undefined>>();
  private readonly loader: PictureLoader;

  constructor(picture: string, loader: PictureLoader) {
    this.picture = picture;
    this.loader = loader;
  }

  /** Fetches the tiles that it lacks under this fog, and gives the picture as far as it has arrived. */
  update(backdrop: Backdrop, fog: Battle["fog"]): Observable<ImagePyramid> {
    return defer(async () => (await this.loader.load(tileListId(backdrop, fog)))?.text()).pipe(
      switchMap((text) => (text ? this.fetchTiles(tileListShape.parse(JSON.parse(text))) : EMPTY)),
      startWith(null),
      mergeMap(() => (this.pyramid ? [this.pyramid] : [])),
    );
  }

  private fetchTiles(list: TileList): Observable<unknown> {
    this.fetched = new Map([...this.fetched].filter(([id]) => list.tiles.some((tile) => tile.id === id)));
    const done$ = from(list.tiles).pipe(
      mergeMap(async (tile, index) => ({ index, pieces: await this.fetchTile(tile) }), CHUNKS_AT_ONCE),
      tap(({ index, pieces }) => (this.arrived[index] = pieces ?? this.arrived[index])),
      count(),
    );
    return interval(REPAINT_MS).pipe(
      takeUntil(done$),
      endWith(null),
      tap(() => this.assemble(list)),
    );
  }

  private async fetchTile(tile: MapTile): Promise<Pieces | undefined> {
    const fetching = this.fetched.get(tile.id) ?? this.loader.load(tile.id).then((file) => file && decoded(tile, file));
    this.fetched.set(tile.id, fetching);
    const pieces = await fetching.catch(() => undefined);
    if (!pieces) this.fetched.delete(tile.id);
    return pieces;
  }

  /** The picture keeps its identity unless a tile has arrived, since a new one is costly to show. */
  private assemble({ width, height }: TileList): void {
    const levels = REDUCTIONS.map((reduction, level) => ({
      width: width / reduction,
      height: height / reduction,
      pieces: this.arrived.flatMap((pieces) => pieces?.[level] ?? []),
    }));
    const shown = new Set(this.pyramid?.levels[0]?.pieces);
    if (levels[0]?.pieces.some((piece) => !shown.has(piece))) this.pyramid = { width, height, levels };
  }
}

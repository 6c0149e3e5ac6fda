import {
  animationFrameScheduler,
  auditTime,
  combineLatest,
  distinctUntilChanged,
  filter,
  fromEvent,
  skip,
  startWith,
  map,
  switchMap,
  take,
  takeUntil,
  EMPTY,
  merge,
  Observable,
} from "rxjs";
import type { Board } from "../../../board/board.ts";
import { activeAndFoeExtent, turnExtent } from "../../../board/camera/extents.ts";
import { prefersMotion } from "../../../browser/preferences.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import { footprint } from "../../../grid/hull.ts";
import { enclosing, grown, type Rect } from "../../../grid/rect.ts";
import { unitViewIn } from "../../../view/battle-view.ts";
import type { Screen } from "../../../view/screen.ts";
import type { ClientState } from "../player/client-state.ts";
import { officersArea } from "../player/officers-area.ts";
import type { PlayerStation } from "../protocol/stations.ts";

/** Pixels to a cell at which a finger can pick one out. */
const FINGER_ZOOM = 30;
const WIDEST_VIEW_FEET = 500;
/** The widest view of a phone in which a finger can still pick out a square to walk to. */
const WIDEST_WALK_CELLS = 16;
const WIDEST_WATCH_CELLS = 24;
/** Cells of room round a unit, for its label. */
const MARGIN = 2;

/** With a move to make, zooms in on where it can end. Otherwise it shows the targets, or the nearest enemy. */
function turnArea(screen: Screen): Rect | null {
  const { marks, battle, turn } = screen;
  const widest = marks.length === 0 ? WIDEST_VIEW_FEET / battle.chart.scale : turn?.creature ? WIDEST_WALK_CELLS : 0;
  const fits = ({ width, height }: Rect): boolean => Math.max(width, height) <= widest;
  const [area, withFoe] = [turnExtent(screen, fits), activeAndFoeExtent(battle)];
  const both = area && withFoe && enclosing(area, grown(withFoe, MARGIN));
  return both && fits(both) ? both : area;
}

/** In another creature's turn, a character's player watches it, and their own character too if that is near. */
function watchedArea({ battle }: Screen, station: PlayerStation | null | undefined): Rect | null {
  const [own, active] = [unitViewIn(battle, station?.unit ?? null), unitViewIn(battle, battle.active)];
  if (!own?.creature || !active?.creature || own === active) return null;
  const both = enclosing(footprint(own), footprint(active));
  return grown(Math.max(both.width, both.height) <= WIDEST_WATCH_CELLS ? both : footprint(active), MARGIN);
}

/** What can take the map from under a creature in the middle of its turn, while the camera is holding still. */
function deckOf({ battle }: Screen): unknown {
  const ship = unitViewIn(battle, unitViewIn(battle, battle.active)?.aboard?.ship ?? null);
  return [battle.name, battle.chart.scale, ship && footprint(ship)];
}

function isCharactersTurn(station: PlayerStation | null | undefined, active: string | null): boolean {
  return station?.post === "self" && station.unit === active;
}

function isSame<Value>(a: Value, b: Value): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The bars come and go, so the board is measured again before the camera moves. */
function afterLayout<Value>(values$: Observable<Value>, move: (value: Value) => void): void {
  values$.pipe(auditTime(0, animationFrameScheduler)).subscribe((value) => {
    dispatchEvent(new Event("resize"));
    move(value);
  });
}

/** A character's cards are drawn after its turn has begun, and take room from the map. A touch ends the wait for them. */
function mapResizedUntilTouch(): Observable<unknown> {
  return new Observable((subscriber) => {
    const observer = new ResizeObserver(() => subscriber.next(null));
    document.querySelectorAll(".map-area").forEach((area) => observer.observe(area));
    return () => observer.disconnect();
  }).pipe(takeUntil(fromEvent(window, "pointerdown", { capture: true })));
}

/** Centres a phone on the active unit, and keeps an attacker and its target in sight. A laptop has the GM's camera. */
export function followTurns(controller: BattleController, board: Board, client$: Observable<ClientState>): void {
  const own$ = combineLatest([controller.screen$, client$]).pipe(filter(([, { display }]) => !display));
  const phone$ = own$.pipe(filter(([, { isLaptop }]) => !isLaptop));
  const character$ = phone$.pipe(filter(([, { seat }]) => seat?.station?.post === "self"));
  // In a character's own turn the map holds still, since a second tap must find what the first one did.
  own$
    .pipe(
      map(([{ battle }, { seat, isLaptop }]) => isLaptop || !isCharactersTurn(seat?.station, battle.active)),
      distinctUntilChanged(),
    )
    .subscribe((follows) => board.setCameraMode({ follows, deck: null }));
  afterLayout(
    phone$.pipe(
      filter(([{ activity }]) => activity !== "animating"),
      map(([screen, { seat }]) => ({
        station: seat?.station,
        round: screen.battle.round,
        active: screen.battle.active,
        deck: deckOf(screen),
      })),
      distinctUntilChanged(isSame),
      switchMap((now) =>
        merge(
          fromEvent(matchMedia("(orientation: portrait)"), "change"),
          isCharactersTurn(now.station, now.active) ? mapResizedUntilTouch() : EMPTY,
        ).pipe(
          startWith(null),
          map(() => now),
        ),
      ),
    ),
    ({ station }) => {
      const area =
        officersArea(controller.screen) ?? watchedArea(controller.screen, station) ?? turnArea(controller.screen);
      if (area) board.camera.centre(area, prefersMotion(), FINGER_ZOOM);
    },
  );
  // A laptop's sheet and cards are drawn after the battle has been framed, and may cover the unit whose turn it is.
  const turnPassed$ = controller.screen$.pipe(
    map(({ battle }) => battle.active),
    distinctUntilChanged(),
    skip(1),
  );
  afterLayout(
    own$.pipe(
      map(([{ battle }, { isLaptop, inBattle, seat }]) => isLaptop && inBattle && [battle.name, seat?.station?.unit]),
      distinctUntilChanged(isSame),
      switchMap((isShown) => (isShown ? mapResizedUntilTouch().pipe(takeUntil(turnPassed$)) : EMPTY)),
    ),
    () => {
      const area = officersArea(controller.screen) ?? turnArea(controller.screen);
      if (area) board.camera.reveal(area, prefersMotion());
    },
  );
  afterLayout(
    character$.pipe(
      take(1),
      // The panel comes too, or the map would be measured without it when the first card is taken.
      switchMap(() => Promise.all([import("./places-in-play.ts"), import("../../../ui/actions/action-panel.tsx")])),
      switchMap(([{ placesInPlay }]) => character$.pipe(map(([, client]) => placesInPlay(controller, client)))),
      distinctUntilChanged(isSame),
      filter(({ length }) => length > 0),
    ),
    (places) => board.camera.reveal(grown(places.reduce(enclosing), MARGIN), prefersMotion()),
  );
}

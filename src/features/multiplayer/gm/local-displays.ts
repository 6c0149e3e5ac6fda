import {
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  type Observable,
  startWith,
  Subject,
  switchMap,
  timer,
} from "rxjs";
import type { GmTab } from "../protocol/gm-tab.ts";
import { type FromDisplay, type FromGmTab, isWantedTab, openLocalChannel } from "../protocol/local-channel.ts";
import type { GmMessage, PlayerMessage } from "../protocol/messages.ts";

/** Displays poll their tab, so one that is silent for this long has closed or gone to another tab. */
const QUIET_MS = 5000;

function whileActive(fromDisplays$: Observable<unknown>): Observable<boolean> {
  const untilQuiet$ = timer(QUIET_MS).pipe(
    map(() => false),
    startWith(true),
  );
  return fromDisplays$.pipe(
    switchMap(() => untilQuiet$),
    distinctUntilChanged(),
  );
}

/** The GM's end of the channel to displays in this browser. */
export class LocalDisplays {
  /** What the displays that follow this tab ask of it. */
  readonly requests$: Observable<PlayerMessage>;
  /** Whether any display follows this tab. */
  readonly watching$: Observable<boolean>;
  /** Whether any display follows another tab, or waits for one. */
  readonly elsewhere$: Observable<boolean>;
  private readonly channel = openLocalChannel();
  private readonly tookOver$ = new Subject<void>();
  private readonly gmTab: () => GmTab;
  private readonly pageLoad: string;

  constructor(gmTab: () => GmTab, pageLoad: string) {
    this.gmTab = gmTab;
    this.pageLoad = pageLoad;
    const fromDisplays$ = fromEvent<MessageEvent<FromDisplay | FromGmTab>>(this.channel, "message").pipe(
      map(({ data }) => data),
      filter((data) => "to" in data),
    );
    this.requests$ = fromDisplays$.pipe(
      filter(({ to }) => isWantedTab(to, gmTab())),
      map(({ request }) => request),
    );
    const forOthers$ = fromDisplays$.pipe(filter(({ to }) => !isWantedTab(to, gmTab())));
    this.elsewhere$ = this.tookOver$.pipe(
      startWith(null),
      switchMap(() => whileActive(forOthers$).pipe(startWith(false))),
      distinctUntilChanged(),
    );
    this.watching$ = whileActive(this.requests$);
    fromEvent(window, "pagehide").subscribe(() => this.send(null));
  }

  send(message: GmMessage | null, takeOver?: true): void {
    this.channel.postMessage({ sender: this.gmTab(), pageLoad: this.pageLoad, message, takeOver } satisfies FromGmTab);
    if (takeOver) this.tookOver$.next();
  }
}

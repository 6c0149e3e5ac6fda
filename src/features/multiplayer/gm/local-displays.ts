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

/** A display that has not hailed a tab for this long has closed, or has gone to another. */
const QUIET_MS = 5000;

function whileHeard(hails$: Observable<unknown>): Observable<boolean> {
  const untilQuiet$ = timer(QUIET_MS).pipe(
    map(() => false),
    startWith(true),
  );
  return hails$.pipe(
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
  private readonly source: () => GmTab;
  private readonly run: string;

  constructor(source: () => GmTab, run: string) {
    this.source = source;
    this.run = run;
    const hails$ = fromEvent<MessageEvent<FromDisplay | FromGmTab>>(this.channel, "message").pipe(
      map(({ data }) => data),
      filter((data) => "to" in data),
    );
    this.requests$ = hails$.pipe(
      filter(({ to }) => isWantedTab(to, source())),
      map(({ request }) => request),
    );
    const forOthers$ = hails$.pipe(filter(({ to }) => !isWantedTab(to, source())));
    this.elsewhere$ = this.tookOver$.pipe(
      startWith(null),
      switchMap(() => whileHeard(forOthers$).pipe(startWith(false))),
      distinctUntilChanged(),
    );
    this.watching$ = whileHeard(this.requests$);
    fromEvent(window, "pagehide").subscribe(() => this.send(null));
  }

  send(bulletin: GmMessage | null, takeOver?: true): void {
    this.channel.postMessage({ from: this.source(), run: this.run, bulletin, takeOver } satisfies FromGmTab);
    if (takeOver) this.tookOver$.next();
  }
}

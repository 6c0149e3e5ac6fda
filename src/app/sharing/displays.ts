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
import type { Bulletin, Request } from "../../players/messages.ts";
import type { Source } from "../../players/source.ts";
import { type Call, type Hail, isWanted, openChannel } from "../channel.ts";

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
export class Displays {
  /** What the displays that follow this tab ask of it. */
  readonly requests$: Observable<Request>;
  /** Whether any display follows this tab. */
  readonly watching$: Observable<boolean>;
  /** Whether any display follows another tab, or waits for one. */
  readonly elsewhere$: Observable<boolean>;
  private readonly channel = openChannel();
  private readonly tookOver$ = new Subject<void>();
  private readonly source: () => Source;
  private readonly run: string;

  constructor(source: () => Source, run: string) {
    this.source = source;
    this.run = run;
    const hails$ = fromEvent<MessageEvent<Hail | Call>>(this.channel, "message").pipe(
      map(({ data }) => data),
      filter((data) => "to" in data),
    );
    this.requests$ = hails$.pipe(
      filter(({ to }) => isWanted(to, source())),
      map(({ request }) => request),
    );
    const forOthers$ = hails$.pipe(filter(({ to }) => !isWanted(to, source())));
    this.elsewhere$ = this.tookOver$.pipe(
      startWith(null),
      switchMap(() => whileHeard(forOthers$).pipe(startWith(false))),
      distinctUntilChanged(),
    );
    this.watching$ = whileHeard(this.requests$);
    fromEvent(window, "pagehide").subscribe(() => this.tell(null));
  }

  tell(bulletin: Bulletin | null, takeOver?: true): void {
    this.channel.postMessage({ from: this.source(), run: this.run, bulletin, takeOver } satisfies Call);
    if (takeOver) this.tookOver$.next();
  }
}

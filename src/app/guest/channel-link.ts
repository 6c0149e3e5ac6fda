import { BehaviorSubject, distinctUntilChanged, fromEvent, Subject, timer } from "rxjs";
import type { Standing } from "../../panels/players/audience.ts";
import type { Bulletin, Request, Stamp } from "../../players/messages.ts";
import { type Call, type Hail, openChannel } from "../channel.ts";
import type { Link } from "./link.ts";

const HAIL_MS = 500;
/** Unanswered hails before the GM's page is taken for gone, and before another tab of theirs will do. */
const PATIENCE = { run: 8, tab: 16 };

/** The line to a GM's page in the same browser. It keeps to one tab, and finds it again after a reload. */
export function channelLink(tab: string | undefined, stamp: () => Stamp | null): Link {
  const channel = openChannel();
  const [bulletins$, standing$] = [new Subject<Bulletin>(), new BehaviorSubject<Standing>("unattended")];
  let to: Hail["to"] = { tab };
  let unanswered = 0;
  /** Its tab has been heard, and has not closed. Silence then means only that it is asleep. */
  let open = false;
  const ask = (request: Request): void => channel.postMessage({ to, request } satisfies Hail);
  const lose = (): void => {
    to = { tab: to.tab };
    standing$.next("unattended");
  };
  fromEvent<MessageEvent<Hail | Call>>(channel, "message").subscribe(({ data }) => {
    if ("to" in data || (to.tab ?? data.tab) !== data.tab || (to.run ?? data.run) !== data.run) return;
    open = data.bulletin !== null;
    if (!data.bulletin) return lose();
    [to, unanswered] = [{ tab: data.tab, run: data.run }, 0];
    standing$.next("in");
    bulletins$.next(data.bulletin);
  });
  timer(0, HAIL_MS).subscribe(() => {
    if (++unanswered > PATIENCE.run) lose();
    if (unanswered > PATIENCE.tab && !open) to = {};
    ask({ kind: "hello", stamp: stamp() });
  });
  return {
    bulletins$,
    standing$: standing$.pipe(distinctUntilChanged()),
    ask,
  };
}

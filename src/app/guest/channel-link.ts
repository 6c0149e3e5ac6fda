import { BehaviorSubject, distinctUntilChanged, fromEvent, Subject, timer } from "rxjs";
import type { Standing } from "../../panels/players/audience.ts";
import type { Bulletin, Request, Stamp } from "../../players/messages.ts";
import { sourceShape } from "../../players/source.ts";
import { type Call, type Hail, isWanted, openChannel, type Wanted } from "../channel.ts";
import { recallAs, remember } from "../preferences.ts";
import { isTabOpen } from "../tab.ts";
import type { Link } from "./link.ts";

const HAIL_MS = 500;
/** Unanswered hails before the GM's page is said to be away, and before it is too long gone to be reloading. */
const PATIENCE = { page: 8, tab: 16 };

/** The line to a GM's page in the same browser. It keeps to one tab, and finds it again after a reload of either. */
export function channelLink(opener: string | undefined, stamp: () => Stamp | null): Link {
  const channel = openChannel();
  const [bulletins$, standing$] = [new Subject<Bulletin>(), new BehaviorSubject<Standing>("unattended")];
  let source = recallAs("source", sourceShape);
  let to: Wanted = { tab: source?.tab ?? opener };
  let run: string | undefined;
  let unanswered = 0;
  const ask = (request: Request): void => channel.postMessage({ to, request } satisfies Hail);

  fromEvent<MessageEvent<Hail | Call>>(channel, "message").subscribe(({ data }) => {
    if ("to" in data || !(data.takeOver ?? isWanted(to, data.from))) return;
    if (!data.bulletin || data.run !== run) standing$.next("unattended");
    if (!data.bulletin) return;
    [source, to, run, unanswered] = [data.from, { tab: data.from.tab }, data.run, 0];
    remember("source", JSON.stringify(source));
    standing$.next("in");
    bulletins$.next(data.bulletin);
  });

  const lookForAnother = async ({ tab }: Wanted): Promise<void> => {
    if (tab && !(await isTabOpen(tab)) && unanswered > PATIENCE.tab) to = source ? { tab, closed: source } : {};
  };
  timer(0, HAIL_MS).subscribe(() => {
    if (++unanswered > PATIENCE.page) standing$.next("unattended");
    if (unanswered > PATIENCE.tab) void lookForAnother(to);
    ask({ kind: "hello", stamp: stamp() });
  });
  return { bulletins$, standing$: standing$.pipe(distinctUntilChanged()), ask };
}

import { BehaviorSubject, distinctUntilChanged, fromEvent, Subject, timer } from "rxjs";
import { readJsonPreference, writePreference } from "../../../browser/preferences.ts";
import { isTabOpen } from "../../../browser/tab-identity.ts";
import { gmTabShape } from "../protocol/gm-tab.ts";
import {
  type FromDisplay,
  type FromGmTab,
  isWantedTab,
  openLocalChannel,
  type WantedTab,
} from "../protocol/local-channel.ts";
import type { GmMessage, PlayerMessage, StateVersion } from "../protocol/messages.ts";
import type { ConnectionStatus } from "./client-state.ts";
import type { GmConnection } from "./connection.ts";

const HAIL_MS = 500;
/** Unanswered hails before the GM's page is said to be away, and before it is too long gone to be reloading. */
const PATIENCE = { page: 8, tab: 16 };

/** The line to a GM's page in the same browser. It keeps to one tab, and finds it again after a reload of either. */
export function localConnection(opener: string | undefined, stamp: () => StateVersion | null): GmConnection {
  const channel = openLocalChannel();
  const [bulletins$, standing$] = [new Subject<GmMessage>(), new BehaviorSubject<ConnectionStatus>("unattended")];
  let source = readJsonPreference("source", gmTabShape);
  let to: WantedTab = { tab: source?.tab ?? opener };
  let run: string | undefined;
  let unanswered = 0;
  const ask = (request: PlayerMessage): void => channel.postMessage({ to, request } satisfies FromDisplay);

  fromEvent<MessageEvent<FromDisplay | FromGmTab>>(channel, "message").subscribe(({ data }) => {
    if ("to" in data || !(data.takeOver ?? isWantedTab(to, data.from))) return;
    if (!data.bulletin || data.run !== run) standing$.next("unattended");
    if (!data.bulletin) return;
    [source, to, run, unanswered] = [data.from, { tab: data.from.tab }, data.run, 0];
    writePreference("source", JSON.stringify(source));
    standing$.next("in");
    bulletins$.next(data.bulletin);
  });

  const lookForAnother = async ({ tab }: WantedTab): Promise<void> => {
    if (tab && !(await isTabOpen(tab)) && unanswered > PATIENCE.tab) to = source ? { tab, closed: source } : {};
  };
  timer(0, HAIL_MS).subscribe(() => {
    if (++unanswered > PATIENCE.page) standing$.next("unattended");
    if (unanswered > PATIENCE.tab) void lookForAnother(to);
    ask({ kind: "hello", stamp: stamp() });
  });
  return { messages$: bulletins$, status$: standing$.pipe(distinctUntilChanged()), send: ask };
}

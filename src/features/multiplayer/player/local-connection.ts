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

const POLL_MS = 500;
/** After this many unanswered polls, the GM's page is shown as away. */
const POLLS_UNTIL_AWAY = 8;
/** After this many, it has been gone too long to be reloading, and its tab may have closed. */
const POLLS_UNTIL_CLOSED = 16;

/** Connects to a GM's page in the same browser. It keeps to one tab, and finds it again after a reload of either. */
export function localConnection(opener: string | undefined, version: () => StateVersion | null): GmConnection {
  const channel = openLocalChannel();
  const [messages$, status$] = [new Subject<GmMessage>(), new BehaviorSubject<ConnectionStatus>("gm-away")];
  let followedTab = readJsonPreference("followedGmTab", gmTabShape);
  let to: WantedTab = { tab: followedTab?.tab ?? opener };
  let pageLoad: string | undefined;
  let unanswered = 0;
  const send = (request: PlayerMessage): void => channel.postMessage({ to, request } satisfies FromDisplay);

  fromEvent<MessageEvent<FromDisplay | FromGmTab>>(channel, "message").subscribe(({ data }) => {
    if (!("sender" in data) || !(data.takeOver ?? isWantedTab(to, data.sender))) return;
    if (!data.message || data.pageLoad !== pageLoad) status$.next("gm-away");
    if (!data.message) return;
    [followedTab, to, pageLoad, unanswered] = [data.sender, { tab: data.sender.tab }, data.pageLoad, 0];
    writePreference("followedGmTab", JSON.stringify(followedTab));
    status$.next("connected");
    messages$.next(data.message);
  });

  const lookForAnother = async ({ tab }: WantedTab): Promise<void> => {
    if (tab && !(await isTabOpen(tab)) && unanswered > POLLS_UNTIL_CLOSED)
      to = followedTab ? { tab, closed: followedTab } : {};
  };
  timer(0, POLL_MS).subscribe(() => {
    if (++unanswered > POLLS_UNTIL_AWAY) status$.next("gm-away");
    if (unanswered > POLLS_UNTIL_CLOSED) void lookForAnother(to);
    send({ kind: "hello", version: version() });
  });
  return { messages$, status$: status$.pipe(distinctUntilChanged()), send };
}

import { BehaviorSubject } from "rxjs";
import * as z from "zod/mini";
import { readJsonPreference, removePreference, writePreference } from "../../../../browser/preferences.ts";
import { createTaskQueue } from "../../../../formats/journal/task-queue.ts";
import { type WayName, WAYS_PATH, type WaysIn, waysInShape } from "../../../../formats/ways-in.ts";
import { fetchWithKey, hasHostMetaTag, host$, hostKey } from "../../../../storage/host-connection.ts";

const POLL_MS = 1500;
const TIMEOUT_MS = 5000;

/** What the GM has chosen, which holds from week to week. The tunnel is left out, since only the GM opens that. */
const choicesShape = z.object({
  lan: z.optional(z.boolean()),
  /** Of the GM's own tunnel or proxy. */
  ownAddress: z.optional(z.string()),
  /** That a static copy uses. */
  hub: z.optional(z.string()),
});

type InviteChoices = z.infer<typeof choicesShape>;

/** Where a relay is. Only the GM's own host is given its key. */
export interface RelayPlace {
  readonly site: string;
  readonly key?: () => string;
}

export interface InviteState extends InviteChoices {
  /** What serves this page. A `locked` page lacks its host's key. */
  readonly servedBy: "host" | "locked" | "hub" | "static";
  /** `null` while the host has not answered, and where there is none. */
  readonly ways: WaysIn | null;
}

function storedChoices(): InviteChoices {
  return readJsonPreference("inviteChoices", choicesShape) ?? {};
}

function whatServesPage(): InviteState["servedBy"] {
  if (hasHostMetaTag("hub")) return "hub";
  if (host$.value === "absent") return "static";
  return host$.value === "locked" ? "locked" : "host";
}

export function ownSite(): string {
  return new URL(".", location.href).href;
}

/** Chooses the relay for this page, and opens and closes the ways in to its host. It contacts nothing until `start`. */
export class Inviter {
  readonly state$ = new BehaviorSubject<InviteState>({ ...storedChoices(), servedBy: whatServesPage(), ways: null });
  private readonly connectTo: (place: RelayPlace | null) => void;
  /** One request at a time, so that an old answer cannot follow a new one. */
  private readonly enqueue = createTaskQueue();
  private isStarted = false;
  /** The run of the host in which the GM's choices have been put into effect. */
  private restoredRun: string | undefined;

  constructor(connectTo: (place: RelayPlace | null) => void) {
    this.connectTo = connectTo;
  }

  start(): void {
    const { servedBy, hub } = this.state$.value;
    if (this.isStarted || servedBy === "locked") return;
    this.isStarted = true;
    if (servedBy === "static") return hub ? this.connectTo({ site: hub }) : undefined;
    this.connectTo({ site: ownSite(), ...(servedBy === "host" && { key: hostKey }) });
    if (servedBy === "host") void this.watchHost();
    else this.choose({});
  }

  /** Leaves the hub, now and on later visits. The seats are kept. */
  leaveHub(): void {
    this.isStarted = false;
    removePreference("inviteChoices");
    this.update({ hub: undefined });
    this.connectTo(null);
  }

  useHub(hub: string): void {
    this.choose({ hub });
    this.connectTo({ site: hub });
  }

  useLan(lan: boolean): void {
    this.choose({ lan });
    void this.turn("lan", lan);
  }

  useOwnAddress(ownAddress: string | undefined): void {
    this.choose({ ownAddress });
    void this.turn("proxy", ownAddress !== undefined);
  }

  useTunnel(on: boolean): void {
    this.choose({});
    void this.turn("tunnel", on);
  }

  /** Whatever is stored makes the page connect by itself from then on. */
  private choose(changes: InviteChoices): void {
    writePreference("inviteChoices", JSON.stringify({ ...storedChoices(), ...changes }));
    this.update(changes);
  }

  private update(changes: Partial<InviteState>): void {
    const next = { ...this.state$.value, ...changes };
    if (JSON.stringify(next) !== JSON.stringify(this.state$.value)) this.state$.next(next);
  }

  private async watchHost(): Promise<void> {
    const ways = await this.ask("GET");
    // Another tab may have chosen since.
    const { lan, ownAddress } = readJsonPreference("inviteChoices", choicesShape) ?? this.state$.value;
    this.update({ lan, ownAddress });
    if (ways && ways.run !== this.restoredRun) {
      this.restoredRun = ways.run;
      if (lan) await this.turn("lan", true);
      if (ownAddress) await this.turn("proxy", true);
    }
    setTimeout(() => void this.watchHost(), POLL_MS);
  }

  private turn(way: WayName, on: boolean): Promise<unknown> {
    return this.ask(on ? "PUT" : "DELETE", way);
  }

  private ask(method: string, way: WayName | "" = ""): Promise<WaysIn | null> {
    return this.enqueue(async () => {
      const response = await fetchWithKey(WAYS_PATH + way, { method, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
        () => null,
      );
      const ways = waysInShape.safeParse(await response?.json().catch(() => null)).data ?? null;
      this.update({ ways, servedBy: response?.status === 403 ? "locked" : "host" });
      return ways;
    });
  }
}

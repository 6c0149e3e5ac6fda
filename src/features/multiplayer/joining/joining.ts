import { BehaviorSubject, Subscription } from "rxjs";
import { readPreference, writePreference } from "../../../browser/preferences.ts";
import { newId } from "../../../browser/random-id.ts";
import { readInvitation } from "../line/invitation.ts";
import type { ConnectionStatus, JoinDetails, LineState } from "../player/client-state.ts";
import type { GmConnection } from "../player/connection.ts";
import type { GmMessage, PlayerMessage, StateVersion } from "../protocol/messages.ts";
import { joinCodeOf } from "../protocol/room-id.ts";
import { knownTables, rememberTable } from "./known-tables.ts";
import { readPageAddress } from "./page-address.ts";
import { readCode } from "./read-code.ts";

export interface JoinState extends LineState {
  /** What the join form starts with. */
  readonly details: JoinDetails;
  /** For the GM to compare, while a typed code is `confirming`. */
  readonly checkNumber: string;
}

/** The part of the page that shows the battle. */
export interface GmListener {
  receive(message: GmMessage): void;
  version(): StateVersion | null;
}

const loadRelay = (): Promise<typeof import("../player/relay-connection.ts")> =>
  import("../player/relay-connection.ts");

/** Gets a players' page its line to the GM. It starts before the rest of the app has loaded, and keeps what comes until then. */
export class Joining {
  readonly state$: BehaviorSubject<JoinState>;
  /** It is a display in the GM's own browser, which needs no relay. */
  readonly isLocal: boolean;
  /** Takes a device that joined as the table's screen back to the join form. `null` on a page that has no such form. */
  readonly stopDisplaying: (() => void) | null;
  private readonly address = readPageAddress(new URL(location.href));
  private connection: GmConnection | null = null;
  private subscription = new Subscription();
  private listener: GmListener | null = null;
  private backlog: GmMessage[] = [];

  constructor() {
    const { isDisplay, code } = this.address;
    const isGmsBrowser =
      new URLSearchParams(location.search).has("tab") ||
      readPreference("gmKey") !== null ||
      !document.querySelector('meta[name="weathergage-lan"]');
    this.isLocal = isDisplay && !code && isGmsBrowser;
    this.stopDisplaying = isDisplay ? null : () => this.backToJoinForm();
    const { status, details } = this.arrival();
    this.state$ = new BehaviorSubject<JoinState>({ status, details, isSlow: false, checkNumber: "" });
    if (this.isLocal) return;
    void loadRelay();
    if (details.code && (details.display || details.name)) this.join(details);
  }

  /** `details.code` is whatever was typed or pasted. */
  join(typed: JoinDetails): void {
    const read = readCode(typed.code);
    if ("problem" in read) return this.update({ status: read.problem, details: typed });
    if (read.link && readPageAddress(read.link).site !== this.address.site) return location.assign(read.link);
    const details = { ...typed, code: read.code };
    const deviceToken = readPreference("deviceToken") ?? `${newId()}-${newId()}`.slice(0, 60);
    writePreference("deviceToken", deviceToken);
    // A typed code may be wrong, and is kept only once the GM has let it in.
    if (readInvitation(details.code)) this.keep(details);
    this.update({ details, status: "connecting" });
    void loadRelay().then(({ RelayConnection }) => {
      const connection = new RelayConnection(this.address.site, details, deviceToken, () => this.greeting());
      this.connect(connection);
      this.subscription.add(connection.invitation$.subscribe((code) => this.keep({ ...details, code })));
      this.subscription.add(connection.checkNumber$.subscribe((checkNumber) => this.update({ checkNumber })));
      this.subscription.add(connection.isSlow$.subscribe((isSlow) => this.update({ isSlow })));
      this.subscription.add(() => connection.close());
    });
  }

  /** Stops waiting to be let in. */
  cancel(): void {
    this.subscription.unsubscribe();
    this.update({ status: "not-joined" });
  }

  connect(connection: GmConnection): void {
    this.subscription.unsubscribe();
    this.connection = connection;
    this.subscription = connection.messages$.subscribe((message) =>
      this.listener ? this.listener.receive(message) : this.backlog.push(message),
    );
    this.subscription.add(connection.status$.subscribe((status) => this.follow(status)));
  }

  listen(listener: GmListener): void {
    this.listener = listener;
    for (const message of this.backlog.splice(0)) listener.receive(message);
  }

  send(message: PlayerMessage): void {
    this.connection?.send(message);
  }

  requestCatchUp(): void {
    this.send(this.hello());
  }

  private hello(): PlayerMessage {
    return { kind: "hello", version: this.listener?.version() ?? null };
  }

  /** It goes before any order that has waited, so that the order's answer finds the screen up to date. */
  private greeting(): PlayerMessage[] {
    return [this.hello(), { kind: "company" }];
  }

  private arrival(): Pick<JoinState, "status" | "details"> {
    const { isDisplay, code } = this.address;
    const tables = knownTables();
    const fresh = { name: tables.find(({ name }) => name)?.name ?? "", code: "", display: isDisplay };
    if (this.isLocal) return { status: "gm-away", details: fresh };
    const read = code ? readCode(`#${code}`) : null;
    if (read && "problem" in read) return { status: read.problem, details: fresh };
    const isLink = !!read && !!readInvitation(read.code);
    const known = isLink ? undefined : tables.find((each) => !read || joinCodeOf(each.code) === read.code);
    const details = known ? { ...known, display: isDisplay || known.display } : { ...fresh, code: read?.code ?? "" };
    return { status: "not-joined", details };
  }

  /** The address keeps only the room, which lets nobody in but says which table to come back to. */
  private keep(details: JoinDetails): void {
    rememberTable(details);
    this.update({ details });
    history.replaceState(null, "", `#${readInvitation(details.code)?.room ?? ""}`);
  }

  private follow(status: ConnectionStatus): void {
    this.backlog = [];
    if (status === "connected" && this.isLocal) for (const message of this.greeting()) this.send(message);
    this.update({ status });
  }

  private backToJoinForm(): void {
    rememberTable({ ...this.state$.value.details, name: "", display: false });
    location.reload();
  }

  private update(changes: Partial<JoinState>): void {
    this.state$.next({ ...this.state$.value, ...changes });
  }
}

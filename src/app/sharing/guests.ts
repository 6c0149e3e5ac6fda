import { BehaviorSubject } from "rxjs";
import { io, type Socket } from "socket.io-client";
import type { Reach } from "../../panels/players/sharing.ts";
import { KEY_PARAMETER } from "../../players/host-info.ts";
import type { Bulletin } from "../../players/messages.ts";
import { DISPLAYS, EVERYONE, type FromGm, RELAY_PATHS, type ToGm } from "../../players/relay.ts";
import { CODE_LENGTH, codeFrom, seatingShape } from "../../players/seating.ts";
import { mayReplace, type Source, sourceShape } from "../../players/source.ts";
import { type Office, Steward } from "../../players/steward.ts";
import { askHostInfo, hostKey } from "../host-connection.ts";
import { recallAs, remember } from "../preferences.ts";
import { isTabOpen } from "../tab.ts";

function newCode(): string {
  return codeFrom(crypto.getRandomValues(new Uint8Array(CODE_LENGTH)));
}

/** The GM's end of the relay to other devices. The seats are kept here, so the host can come and go. */
export class Guests {
  readonly reach$ = new BehaviorSubject<Reach>("hostless");
  readonly steward: Steward;
  addresses: readonly string[] = [];
  /** What this tab asks of the relay when it next connects. */
  private wish: "if-free" | "insist" | "stand-by" = "if-free";
  private readonly source: () => Source;
  private readonly socket: Socket<ToGm, FromGm> = io({
    path: RELAY_PATHS.gm,
    transports: ["websocket"],
    query: { [KEY_PARAMETER]: hostKey() },
    auth: (send) => void this.claim().then(send),
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });

  constructor(source: () => Source, office: Pick<Office, "books" | "crier" | "give" | "sign" | "picture" | "changed">) {
    const { socket } = this;
    this.source = source;
    const steward = new Steward(recallAs("seating", seatingShape) ?? { code: newCode(), seats: [] }, {
      ...office,
      newCode,
      tell: (line, bulletin) => socket.emit("tell", line, bulletin),
      admit: (line, display) => socket.emit("admit", line, display),
      dismiss: (line, why) => socket.emit("dismiss", line, why),
      changed: () => {
        if (this.reach$.value === "open") remember("seating", JSON.stringify(steward.seating));
        office.changed();
      },
    });
    this.steward = steward;
    const reached = (reach: Reach): void => {
      // Another tab may have seated people in the meantime.
      if (reach === "open") steward.seating = recallAs("seating", seatingShape) ?? steward.seating;
      this.reach$.next(reach);
      steward.leave();
    };
    socket.io.on("reconnect_attempt", () => (socket.io.opts.query = { [KEY_PARAMETER]: hostKey() }));
    socket.on("connect", () => void this.findAddresses().then(office.changed));
    socket.on("disconnect", () => reached("hostless"));
    socket.on("floor", (held) => {
      // After a restart of the host, a tab that the guests did not hear must not get them by being first.
      this.wish = held ? "if-free" : "stand-by";
      reached(held ? "open" : "elsewhere");
    });
    socket.on("knock", (line, knock) => steward.knock(line, knock));
    socket.on("ask", (line, request) => steward.ask(line, request));
    socket.on("left", (line) => steward.leave(line));
  }

  cry(bulletin: Bulletin): void {
    const forDisplays = bulletin.kind === "look" || bulletin.kind === "plot";
    if (this.reach$.value === "open") this.socket.emit("tell", forDisplays ? DISPLAYS : EVERYONE, bulletin);
  }

  /** Takes the guests over from another tab. */
  insist(): void {
    if (this.reach$.value === "open") return;
    this.wish = "insist";
    this.socket.disconnect().connect();
  }

  /** Tells this browser's other tabs, and later ones, what the guests are following. */
  noteSource(): void {
    if (this.reach$.value === "open") remember("guestsSource", JSON.stringify(this.source()));
  }

  private async claim(): Promise<{ insist: boolean; standBy: boolean }> {
    return { insist: this.wish === "insist", standBy: this.wish === "stand-by" || !(await this.mayHaveGuests()) };
  }

  private async mayHaveGuests(): Promise<boolean> {
    const [last, own] = [recallAs("guestsSource", sourceShape), this.source()];
    if (!last || last.tab === own.tab) return true;
    return !(await isTabOpen(last.tab)) && (this.steward.seating.seats.length === 0 || mayReplace(last, own));
  }

  private async findAddresses(): Promise<void> {
    const info = await askHostInfo();
    if (typeof info === "object") this.addresses = info.addresses ?? [];
  }
}

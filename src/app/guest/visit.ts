import { BehaviorSubject, combineLatest, distinctUntilChanged, filter, map, Subscription } from "rxjs";
import * as z from "zod/mini";
import type { Board } from "../../board/board.ts";
import type { Audience, AudienceControls, Joining } from "../../panels/players/audience.ts";
import { type Bulletin, type Request, USUAL_STAGING } from "../../players/messages.ts";
import { tokenFor } from "../../players/seating.ts";
import { postNow } from "../../players/stations.ts";
import { hostSays } from "../host-connection.ts";
import { furnish, paced, signsMade } from "../pointing-out.ts";
import { recall, recallAs, remember } from "../preferences.ts";
import { newId } from "../storage.ts";
import type { Table } from "../table.ts";
import { BorrowedPictures } from "./borrowed-pictures.ts";
import { channelLink } from "./channel-link.ts";
import { Director } from "./director.ts";
import type { Link } from "./link.ts";
import { nudge } from "./nudge.ts";
import { NO_LINE, Outpost } from "./outpost.ts";
import { Receiver } from "./receiver.ts";

const joiningShape = z.object({ name: z.string(), code: z.string(), display: z.boolean() });

/** One players' screen: how it joins, and what it does with each bulletin. */
export class Visit implements AudienceControls {
  readonly audience$: BehaviorSubject<Audience>;
  /** What the form at the door starts with. */
  last: Joining;
  readonly stopDisplaying: AudienceControls["stopDisplaying"];
  private link: Link | null = null;
  private listening = new Subscription();
  private readonly receiver: Receiver;
  private readonly outpost: Outpost;
  private readonly director: Director;
  private readonly pictures: BorrowedPictures;
  private readonly drawSign: ReturnType<typeof furnish>["draw"];
  private readonly table: Table;

  constructor(table: Table, board: Board) {
    const [code, display] = [location.hash.slice(1), !location.pathname.endsWith("/join")];
    const stored = recallAs("joining", joiningShape);
    this.table = table;
    this.last = {
      name: stored?.name ?? "",
      code: code || (stored?.code ?? ""),
      display: display || (!code && !!stored?.display),
    };
    this.stopDisplaying = display ? null : () => this.backToDoor();
    this.audience$ = new BehaviorSubject<Audience>({
      standing: "outside",
      display: this.last.display,
      staging: USUAL_STAGING,
      inBattle: false,
      seat: null,
      pixelsPerFoot: 1,
    });
    this.receiver = new Receiver(table);
    this.outpost = new Outpost(this.receiver, this.audience$.value, (request) => this.ask(request));
    this.director = new Director(table, board);
    this.pictures = new BorrowedPictures(table, (request) => this.ask(request));
    this.drawSign = furnish(board).draw;
    table.lookFrom(this.outpost);
    this.audience$.subscribe((audience) => this.outpost.attend(audience) && table.take({ gun: null }));
    this.speak(board);
    const tab = new URLSearchParams(location.search).get("tab") ?? undefined;
    const isInGmsBrowser = display && (tab !== undefined || recall("key") !== null || !hostSays("lan"));
    if (!code && isInGmsBrowser) this.listen(channelLink(tab, () => this.receiver.heard?.stamp ?? null));
    else if (this.last.code && (this.last.display || this.last.name)) this.join(this.last);
  }

  show(changes: Partial<Audience>): void {
    this.audience$.next({ ...this.audience$.value, ...changes });
  }

  join(joining: Joining): void {
    const secret = recall("token") ?? `${newId()}-${newId()}`.slice(0, 60);
    remember("token", secret);
    remember("joining", JSON.stringify((this.last = joining)));
    this.show({ display: joining.display, standing: "calling" });
    const knock = {
      ...joining,
      name: joining.display ? "" : joining.name,
      token: tokenFor(secret, joining.display),
    };
    void import("./relay-link.ts").then(({ relayLink }) => this.listen(relayLink(knock)));
  }

  sayReady(on: boolean): void {
    this.ask({ kind: "ready", on });
  }

  private backToDoor(): void {
    remember("joining", JSON.stringify({ ...this.last, name: "", display: false }));
    location.reload();
  }

  private ask(request: Request): void {
    this.link?.ask(request);
  }

  private greet(): void {
    this.ask({ kind: "hello", stamp: this.receiver.heard?.stamp ?? null });
  }

  private listen(link: Link): void {
    this.listening.unsubscribe();
    this.link = link;
    this.listening = link.bulletins$.subscribe((bulletin) => this.heed(bulletin));
    this.listening.add(
      link.standing$.subscribe((standing) => {
        this.show({ standing });
        if (standing !== "in") return;
        if (this.table.screen.refusal === NO_LINE) this.table.send({ type: "back-out" });
        this.greet();
        this.pictures.renew();
      }),
    );
  }

  private speak(board: Board): void {
    const { table } = this;
    signsMade(table, board).subscribe((sign) =>
      this.ask(sign.kind === "ruler" ? { kind: "ruler", ends: sign.ends && [...sign.ends] } : sign),
    );
    table.screen$
      .pipe(
        map(({ choice, preview }) => ({ choice: choice?.id ?? null, order: preview?.order ?? null })),
        distinctUntilChanged((a, b) => a.choice === b.choice && a.order === b.order),
        filter(() => !this.audience$.value.display && table.screen.turn !== null),
        paced(),
      )
      .subscribe((plot) => this.ask({ kind: "plot", ...plot }));
    table.screen$.subscribe(() => this.audience$.value.display && queueMicrotask(() => this.director.attend()));
    combineLatest([table.screen$, this.audience$])
      .pipe(
        map(
          ([
            {
              scene: { battle },
            },
            { seat },
          ]) => (postNow(battle, seat?.station ?? null) ? `${battle.round} ${battle.active}` : null),
        ),
        distinctUntilChanged(),
      )
      .subscribe((turn) => {
        document.title = turn ? "Your turn · Weathergage" : "Weathergage";
        if (turn) nudge();
      });
  }

  private heed(bulletin: Bulletin): void {
    const { table, receiver, director } = this;
    const { display, staging, inBattle } = this.audience$.value;
    switch (bulletin.kind) {
      case "dispatch":
        if (!receiver.take(bulletin.stamp, bulletin.dispatch)) this.greet();
        else if (!inBattle) {
          this.show({ inBattle: true });
          this.pictures.renew();
        }
        return;
      case "staging":
        if (JSON.stringify(staging) === JSON.stringify(bulletin.staging)) return;
        if (bulletin.staging.curtain) receiver.forget();
        this.show({ staging: bulletin.staging, inBattle: receiver.heard !== null });
        return display ? director.stage(bulletin.staging) : undefined;
      case "look":
        return director.mirror(bulletin.view);
      case "plot":
        if (bulletin.choice) table.send({ type: "choose", choice: bulletin.choice });
        return table.send({ type: "preview", order: bulletin.order });
      case "picture":
        return this.pictures.take(bulletin);
      case "seat":
        return this.show({ seat: bulletin });
      case "answer": {
        const event = this.outpost.answered(bulletin.id, bulletin.refusal);
        return event ? table.send(event) : undefined;
      }
      case "ping":
      case "ruler":
        return this.drawSign(bulletin);
    }
  }
}

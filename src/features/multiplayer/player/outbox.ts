import { BehaviorSubject } from "rxjs";
import { newId } from "../../../browser/random-id.ts";
import type { PlayerRequest } from "../protocol/messages.ts";

/** Far fewer than the GM's page remembers its answers to. */
const MAX_UNANSWERED = 8;

type WithoutId<Request> = Request extends unknown ? Omit<Request, "id"> : never;

export interface Unanswered {
  readonly request: PlayerRequest & { readonly id: string };
  /** It has left this page at least once, so the GM's may have carried it out. */
  readonly wasSent: boolean;
}

/** Keeps each request until it is answered, and sends it again after a break. The GM's page knows a repeat by its id. */
export class Outbox {
  readonly unanswered$ = new BehaviorSubject<readonly Unanswered[]>([]);
  private readonly send: (request: PlayerRequest) => void;
  private isConnected = false;

  constructor(send: (request: PlayerRequest) => void) {
    this.send = send;
  }

  get requests(): Unanswered["request"][] {
    return this.unanswered$.value.map(({ request }) => request);
  }

  /** Says whether there was room for it. */
  post(content: WithoutId<PlayerRequest>): boolean {
    if (this.requests.length >= MAX_UNANSWERED) return false;
    const request = { ...content, id: newId() };
    this.unanswered$.next([...this.unanswered$.value, { request, wasSent: this.isConnected }]);
    if (this.isConnected) this.send(request);
    return true;
  }

  setConnected(isConnected: boolean): void {
    const isBack = isConnected && !this.isConnected;
    this.isConnected = isConnected;
    if (!isBack || this.requests.length === 0) return;
    this.unanswered$.next(this.requests.map((request) => ({ request, wasSent: true })));
    this.requests.forEach((request) => this.send(request));
  }

  /** Gives the request that has been answered, unless its answer has come before. */
  answered(id: string): PlayerRequest | undefined {
    const answered = this.requests.find((request) => request.id === id);
    this.keep(({ request }) => request !== answered);
    return answered;
  }

  takeBackUnsent(): void {
    this.keep(({ wasSent }) => wasSent);
  }

  clear(): void {
    this.keep(() => false);
  }

  private keep(isKept: (each: Unanswered) => boolean): void {
    const { value } = this.unanswered$;
    if (!value.every(isKept)) this.unanswered$.next(value.filter(isKept));
  }
}

import type { ReactElement } from "react";
import { createPortal } from "react-dom";
import { BehaviorSubject, filter, fromEvent, takeUntil } from "rxjs";
import "./maps.css";
import type { AppContext } from "../../controls/app-context.ts";
import { useLatest } from "../../ui/use-latest.ts";

const shown$ = new BehaviorSubject<ReactElement | null>(null);
let latest: Modal | undefined;

function Docked(): ReactElement {
  return createPortal(useLatest(shown$), document.body);
}

/** A dialog over whatever is on screen, the gallery included, so that closing it leaves all as it was. */
export class Modal {
  private readonly lifetime = new AbortController();
  /** Aborted once it is closed, as it is when another opens, or another battle does. */
  readonly signal = this.lifetime.signal;

  static open({ controller, pageState$, updatePage: show }: AppContext): Modal {
    latest?.close();
    show({ notice: null, docked: { ...pageState$.value.docked, maps: Docked } });
    const [modal, { battleKey }] = [new Modal(), controller.screen];
    controller.screen$
      .pipe(
        filter((screen) => screen.battleKey !== battleKey),
        takeUntil(fromEvent(modal.signal, "abort")),
      )
      .subscribe(modal.close);
    return (latest = modal);
  }

  show(dialog: ReactElement | null): void {
    if (!this.signal.aborted) shown$.next(dialog);
  }

  readonly close = (): void => {
    this.show(null);
    this.lifetime.abort();
  };
}

import type { ReactElement } from "react";
import { createPortal } from "react-dom";
import { BehaviorSubject } from "rxjs";
import "../../panels/styles/maps.css";
import { useLatest } from "../../panels/use-latest.ts";
import type { Workplace } from "../workplace.ts";

const shown$ = new BehaviorSubject<ReactElement | null>(null);
let latest: Modal | undefined;

function Docked(): ReactElement {
  return createPortal(useLatest(shown$), document.body);
}

/** A dialog over whatever is on screen, the gallery included, so that closing it leaves all as it was. */
export class Modal {
  private readonly life = new AbortController();
  /** Aborted once it is closed, as it is when another opens. */
  readonly signal = this.life.signal;

  static open({ chrome$, show }: Workplace): Modal {
    latest?.close();
    show({ notice: null, docked: { ...chrome$.value.docked, maps: Docked } });
    return (latest = new Modal());
  }

  show(dialog: ReactElement | null): void {
    if (!this.signal.aborted) shown$.next(dialog);
  }

  readonly close = (): void => {
    this.show(null);
    this.life.abort();
  };
}

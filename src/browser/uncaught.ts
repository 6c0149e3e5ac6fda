import { filter, fromEvent, map, merge } from "rxjs";

export const uncaught$ = merge(
  // An event with no error is only a browser's warning.
  fromEvent<ErrorEvent>(window, "error").pipe(
    map(({ error }): unknown => error),
    filter(Boolean),
  ),
  fromEvent<PromiseRejectionEvent>(window, "unhandledrejection").pipe(map(({ reason }): unknown => reason)),
);

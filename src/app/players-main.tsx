import { createRoot } from "react-dom/client";
import { audit, BehaviorSubject, combineLatest, defer, exhaustMap, of, retry, timer } from "rxjs";
import { uncaught$ } from "../browser/uncaught.ts";
import { JoinScreen } from "../features/multiplayer/joining/join-form.tsx";
import { Joining } from "../features/multiplayer/joining/joining.ts";
import { showsJoinScreen } from "../features/multiplayer/joining/status-words.ts";

// This file and what it imports are all that the join form waits for. The line and the battle's code load beside it.

/** Keeps an error that comes with every load from making the page flicker. */
const MIN_RELOAD_GAP_MS = 5000;

const RETRY_MS = 1000;

/** A reload with no line would leave the browser's own error page, which never comes back to the table. */
const pageIsServed$ = defer(async () => {
  const { ok } = await fetch(location.pathname, { cache: "no-store" });
  if (!ok) throw new Error("The page is not being served.");
}).pipe(retry({ delay: RETRY_MS }));

// A players' screen keeps nothing, and the TV has nobody to answer a dialog, so after an error it starts again.
uncaught$
  .pipe(
    audit(() => timer(Math.max(0, MIN_RELOAD_GAP_MS - performance.now()))),
    exhaustMap(() => (joining.isLocal ? of(null) : pageIsServed$)),
  )
  .subscribe(() => location.reload());
// A new code may be scanned into this same tab.
addEventListener("hashchange", () => location.reload());

const joining = new Joining();
const isLoaded$ = new BehaviorSubject(false);
const root = createRoot(document.body.appendChild(document.createElement("div")));
combineLatest([joining.state$, isLoaded$]).subscribe(([{ status }, isLoaded]) =>
  root.render(showsJoinScreen(status) || !isLoaded ? <JoinScreen joining={joining} /> : null),
);
void import("./players-app.tsx")
  .then(({ startPlayersApp }) => startPlayersApp(joining))
  .then(() => isLoaded$.next(true));

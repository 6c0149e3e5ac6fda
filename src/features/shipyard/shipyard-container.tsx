import { type ReactElement, useEffect, useSyncExternalStore } from "react";
import type { Screen } from "../../view/screen.ts";
import { ShipyardDialog } from "./shipyard-dialog.tsx";
import { shipyard } from "./shipyard.ts";

function subscribe(onChange: () => void): () => void {
  const subscription = shipyard.state$.subscribe(onChange);
  return () => subscription.unsubscribe();
}

function refresh(): void {
  void shipyard.refresh();
}

export default function ShipyardContainer(props: {
  readonly screen: Screen;
  readonly inBattle: boolean;
}): ReactElement {
  const state = useSyncExternalStore(subscribe, () => shipyard.state$.value);
  useEffect(() => {
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  return <ShipyardDialog {...props} state={state} actions={shipyard} />;
}

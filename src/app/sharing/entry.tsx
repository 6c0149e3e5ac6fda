import type { ComponentType, ReactElement } from "react";
import { Dock } from "../../panels/players/dock.tsx";
import { PlayersDialog } from "../../panels/players/players-dialog.tsx";
import { useLatest } from "../../panels/use-latest.ts";
import type { Screen } from "../../view/screen.ts";
import type { Workplace } from "../workplace.ts";
import { Session, type Tab } from "./session.ts";

interface Props {
  readonly screen: Screen;
}

interface Started {
  /** The dialog. */
  readonly default: ComponentType<Props>;
  /** Lets other devices join. */
  openDoors(this: void): Promise<void>;
}

/** Starts speaking to the players' screens, and docks the GM's tools for them. */
export function startSharing(page: Workplace, tab: Tab): Started {
  const session = new Session(page, tab);
  const Docked = ({ screen }: Props): ReactElement => (
    <Dock screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  const Dialog = ({ screen }: Props): ReactElement => (
    <PlayersDialog screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  page.show({ docked: { ...page.chrome$.value.docked, players: Docked } });
  return { default: Dialog, openDoors: () => session.openDoors() };
}

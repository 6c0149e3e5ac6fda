import type { ComponentType, ReactElement } from "react";
import { Dock } from "../../panels/players/dock.tsx";
import { PlayersDialog } from "../../panels/players/players-dialog.tsx";
import { useLatest } from "../../panels/use-latest.ts";
import type { Screen } from "../../view/screen.ts";
import type { Workplace } from "../workplace.ts";
import { Session } from "./session.ts";

interface Props {
  readonly screen: Screen;
}

/** Starts speaking to the players' screens, docks the GM's tools for them, and gives the dialog. */
export function startSharing(page: Workplace): { default: ComponentType<Props> } {
  const session = new Session(page);
  const Docked = ({ screen }: Props): ReactElement => (
    <Dock screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  const Dialog = ({ screen }: Props): ReactElement => (
    <PlayersDialog screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  page.show({ docked: { ...page.chrome$.value.docked, players: Docked } });
  return { default: Dialog };
}

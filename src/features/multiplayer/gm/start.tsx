import type { ComponentType, ReactElement } from "react";
import type { AppContext } from "../../../controls/app-context.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import type { Screen } from "../../../view/screen.ts";
import { PlayersDialog } from "./players-dialog.tsx";
import { PlayersToolbar } from "./players-toolbar.tsx";
import { SharingSession, type SharingTab } from "./sharing-session.ts";

interface Props {
  readonly screen: Screen;
}

interface StartedSharing {
  /** The dialog. */
  readonly default: ComponentType<Props>;
  /** Lets other devices join. */
  connectRelay(this: void): Promise<void>;
}

/** Starts speaking to the players' screens, and docks the GM's tools for them. */
export function startSharing(page: AppContext, tab: SharingTab): StartedSharing {
  const session = new SharingSession(page, tab);
  const Docked = ({ screen }: Props): ReactElement => (
    <PlayersToolbar screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  const Dialog = ({ screen }: Props): ReactElement => (
    <PlayersDialog screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  page.updatePage({ docked: { ...page.pageState$.value.docked, players: Docked } });
  return { default: Dialog, connectRelay: () => session.connectRelay() };
}

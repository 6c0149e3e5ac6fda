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

/** Starts sending the battle to the players' screens, and shows the GM's toolbar for them. */
export function startSharing(app: AppContext, tab: SharingTab): StartedSharing {
  const session = new SharingSession(app, tab);
  const Toolbar = ({ screen }: Props): ReactElement => (
    <PlayersToolbar screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  const Dialog = ({ screen }: Props): ReactElement => (
    <PlayersDialog screen={screen} sharing={useLatest(session.sharing$)} share={session} />
  );
  app.updatePage({ docked: { ...app.pageState$.value.docked, players: Toolbar } });
  return { default: Dialog, connectRelay: () => session.connectRelay() };
}

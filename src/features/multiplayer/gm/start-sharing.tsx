import type { ComponentType, ReactElement } from "react";
import type { AppContext } from "../../../controls/app-context.ts";
import { createTaskQueue } from "../../../formats/journal/task-queue.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import type { Screen } from "../../../view/screen.ts";
import { InviteDialog } from "./invite/invite-dialog.tsx";
import { Inviter } from "./invite/inviter.ts";
import { PlayersDialog } from "./players-dialog.tsx";
import { PlayersToolbar } from "./players-toolbar.tsx";
import { SharingSession, type SharingTab } from "./sharing-session.ts";
import type { SharingProps } from "./sharing-state.ts";

interface Props {
  readonly screen: Screen;
}

interface StartedSharing {
  /** The Players dialog. */
  readonly default: ComponentType<Props>;
  readonly Invite: ComponentType<Props>;
  readonly inviter: Inviter;
}

/** Starts sending the battle to the players' screens, and shows the GM's toolbar for them. */
export function startSharing(app: AppContext, tab: SharingTab): StartedSharing {
  const session = new SharingSession(app, tab);
  // The first connection waits for its code to load, and must not overtake a later choice.
  const enqueue = createTaskQueue();
  const inviter = new Inviter((place) => void enqueue(() => session.connectRelay(place)));
  inviter.state$.subscribe(({ ways }) =>
    document.documentElement.toggleAttribute("data-tunnel-open", !!ways && "addresses" in ways.tunnel),
  );
  const connected = (Panel: ComponentType<SharingProps>): ComponentType<Props> =>
    function Connected({ screen }: Props): ReactElement {
      const [sharing, invite] = [useLatest(session.sharing$), useLatest(inviter.state$)];
      return <Panel screen={screen} sharing={sharing} share={session} invite={invite} inviter={inviter} />;
    };
  app.updatePage({ docked: { ...app.pageState$.value.docked, players: connected(PlayersToolbar) } });
  return { default: connected(PlayersDialog), Invite: connected(InviteDialog), inviter };
}

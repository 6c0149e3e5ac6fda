import { type ReactElement, useEffect, useState } from "react";
import { useControls } from "../../../../controls/controls.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { Dialog } from "../../../../ui/widgets/dialog.tsx";
import type { SharingProps } from "../sharing-state.ts";
import { AddressForm } from "./address-form.tsx";
import { HostPanels } from "./host-panels.tsx";
import "./invite.css";
import { ownSite } from "./inviter.ts";
import { LinkCard } from "./link-card.tsx";
import { Arrivals, RelayNotice } from "./room-notices.tsx";
import { SeatRows } from "./seat-rows.tsx";
import { SideChoice } from "./side-choice.tsx";
import { joinPageAt, joinPageThrough, parseHubAddress } from "./site-address.ts";

function HubPanel(props: SharingProps): ReactElement {
  const controls = useControls();
  const stop = (): void => {
    controls.showDialog(null);
    props.inviter.leaveHub();
  };
  return (
    <>
      <LinkCard {...props} joinPage={joinPageAt(ownSite())} />
      <div className="way-status">
        <p className="muted">
          {props.sharing.room?.status === "active" && "The same link works next week, while this page is open."}
        </p>
        <Button tip="Nobody can join until you press Invite again. The seats are kept." onClick={stop}>
          Close the room
        </Button>
      </div>
    </>
  );
}

function StaticPanel(props: SharingProps): ReactElement {
  const { inviter, invite } = props;
  return (
    <>
      {!invite.hub && (
        <p>
          This copy of Weathergage has no server, so players join through a hub, which your club or a friend may run.
          Your battles stay in this browser, and the game passes through the hub encrypted.
        </p>
      )}
      <AddressForm
        label="The hub's address"
        address={invite.hub}
        parse={(text) => parseHubAddress(text, location.protocol)}
        onChange={(hub) => inviter.useHub(hub)}
        onStop={() => inviter.leaveHub()}
      />
      {invite.hub && <LinkCard {...props} joinPage={joinPageThrough(invite.hub, ownSite())} />}
    </>
  );
}

export function InviteDialog(props: SharingProps): ReactElement {
  const controls = useControls();
  const { inviter, invite, screen, sharing } = props;
  // The choice stays once it is made, so that a slip can be put right.
  const [lackedSide] = useState(screen.battle.secrets.players.length === 0 && screen.battle.liveries.size > 0);
  useEffect(() => inviter.start(), [inviter]);
  return (
    <Dialog className="players invite" title="Invite" onClose={() => controls.showDialog(null)}>
      <div className="columns">
        <section aria-label="How to join">
          <RelayNotice {...props} />
          {invite.ways && <HostPanels {...props} ways={invite.ways} />}
          {invite.servedBy === "hub" && <HubPanel {...props} />}
          {invite.servedBy === "static" && <StaticPanel {...props} />}
        </section>
        {(!sharing.room || sharing.room.status === "active") && (
          <section aria-label="At the table">
            <h3>At the table</h3>
            {lackedSide && !screen.forPlayers && <SideChoice screen={screen} />}
            <Arrivals {...props} />
            <SeatRows {...props} />
          </section>
        )}
      </div>
    </Dialog>
  );
}

import { Check, Wifi } from "lucide-react";
import { type ReactElement, useState } from "react";
import { isInUse, type WayName, type WaysIn } from "../../../../formats/ways-in.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import type { SharingProps } from "../sharing-state.ts";
import { AddressForm } from "./address-form.tsx";
import { LinkCard } from "./link-card.tsx";
import { WayFailure } from "./room-notices.tsx";
import { joinPageAt, parseSiteAddress } from "./site-address.ts";
import { TunnelPanel } from "./tunnel-panel.tsx";

type HostProps = SharingProps & { readonly ways: WaysIn };

const TABS: readonly (readonly [WayName, string])[] = [
  ["tunnel", "Over the internet"],
  ["lan", "In this room"],
  ["proxy", "Your own address"],
];

function LanPanel({ ways: { lan, isLanFixed }, ...props }: HostProps): ReactElement {
  const [picked, pick] = useState("");
  if (!("addresses" in lan))
    return (
      <>
        <WayFailure way={lan} />
        <p>
          Phones and TVs on your Wi-Fi can join with no internet. They get the players' page, and none of your files.
        </p>
        <p className="muted">If your computer asks whether to allow connections, allow them on private networks.</p>
        <Button className="primary" icon={Wifi} onClick={() => props.inviter.useLan(true)}>
          Let this network join
        </Button>
      </>
    );
  const address = lan.addresses.find((each) => each === picked) ?? lan.addresses[0];
  return (
    <>
      <div className="way-status">
        <p role="status">Devices on this network can join.</p>
        <Button
          disabledReason={isLanFixed ? "Weathergage was started with --lan." : null}
          onClick={() => isLanFixed || props.inviter.useLan(false)}
        >
          Turn off
        </Button>
      </div>
      {address ? (
        <LinkCard {...props} joinPage={joinPageAt(address)} />
      ) : (
        <p className="danger">This computer is on no network. The link will appear when it joins one.</p>
      )}
      {lan.addresses.length > 1 && (
        <label className="field">
          If the link does not open, try another network address
          <select value={address} onChange={({ target }) => pick(target.value)}>
            {lan.addresses.map((each) => (
              <option key={each} value={each}>
                {new URL(each).host}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

function OwnAddressPanel({ ways: { proxy }, ...props }: HostProps): ReactElement {
  const { inviter, invite } = props;
  const [target] = "addresses" in proxy ? proxy.addresses : [];
  return (
    <>
      <WayFailure way={proxy} />
      {!invite.ownAddress && (
        <p>If you run a tunnel or a proxy of your own, give the address that players will open.</p>
      )}
      <AddressForm
        label="The address of your tunnel or proxy"
        address={invite.ownAddress}
        parse={parseSiteAddress}
        onChange={(address) => inviter.useOwnAddress(address)}
        onStop={() => inviter.useOwnAddress(undefined)}
      />
      {invite.ownAddress && target && (
        <>
          <p className="muted">
            Point it at <code>{new URL(target).origin}</code>, which serves only the players' page.
          </p>
          <LinkCard {...props} joinPage={joinPageAt(invite.ownAddress)} />
        </>
      )}
    </>
  );
}

/** The ways in to the GM's own computer, any of which may be open at once. */
export function HostPanels(props: HostProps): ReactElement {
  const { ways } = props;
  const [picked, pick] = useState<WayName | null>(null);
  const shown = picked ?? TABS.find(([way]) => ways[way].status !== "closed")?.[0] ?? "tunnel";
  return (
    <>
      <div className="segments quiet" role="group" aria-label="Where the players are">
        {TABS.map(([way, label]) => (
          <Button
            key={way}
            aria-pressed={way === shown}
            icon={isInUse(ways[way]) ? Check : undefined}
            aria-description={isInUse(ways[way]) ? "In use" : undefined}
            onClick={() => pick(way)}
          >
            {label}
          </Button>
        ))}
      </div>
      {/* Once the GM has used a panel, it stays, even if its way has closed. */}
      <div className="way" onClick={() => pick(shown)}>
        {shown === "tunnel" && <TunnelPanel {...props} way={ways.tunnel} />}
        {shown === "lan" && <LanPanel {...props} />}
        {shown === "proxy" && <OwnAddressPanel {...props} />}
      </div>
    </>
  );
}

import { Globe } from "lucide-react";
import type { ReactElement } from "react";
import type { WayState } from "../../../../formats/ways-in.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import type { SharingProps } from "../sharing-state.ts";
import { LinkCard } from "./link-card.tsx";
import { TUNNEL_WORDS, WayFailure } from "./room-notices.tsx";
import { joinPageAt } from "./site-address.ts";

const DOCUMENTS = {
  licence: "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/license/",
  "subscription terms": "https://www.cloudflare.com/terms/",
  "website terms": "https://www.cloudflare.com/website-terms/",
  "privacy policy": "https://www.cloudflare.com/privacypolicy/",
};

function DocumentLink({ name }: { readonly name: keyof typeof DOCUMENTS }): ReactElement {
  return (
    <a href={DOCUMENTS[name]} target="_blank" rel="noreferrer">
      {name}
    </a>
  );
}

function TunnelConsent({ onAgree }: { onAgree(this: void): void }): ReactElement {
  return (
    <>
      <p>A free Cloudflare tunnel brings your players to this computer, with no account. If you agree:</p>
      <ul className="consequences">
        <li>Cloudflare's program, cloudflared, is downloaded from GitHub the first time, and run on this computer.</li>
        <li>The players' page gets a public address until you close the tunnel or stop Weathergage.</li>
        <li>Your files and this page stay private. The game passes through Cloudflare encrypted.</li>
      </ul>
      <p className="muted">
        Cloudflare offers these tunnels for testing, and does not promise that they will work. By opening one you accept
        its <DocumentLink name="licence" />, <DocumentLink name="subscription terms" />,{" "}
        <DocumentLink name="website terms" /> and <DocumentLink name="privacy policy" />.
      </p>
      <Button className="primary" icon={Globe} onClick={onAgree}>
        Agree and open a tunnel
      </Button>
    </>
  );
}

export function TunnelPanel({ way, ...props }: SharingProps & { readonly way: WayState }): ReactElement {
  const { inviter } = props;
  if (way.status === "closed" || way.status === "failed")
    return (
      <>
        <WayFailure way={way} />
        <TunnelConsent onAgree={() => inviter.useTunnel(true)} />
      </>
    );
  const [address] = "addresses" in way ? way.addresses : [];
  return (
    <>
      <div className="way-status">
        <p role="status">{TUNNEL_WORDS[way.status]}</p>
        <Button onClick={() => inviter.useTunnel(false)}>{address ? "Close the tunnel" : "Cancel"}</Button>
      </div>
      {address && <LinkCard {...props} joinPage={joinPageAt(address)} />}
      {address && <p className="muted">Each tunnel has a new link, which may take a minute to start working.</p>}
    </>
  );
}

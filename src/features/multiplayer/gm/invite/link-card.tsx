import { Check, ClipboardCopy, Eye } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { encode } from "uqr";
import { LOCAL_NAMES } from "../../../../storage/host-connection.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import type { SharingProps } from "../sharing-state.ts";

function QrCode({ text }: { readonly text: string }): ReactElement {
  const { data, size } = useMemo(() => encode(text, { border: 2, ecc: "L" }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code to join"
      shapeRendering="crispEdges"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** A line may break after a dot or a slash. A browser adds `http://` by itself. */
function TypedAddress({ address }: { readonly address: string }): ReactElement {
  const parts = address.replace(/^http:\/\//, "").match(/[^./]*[./]*/g) ?? [];
  return <b>{parts.flatMap((part, index) => [part, <wbr key={index} />])}</b>;
}

function CopyableLink({ link }: { readonly link: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean | null>(null);
  const copy = (): void => {
    field.current?.select();
    // Unlike the clipboard's own interface, this works on a page served over plain http too.
    setCopied(document.execCommand("copy"));
  };
  return (
    <>
      <div className="link">
        <input ref={field} readOnly aria-label="The link" value={link} onFocus={({ target }) => target.select()} />
        <Button className="primary" icon={isCopied ? Check : ClipboardCopy} onClick={copy}>
          {isCopied ? "Copied" : "Copy"}
        </Button>
      </div>
      {isCopied === false && <p role="alert">The browser would not copy it. It is selected, so copy it by hand.</p>}
    </>
  );
}

/** The link to `joinPage`, with its QR code and the short code. It is absent while it would not work. */
export function LinkCard({
  joinPage,
  screen,
  sharing: { room },
}: SharingProps & { readonly joinPage: string }): ReactElement | null {
  // In player-safe mode the table sees this screen, and so may a stream's audience.
  const [shownInvitation, show] = useState<string | null>(null);
  if (room?.status !== "active") return null;
  const { invitation, code } = room;
  if (screen.forPlayers && shownInvitation !== invitation)
    return (
      <>
        <p>The link is hidden in player-safe mode, since anyone who sees it can join.</p>
        <Button icon={Eye} onClick={() => show(invitation)}>
          Show the link
        </Button>
      </>
    );
  const link = `${joinPage}#${invitation}`;
  return (
    <>
      <p>Paste this link into your group's chat. Anyone who has it can join.</p>
      <CopyableLink key={link} link={link} />
      {LOCAL_NAMES.includes(new URL(joinPage).hostname) && (
        <p className="danger">This link works only on this computer, since its address is a local one.</p>
      )}
      <div className="invitation">
        <QrCode text={link} />
        <div>
          <p>A phone can scan this. On a TV, open</p>
          <TypedAddress address={joinPage} />
          <p>and type this code. You then let it in.</p>
          <b className="code">
            {code.slice(0, 4)} {code.slice(4)}
          </b>
        </div>
      </div>
    </>
  );
}

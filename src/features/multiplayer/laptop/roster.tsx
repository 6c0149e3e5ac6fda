import type { ReactElement } from "react";
import type { ClientState } from "../player/client-state.ts";

/** The GM and each player, with whom they play and how their line is. */
export function Roster({ client: { roster, status } }: { readonly client: ClientState }): ReactElement {
  const isConnected = status === "connected";
  const gm = { name: "The GM", playing: null, line: status === "gm-away" ? "away" : "here" };
  return (
    // With no line, this is only how things last stood.
    <ul className={`roster panel ${isConnected ? "" : "outdated"}`} aria-label="Who is here" tabIndex={0}>
      {[gm, ...roster].map(({ name, playing, line }, index) => (
        <li key={index} data-line={line}>
          <b className="name">{name}</b>
          <span className="name muted">{playing ?? (index > 0 && "watching")}</span>
          {line !== "here" && <span className="badge">{line}</span>}
        </li>
      ))}
    </ul>
  );
}

import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import icon from "../../../../assets/icon.svg";
import "../../../ui/styles.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { readInvitation } from "../line/invitation.ts";
import { LONGEST_PLAYER_NAME } from "../protocol/device.ts";
import "./join-form.css";
import type { Joining } from "./joining.ts";
import { needsToJoin, STATUS_WORDS } from "./status-words.ts";

const LONGEST_LINK = 1000;

export function SplashScreen({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <main className="splash">
      <img src={icon} alt="" />
      <h1>Weathergage</h1>
      {children}
    </main>
  );
}

/** For whoever pressed the TV's button by mistake. */
export function JoinAsPlayerButton({ stopDisplaying }: Pick<Joining, "stopDisplaying">): ReactElement | null {
  return stopDisplaying && <Button onClick={stopDisplaying}>Join as a player</Button>;
}

function JoinForm({ joining }: { readonly joining: Joining }): ReactElement {
  const { status, details } = joining.state$.value;
  const { text, form } = STATUS_WORDS[status];
  const hasLink = !!readInvitation(details.code);
  const asksForCode = !hasLink || form === "name and code";
  const [name, setName] = useState(details.name);
  // A link's key is never put on show.
  const [typed, setTyped] = useState(hasLink ? "" : details.code);
  const fields = useRef<HTMLFormElement>(null);
  useEffect(() => [...(fields.current?.querySelectorAll("input") ?? [])].find(({ value }) => !value)?.focus(), []);
  const code = typed.trim() || details.code;
  const joinAsDisplay = (): void => {
    const field = fields.current?.querySelector<HTMLInputElement>("[name=code]");
    if (!field || field.reportValidity()) joining.join({ name: "", code, display: true });
  };
  return (
    <form
      ref={fields}
      onSubmit={(event) => {
        event.preventDefault();
        joining.join({ name: name.trim(), code, display: details.display });
      }}
    >
      {text && (
        <p className="danger" role="alert">
          {text}
        </p>
      )}
      {!details.display && (
        <label className="field">
          Your name
          <input
            required
            pattern=".*\S.*"
            maxLength={LONGEST_PLAYER_NAME}
            autoComplete="nickname"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
      )}
      {asksForCode && (
        <label className="field">
          The code on the GM's screen, or a link
          <input
            name="code"
            required={!hasLink}
            maxLength={LONGEST_LINK}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      )}
      <Button type="submit" className="primary">
        Join
      </Button>
      {details.display ? (
        <JoinAsPlayerButton stopDisplaying={joining.stopDisplaying} />
      ) : (
        <Button onClick={joinAsDisplay}>This is the table's TV</Button>
      )}
    </form>
  );
}

/** All that a players' page shows until it has a seat and the rest of the app has loaded. */
export function JoinScreen({ joining }: { readonly joining: Joining }): ReactElement {
  const { status, checkNumber } = joining.state$.value;
  return (
    <SplashScreen>
      {needsToJoin(status) ? (
        <JoinForm key={status} joining={joining} />
      ) : (
        <p role="status">
          {STATUS_WORDS[status].text} {status === "confirming" && <b className="own-check-number">{checkNumber}</b>}
        </p>
      )}
      {status === "confirming" && <Button onClick={() => joining.cancel()}>Cancel</Button>}
    </SplashScreen>
  );
}

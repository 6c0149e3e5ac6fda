import { type ReactElement, type ReactNode, useState } from "react";
import icon from "../../../../assets/icon.svg";
import { Button } from "../../../ui/widgets/button.tsx";
import { LONGEST_PLAYER_NAME } from "../protocol/messages.ts";
import type { ClientControls, ClientState, ConnectionStatus, JoinDetails } from "./client-state.ts";

const REJECTIONS: Partial<Record<ConnectionStatus, string>> = {
  "wrong-code": "That is not this table's code. It is under Players, on the GM's screen.",
  "old-link": "This link has been replaced. Ask the GM for the new one.",
  declined: "The GM did not let this device in.",
  idle: "Nothing has happened here for a long while, so the line was closed. Join again when the GM is back.",
  full: "Every seat is taken. Ask the GM to free one.",
  removed: "The GM has taken you off this table.",
};

export function SplashScreen({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <main className="splash">
      <img src={icon} alt="" />
      <h1>Weathergage</h1>
      {children}
    </main>
  );
}

export function needsToJoin({ status }: ClientState): boolean {
  return status === "not-joined" || status in REJECTIONS;
}

/** For whoever pressed the TV's button by mistake. */
export function JoinAsPlayerButton({
  controls: { stopDisplaying },
}: Pick<JoinFormProps, "controls">): ReactElement | null {
  return stopDisplaying && <Button onClick={stopDisplaying}>Join as a player</Button>;
}

interface JoinFormProps {
  readonly status: ConnectionStatus;
  readonly initial: JoinDetails;
  readonly controls: ClientControls;
}

export function JoinForm({ status, initial, controls }: JoinFormProps): ReactElement {
  const [name, setName] = useState(initial.name);
  const [code, setCode] = useState(initial.code);
  return (
    <SplashScreen>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          controls.join({ name, code, display: initial.display });
        }}
      >
        {REJECTIONS[status] && (
          <p className="danger" role="alert">
            {REJECTIONS[status]}
          </p>
        )}
        {!initial.display && (
          <label className="field">
            Your name
            <input
              required
              autoFocus
              maxLength={LONGEST_PLAYER_NAME}
              autoComplete="nickname"
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
        )}
        {(!initial.code || status !== "not-joined") && (
          <label className="field">
            The code on the GM's screen
            <input
              required
              maxLength={20}
              autoCapitalize="characters"
              autoComplete="off"
              spellCheck={false}
              value={code}
              onChange={({ target }) => setCode(target.value)}
            />
          </label>
        )}
        <Button type="submit" className="primary">
          Join
        </Button>
        {initial.display ? (
          <JoinAsPlayerButton controls={controls} />
        ) : (
          <Button onClick={() => controls.join({ name: "", code, display: true })}>This is the table's TV</Button>
        )}
      </form>
    </SplashScreen>
  );
}

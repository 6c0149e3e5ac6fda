import { type ReactElement, type ReactNode, useState } from "react";
import icon from "../../../assets/icon.svg";
import { LONGEST_PLAYER_NAME } from "../../players/messages.ts";
import { Button } from "../button.tsx";
import type { Audience, AudienceControls, Joining, Standing } from "./audience.ts";

const TURNED_AWAY: Partial<Record<Standing, string>> = {
  code: "That is not this table's code. It is under Players, on the GM's screen.",
  full: "Every seat is taken. Ask the GM to free one.",
  removed: "The GM has taken you off this table.",
};

export function Curtain({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <main className="curtain">
      <img src={icon} alt="" />
      <h1>Weathergage</h1>
      {children}
    </main>
  );
}

export function isOutside({ standing }: Audience): boolean {
  return standing === "outside" || standing in TURNED_AWAY;
}

/** For whoever pressed the TV's button by mistake. */
export function NotTheTv({ controls: { stopDisplaying } }: Pick<DoorProps, "controls">): ReactElement | null {
  return stopDisplaying && <Button onClick={stopDisplaying}>Join as a player</Button>;
}

interface DoorProps {
  readonly standing: Standing;
  readonly last: Joining;
  readonly controls: AudienceControls;
}

export function Door({ standing, last, controls }: DoorProps): ReactElement {
  const [name, setName] = useState(last.name);
  const [code, setCode] = useState(last.code);
  return (
    <Curtain>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          controls.join({ name, code, display: last.display });
        }}
      >
        {TURNED_AWAY[standing] && (
          <p className="danger" role="alert">
            {TURNED_AWAY[standing]}
          </p>
        )}
        {!last.display && (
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
        {(!last.code || standing !== "outside") && (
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
        {last.display ? (
          <NotTheTv controls={controls} />
        ) : (
          <Button onClick={() => controls.join({ name: "", code, display: true })}>This is the table's TV</Button>
        )}
      </form>
    </Curtain>
  );
}

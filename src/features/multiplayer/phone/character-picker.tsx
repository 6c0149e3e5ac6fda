import type { ReactElement } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { ClientControls } from "../player/client-state.ts";
import type { OwnSeat } from "../protocol/messages.ts";

interface Props {
  readonly characters: readonly Unit[];
  readonly seat: OwnSeat;
  readonly controls: ClientControls;
}

/** What a player with no station is offered. */
export function CharacterPicker({ characters, seat, controls }: Props): ReactElement {
  return (
    <section className="character-picker panel" aria-label="Characters">
      <h2>Who are you playing, {seat.name}?</h2>
      <ul>
        {characters.map(({ id, name }) => {
          const holder = seat.taken.find(({ unit }) => unit === id)?.player;
          return (
            <li key={id}>
              <Button
                className={holder ? "" : "primary"}
                disabledReason={holder && `${holder} is playing ${name}. The GM can change that.`}
                onClick={() => holder ?? controls.takeCharacter(id)}
              >
                <span className="name">{name}</span> {holder && <small className="name">{holder}</small>}
              </Button>
            </li>
          );
        })}
      </ul>
      <p className="muted">
        {seat.taken.some(({ player }) => player.toLowerCase() === seat.name.toLowerCase())
          ? "If you have played here before, ask the GM to give you your seat back."
          : "Or just watch. The GM can also give you a station on a ship."}
      </p>
    </section>
  );
}

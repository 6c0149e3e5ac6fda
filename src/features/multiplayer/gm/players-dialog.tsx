import { EyeOff, Tv, UserPlus } from "lucide-react";
import type { ReactElement } from "react";
import type { Secrets } from "../../../battle/battle.ts";
import { useControls } from "../../../controls/controls.ts";
import { MAX_SIGHT_FEET } from "../../../rules/limits.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import { deckToShow, playerDecks } from "../../../view/players/deck-camera.ts";
import { CAMERA_MODES } from "../protocol/messages.ts";
import { Arrivals, RelayNotice } from "./invite/room-notices.tsx";
import { SeatRows } from "./invite/seat-rows.tsx";
import { SideChoice } from "./invite/side-choice.tsx";
import type { SharingProps } from "./sharing-state.ts";

const MAX_DECKS = 200;

const CAMERA_LABELS = {
  follow: ["Follow", "It follows the action."],
  mirror: ["Mirror", "It looks where you look, but never after a hidden unit."],
  locked: ["Locked", "It stays on what you saw when you pressed Locked. Press it again for another view."],
  deck: ["Deck", "The ship stays still under your miniatures, and the sea moves past it."],
} as const;

function DisplaySection({ screen: { scene }, sharing: { settings }, share }: SharingProps): ReactElement {
  const [decks, deck] = [playerDecks(scene).slice(0, MAX_DECKS), deckToShow(scene, settings.deck)];
  return (
    <section aria-label="The players' screen">
      <h3>The players' screen</h3>
      <div className="buttons">
        <Button className="primary" icon={Tv} data-first onClick={() => share.openDisplay()}>
          Open it in a window
        </Button>
        <Button
          icon={EyeOff}
          tip="For a table with one screen: this window hides your secrets."
          onClick={() => share.useSafeMode(true)}
        >
          Use this one
        </Button>
      </div>
      <div className="segments" role="group" aria-label="Camera">
        {CAMERA_MODES.map((camera) => {
          const disabledReason = camera === "deck" && !deck ? "The players have no ship. Pick their side below." : null;
          return (
            <Button
              key={camera}
              aria-pressed={camera === settings.camera}
              disabledReason={disabledReason}
              onClick={() => disabledReason ?? share.changeSettings({ camera, deck, overview: false })}
            >
              {CAMERA_LABELS[camera][0]}
            </Button>
          );
        })}
      </div>
      <p className="muted">{CAMERA_LABELS[settings.camera][1]}</p>
      {settings.camera === "deck" && decks.length > 1 && (
        <select
          aria-label="Whose deck"
          value={deck ?? ""}
          onChange={({ target }) => share.changeSettings({ deck: target.value })}
        >
          {decks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <NumberField
        label="For one inch a square: the screen's diagonal, in inches"
        placeholder="not set"
        min={7}
        max={200}
        step="any"
        unit="in"
        value={settings.inches}
        onChange={(inches) => share.changeSettings({ inches })}
        onClear={() => share.changeSettings({ inches: null })}
      />
    </section>
  );
}

function SecretsForm({ screen }: Pick<SharingProps, "screen">): ReactElement {
  const controls = useControls();
  const { sight, exactHitPoints } = screen.battle.secrets;
  const set = (secrets: Partial<Secrets>): void => controls.give({ do: "secrets", secrets });
  return (
    <section aria-label="Secrets">
      <h3>Secrets</h3>
      <SideChoice screen={screen} />
      <NumberField
        label="How far they see from their units, in feet"
        placeholder="any distance"
        min={5}
        max={MAX_SIGHT_FEET}
        unit="ft"
        value={sight}
        onChange={(feet) => set({ sight: feet })}
        onClear={() => set({ sight: null })}
      />
      <TraitField
        trait={{ key: "exactHitPoints", label: "Show enemy hit points as figures", kind: "flag" }}
        value={exactHitPoints}
        onChange={(value) => set({ exactHitPoints: value === true })}
      />
      <p className="muted">
        Hide a unit or a hazard on its sheet, under Edit. The fog brush and the curtain are at the top right.
      </p>
    </section>
  );
}

function PhonesSection(props: SharingProps): ReactElement {
  const controls = useControls();
  return (
    <section aria-label="Phones and TVs">
      <h3>Phones and TVs</h3>
      <p>Each player can take a character or a station on a phone or a laptop, in this room or over the internet.</p>
      <div className="buttons">
        <Button icon={UserPlus} onClick={() => controls.showDialog("invite")}>
          Invite players
        </Button>
      </div>
      <RelayNotice {...props} />
      <Arrivals {...props} />
      <SeatRows {...props} />
    </section>
  );
}

export function PlayersDialog(props: SharingProps): ReactElement {
  const controls = useControls();
  return (
    <Dialog className="players" title="Players" onClose={() => controls.showDialog(null)}>
      <div className="columns">
        <div>
          <DisplaySection {...props} />
          {!props.screen.forPlayers && <SecretsForm screen={props.screen} />}
        </div>
        <PhonesSection {...props} />
      </div>
    </Dialog>
  );
}

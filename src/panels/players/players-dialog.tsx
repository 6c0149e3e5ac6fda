import { EyeOff, Tv } from "lucide-react";
import type { ReactElement } from "react";
import type { Secrets } from "../../battle/battle.ts";
import { clamp } from "../../grid/rect.ts";
import { deckFor, decksIn } from "../../players/decks.ts";
import { CAMERAS } from "../../players/messages.ts";
import { FARTHEST_SIGHT } from "../../rules/secrecy.ts";
import type { TraitValue } from "../../rules/traits.ts";
import { capitalised } from "../../rules/words.ts";
import { Button } from "../button.tsx";
import { useControls } from "../controls.ts";
import { Dialog } from "../dialog.tsx";
import { Emblem } from "../heraldry.tsx";
import { TraitField } from "../trait-field.tsx";
import { Phones } from "./phones.tsx";
import type { SharingProps } from "./sharing.ts";

const MOST_DECKS = 200;

const CAMERA_WORDS = {
  follow: ["Follow", "It follows the action."],
  mirror: ["Mirror", "It looks where you look, but never after a hidden unit."],
  locked: ["Locked", "It stays on what you saw when you pressed Locked. Press it again for another view."],
  deck: ["Deck", "The ship stays still under your miniatures, and the sea moves past it."],
} as const;

/** Reads `31.5"` and `1,000 ft` too. What is no figure at all leaves the field blank. */
function figureIn(typed: TraitValue, least: number, most: number): number | null {
  const figure = parseFloat(
    String(typed)
      .replace(/,(?=\d{3})/g, "")
      .replace(",", "."),
  );
  return figure > 0 ? clamp(figure, least, most) : null;
}

function Display({ screen: { scene }, sharing: { staging }, share }: SharingProps): ReactElement {
  const [decks, deck] = [decksIn(scene).slice(0, MOST_DECKS), deckFor(scene, staging.deck)];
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
        {CAMERAS.map((camera) => {
          const barred = camera === "deck" && !deck ? "The players have no ship. Pick their side below." : null;
          return (
            <Button
              key={camera}
              aria-pressed={camera === staging.camera}
              barred={barred}
              onClick={() => barred ?? share.stage({ camera, deck, overview: false })}
            >
              {CAMERA_WORDS[camera][0]}
            </Button>
          );
        })}
      </div>
      <p className="muted">{CAMERA_WORDS[staging.camera][1]}</p>
      {staging.camera === "deck" && decks.length > 1 && (
        <select
          aria-label="Whose deck"
          value={deck ?? ""}
          onChange={({ target }) => share.stage({ deck: target.value })}
        >
          {decks.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <TraitField
        trait={{
          key: "inches",
          label: "For one inch a square: the screen's diagonal, in inches",
          kind: "count",
          least: 7,
          most: 200,
          blank: "not set",
        }}
        value={staging.inches}
        onChange={(value) => share.stage({ inches: figureIn(value, 7, 200) })}
      />
    </section>
  );
}

function SecretsForm({ screen: { battle } }: Pick<SharingProps, "screen">): ReactElement {
  const controls = useControls();
  const { players, sight, exactHitPoints } = battle.secrets;
  const set = (secrets: Partial<Secrets>): void => controls.give({ do: "secrets", secrets });
  return (
    <section aria-label="Secrets">
      <h3>Secrets</h3>
      <div className="segments quiet" role="group" aria-label="The players' side">
        <span>The players are</span>
        {[...battle.liveries].map(([side, livery]) => {
          const theirs = players.includes(side);
          return (
            <Button
              key={side}
              aria-pressed={theirs}
              onClick={() => set({ players: theirs ? players.filter((each) => each !== side) : [...players, side] })}
            >
              <Emblem livery={livery} /> {capitalised(side)}
            </Button>
          );
        })}
        {battle.liveries.size === 0 && <span className="muted">on no side, until there are ships.</span>}
      </div>
      <TraitField
        trait={{
          key: "sight",
          label: "How far they see from their units, in feet",
          kind: "count",
          least: 5,
          most: FARTHEST_SIGHT,
          blank: "any distance",
        }}
        value={sight}
        onChange={(value) => set({ sight: Math.round(figureIn(value, 5, FARTHEST_SIGHT) ?? 0) || null })}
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

export function PlayersDialog(props: SharingProps): ReactElement {
  const controls = useControls();
  return (
    <Dialog singleClicks className="players" title="Players" onClose={() => controls.showDialog(null)}>
      <div className="columns">
        <div>
          <Display {...props} />
          {!props.screen.forPlayers && <SecretsForm screen={props.screen} />}
        </div>
        <Phones {...props} />
      </div>
    </Dialog>
  );
}

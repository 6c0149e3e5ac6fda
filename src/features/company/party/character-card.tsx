import { HeartPulse, RefreshCw, ScrollText } from "lucide-react";
import { type ReactElement, useState } from "react";
import { readJsonPreference } from "../../../browser/preferences.ts";
import { setPlayer } from "../../../company/edits.ts";
import { post } from "../../../company/roster.ts";
import { vehiclesOf } from "../../../company/scene.ts";
import { bookOf } from "../../../rules/rulebook.ts";
import { capitalised } from "../../../rules/words.ts";
import "../../../ui/actions/creature-panels.css";
import { DeathSaveButtons, ResourceList } from "../../../ui/actions/resource-list.tsx";
import OfficeField from "../../../ui/sidebar/office-field.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import { crewMemberView } from "../../../view/panels/sheet-view.ts";
import { rankOf } from "../../creature-library/creature-listings.ts";
import { isCreature, sheetOfUnit } from "../../creature-library/creatures-on-the-map.ts";
import type { SavedCreature } from "../../creature-library/saved-creature.ts";
import { seatListShape } from "../../multiplayer/protocol/seat-list.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { DismissButton, HitPoints, MemberPicture, type MemberProps } from "../members/member-parts.tsx";
import { CharacterSheet, ConditionDialog } from "./character-dialogs.tsx";
import { differsFromLibrary, takeFromLibrary } from "./characters.ts";

interface CharacterCardProps extends MemberProps, Pick<CompanyPageProps, "company" | "change"> {
  /** The same character in the GM's library, if it is there. */
  readonly saved: SavedCreature | undefined;
}

/** The player whose phone holds the character, if any does. */
function nameOnPhone(id: string): string | undefined {
  return readJsonPreference("seatList", seatListShape)?.seats.find(({ station }) => station?.unit === id)?.name;
}

function Posting({ company, scene, unit, change }: CharacterCardProps): ReactElement {
  const { id, name, aboard } = unit;
  const hand = crewMemberView(scene, unit);
  return (
    <div className="fields">
      <label className="field">
        Post
        <select
          aria-label={`${name}'s post`}
          value={aboard?.ship ?? ""}
          onChange={({ target: { value } }) => void change((now) => post(now, COMPANY_RULES, id, value || null))}
        >
          <option value="">Ashore</option>
          {vehiclesOf(company, COMPANY_RULES).map((vehicle) => (
            <option key={vehicle.id} value={vehicle.id}>
              {vehicle.name}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        Office
        {hand ? (
          <OfficeField hand={hand} />
        ) : (
          <select disabled aria-label={`${name}'s office`}>
            <option>Only aboard</option>
          </select>
        )}
      </label>
      <TraitField
        trait={{ key: "player", label: "Player", kind: "text", blank: nameOnPhone(id) ?? "the GM" }}
        value={company.players[id] ?? null}
        onChange={(player) => void change((now) => setPlayer(now, id, player === null ? null : String(player)))}
      />
    </div>
  );
}

export function CharacterCard(props: CharacterCardProps): ReactElement | null {
  const { scene, unit, saved, change } = props;
  const [dialog, setDialog] = useState<"sheet" | "condition" | null>(null);
  if (!isCreature(unit)) return null;
  const sheet = sheetOfUnit(unit, saved?.creature);
  const states = new Set([...unit.conditions.map(capitalised), ...(unit.effects ?? []).map(({ name }) => name)]);
  const close = (): void => setDialog(null);
  return (
    <li className="company-card" aria-label={unit.name}>
      <div className="member-title">
        <MemberPicture scene={scene} unit={unit} />
        <div>
          <h4 className="name">{unit.name}</h4>
          <small>{rankOf(sheet.block)}</small>
        </div>
        <FactList className="vitals" facts={[["AC", String(bookOf(scene, unit).armour(unit))]]} />
      </div>
      <HitPoints scene={scene} unit={unit} />
      <p className="member-states">
        {[...states].map((state) => (
          <span key={state} className="badge">
            {state}
          </span>
        ))}
      </p>
      <DeathSaveButtons unit={unit} />
      <ResourceList unit={unit} />
      <Posting {...props} />
      <div className="buttons member-tools tips-left">
        <Button icon={ScrollText} onClick={() => setDialog("sheet")}>
          Sheet
        </Button>
        <Button icon={HeartPulse} onClick={() => setDialog("condition")}>
          Conditions
        </Button>
        {saved && differsFromLibrary(unit, saved) && (
          <Button
            icon={RefreshCw}
            tip={`Take the sheet that your library has (${rankOf(saved.creature.block)}). Post, office and wounds stay`}
            onClick={() => void change((company) => takeFromLibrary(company, saved))}
          >
            Update
          </Button>
        )}
        <DismissButton unit={unit} change={change} />
      </div>
      {dialog === "sheet" && (
        <CharacterSheet id={unit.id} sheet={sheet} saved={saved} change={change} onClose={close} />
      )}
      {dialog === "condition" && <ConditionDialog scene={scene} unit={unit} change={change} onClose={close} />}
    </li>
  );
}

import { Crown } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { useOrderControls } from "../../controls/controls.ts";
import type { CrewMemberView, SheetView } from "../../view/panels/sheet-view.ts";
import { Button } from "../widgets/button.tsx";
import { TraitField } from "../widgets/trait-field.tsx";

const OfficeField = lazy(() => import("./office-field.tsx"));

const ROLE_WORDS = {
  passenger: ["Passenger", "Acts as normal."],
  crew: ["Crew", "Works the ship in place of an action."],
  sheltering: ["Shelter", "Has no turn, and cannot be targeted until the ship sinks or is boarded."],
} as const;

/** A creature's role for the round, and the captaincy. Both stand until they are changed. */
export function RoleButtons({
  hand: { id: unit, role: own, roles, captain, commandRefusal },
  rolesOnly,
}: {
  readonly hand: CrewMemberView;
  readonly rolesOnly?: boolean;
}): ReactElement {
  const controls = useOrderControls();
  return (
    <div className="segments quiet crew-role" role="group" aria-label="Role aboard">
      {roles.map(({ role, refusal }) => (
        <Button
          key={role}
          tip={ROLE_WORDS[role][1]}
          aria-pressed={role === own}
          disabledReason={refusal}
          onClick={() => role !== own && controls.give({ do: "role", unit, role })}
        >
          {ROLE_WORDS[role][0]}
        </Button>
      ))}
      {!rolesOnly && (
        <Button
          icon={Crown}
          tip="Captain: the ship acts on this creature's turn"
          aria-pressed={captain}
          disabledReason={commandRefusal}
          onClick={() => controls.give({ do: captain ? "step-down" : "command", unit })}
        />
      )}
    </div>
  );
}

/** A ship acts just before its captain, so this is the captain's last chance to choose. */
export function CaptainsRole({
  captain: { id: unit, name, role, roles },
}: {
  readonly captain: CrewMemberView;
}): ReactElement {
  const controls = useOrderControls();
  return (
    <select
      className="captain name"
      aria-label={`${name}'s role`}
      value={role}
      onChange={({ target }) => controls.give({ do: "role", unit, role: roles[target.selectedIndex]?.role ?? role })}
    >
      {roles.map(({ role: each }) => (
        <option key={each} value={each}>
          {name}: {ROLE_WORDS[each][0].toLowerCase()}
        </option>
      ))}
    </select>
  );
}

/** Everyone aboard a ship. */
export function CrewList({ unit, sheet }: { readonly unit: string; readonly sheet: SheetView }): ReactElement {
  const controls = useOrderControls();
  const company = sheet.crewMembers();
  const crew = sheet.traits.find(({ key }) => key === "crew");
  return (
    <>
      {crew && (
        <TraitField
          trait={{ ...crew, label: "Hirelings" }}
          value={crew.value}
          onChange={(value) => controls.give({ do: "edit", unit, traits: { crew: value } })}
        />
      )}
      <ul className="crew-list" aria-label="Aboard">
        {company.map((crewMember) => (
          <li key={crewMember.id}>
            <button type="button" className="link name" onClick={() => controls.selectAndReveal(crewMember.id)}>
              {crewMember.name}
            </button>
            <Suspense>{crewMember.office !== undefined && <OfficeField hand={crewMember} />}</Suspense>
            <RoleButtons hand={crewMember} />
          </li>
        ))}
      </ul>
      {company.length === 0 && <p className="muted">Nobody aboard is tracked. Add a character, and put it on deck.</p>}
    </>
  );
}

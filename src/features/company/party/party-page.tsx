import { type ReactElement, useEffect, useMemo } from "react";
import { companyScene } from "../../../company/scene.ts";
import { counted } from "../../../rules/words.ts";
import { useLatest } from "../../../ui/use-latest.ts";
import { creatureLibrary } from "../../creature-library/creature-library.ts";
import { isCreature } from "../../creature-library/creatures-on-the-map.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { CompanyOrders } from "../members/company-orders.tsx";
import { AddCharacters } from "./add-characters.tsx";
import { CharacterCard } from "./character-card.tsx";

export default function PartyPage(props: CompanyPageProps): ReactElement {
  const { company, change } = props;
  const { creatures: library } = useLatest(creatureLibrary.state$);
  useEffect(() => creatureLibrary.watch(), []);
  const scene = useMemo(() => companyScene(company, COMPANY_RULES), [company]);
  const party = scene.battle.units
    .filter(isCreature)
    .sort((a, b) => Number(a.design.monster) - Number(b.design.monster));
  return (
    <>
      <div className="company-heading">
        <h3>
          The party <small>{counted(party.length, "character")}</small>
        </h3>
        <AddCharacters {...props} library={library} />
      </div>
      {party.length === 0 && (
        <p className="company-hint">
          Nobody has joined yet. Add characters from your library or the open battle, or import them from D&D Beyond or
          Foundry.
        </p>
      )}
      <CompanyOrders change={change}>
        <ul className="member-cards">
          {party.map((unit) => (
            <CharacterCard
              key={unit.id}
              {...props}
              scene={scene}
              unit={unit}
              saved={library.find(({ id }) => id === unit.libraryId)}
            />
          ))}
        </ul>
      </CompanyOrders>
    </>
  );
}

import { type ReactElement, useMemo } from "react";
import { carrierOf, ridersOf } from "../../../../battle/spatial-queries.ts";
import type { Unit } from "../../../../battle/unit.ts";
import { handsOf } from "../../../../company/battles/hands.ts";
import { holdWeight } from "../../../../company/hold.ts";
import { coinsInWords } from "../../../../company/journal.ts";
import { isVehicle } from "../../../../company/scene.ts";
import { withExtraWeaponFacts } from "../../../../rules/armament/extra-weapons.ts";
import { officeOf } from "../../../../rules/crew/offices.ts";
import { groupBy } from "../../../../rules/group-by.ts";
import { OFFICE_RULES } from "../../../../rules/officers/office-orders.ts";
import { bookOf, type Scene } from "../../../../rules/rulebook.ts";
import { hpLeft, partsOf } from "../../../../rules/units/parts.ts";
import { capitalised, counted, joinWithAnd, onlyStrings } from "../../../../rules/words.ts";
import { FactList } from "../../../../ui/widgets/fact-list.tsx";
import { HullBar, ShipPicture } from "../../../../ui/widgets/unit-graphics.tsx";
import { thumbnailLook } from "../../../../view/panels/palette.ts";
import type { PublicCompany } from "../../../../view/players/public-company.ts";

export interface CompanyListProps {
  readonly scene: Scene;
  readonly company: PublicCompany;
}

interface UnitProps {
  readonly scene: Scene;
  readonly unit: Unit;
}

/** "Gunner of Heron" */
export function postInWords({ battle }: Scene, unit: Unit): string {
  const [ship, office] = [carrierOf(battle, unit), officeOf(unit)];
  if (!ship) return "Ashore";
  return office ? `${OFFICE_RULES[office].title} of ${ship.name}` : `Aboard ${ship.name}`;
}

/** Its name and hit points, with its conditions and any other marks. */
export function Standing({
  scene,
  unit,
  marks = [],
}: UnitProps & { readonly marks?: readonly string[] }): ReactElement {
  const maxHp = bookOf(scene, unit).maxHp(unit, scene.battle.settings);
  const badges = [...unit.conditions.map(capitalised), ...(unit.effects ?? []).map(({ name }) => name), ...marks];
  return (
    <>
      <div className="standing">
        <h2 className="name">{unit.name}</h2>
        <b>
          {unit.hp} / {maxHp}
          {unit.tempHp > 0 && ` +${unit.tempHp}`} HP
        </b>
      </div>
      <HullBar unit={{ hp: unit.hp, maxHp }} />
      {badges.length > 0 && (
        <p className="segments">
          {[...new Set(badges)].map((badge) => (
            <span key={badge} className="badge">
              {badge}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

export function PartyList({
  scene,
  company,
  party,
}: CompanyListProps & { readonly party: readonly Unit[] }): ReactElement {
  return (
    <ul>
      {party.map((unit) => (
        <li key={unit.id} className="panel">
          <Standing scene={scene} unit={unit} />
          <small>
            {onlyStrings([
              postInWords(scene, unit),
              `AC ${bookOf(scene, unit).armour(unit)}`,
              company.players[unit.id],
            ]).join(" · ")}
          </small>
        </li>
      ))}
      {party.length === 0 && <li className="muted">The company has no characters yet.</li>}
    </ul>
  );
}

function VehicleCard({ scene, unit }: UnitProps): ReactElement {
  const look = useMemo(() => ({ ...thumbnailLook(scene, unit), livery: 0 }), [scene, unit]);
  const { kind, statBlock } = bookOf(scene, unit).sheet(scene, unit);
  const damaged = partsOf(scene, unit).filter((part) => hpLeft(unit, part) < part.hp);
  const marks = onlyStrings([
    unit.crew > 0 && unit.morale !== "steady" && `Crew ${unit.morale}`,
    ...damaged.map((part) => `${capitalised(part.name)} ${hpLeft(unit, part)} / ${part.hp}`),
  ]);
  const riders = ridersOf(scene.battle, unit).map(({ name }) => name);
  return (
    <li className="panel">
      <ShipPicture look={look} />
      <Standing scene={scene} unit={unit} marks={marks} />
      <small>{onlyStrings([kind, counted(handsOf(unit), "hand"), joinWithAnd(riders) || null]).join(" · ")}</small>
      <details>
        <summary>Stat block</summary>
        <FactList className="stat-block" facts={withExtraWeaponFacts(unit, statBlock)} />
      </details>
    </li>
  );
}

export function FleetList({ scene }: CompanyListProps): ReactElement {
  const fleet = scene.battle.units.filter((unit) => isVehicle(scene, unit));
  return (
    <ul>
      {fleet.map((unit) => (
        <VehicleCard key={unit.id} scene={scene} unit={unit} />
      ))}
      {fleet.length === 0 && <li className="muted">The company has no vehicle.</li>}
    </ul>
  );
}

export function HoldList({ company }: CompanyListProps): ReactElement {
  const { hold, purse, daysOfFood, wagesADay, wagesOwed, holdCapacity } = company;
  return (
    <>
      <FactList
        className="stat-block"
        facts={[
          ["Purse", coinsInWords(purse)],
          ["Wages", `${coinsInWords(wagesADay)} a day${wagesOwed > 0 ? `, with ${coinsInWords(wagesOwed)} owed` : ""}`],
          ...(daysOfFood === null ? [] : [["Stores", `Enough for ${counted(daysOfFood, "day")}`] as const]),
          ["Load", `${holdWeight(company).toLocaleString("en")} of ${holdCapacity.toLocaleString("en")} lb`],
        ]}
      />
      <ul className="panel">
        {hold.map(({ name, quantity, worth }) => (
          <li key={name} className="standing">
            <span>
              {name} <small>× {quantity.toLocaleString("en")}</small>
            </span>
            <small>{coinsInWords(quantity * worth)}</small>
          </li>
        ))}
        {hold.length === 0 && <li className="muted">The hold is empty.</li>}
      </ul>
    </>
  );
}

function Entry({ text, details, amount }: PublicCompany["journal"][number]): ReactElement {
  const line = (
    <>
      <span dir="auto">{text}</span>
      {!!amount && <b className={amount < 0 ? "danger" : "gain"}>{(amount > 0 ? "+" : "") + coinsInWords(amount)}</b>}
    </>
  );
  return details ? (
    <details>
      <summary className="standing">{line}</summary>
      {details.map((detail, place) => (
        <small key={place}>{detail}</small>
      ))}
    </details>
  ) : (
    <p className="standing">{line}</p>
  );
}

/** The latest day first. */
export function JournalList({ company: { journal } }: CompanyListProps): ReactElement {
  const days = [...groupBy(journal, ({ day }) => day.toLocaleString("en"))].toReversed();
  return (
    <ul>
      {days.map(([day, entries]) => (
        <li key={day} className="panel journal-day">
          <h2>Day {day}</h2>
          {entries.map((entry, place) => (
            <Entry key={place} {...entry} />
          ))}
        </li>
      ))}
      {days.length === 0 && <li className="muted">Nothing has been written yet.</li>}
    </ul>
  );
}

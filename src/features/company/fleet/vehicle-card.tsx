import { Hammer, Wrench } from "lucide-react";
import type { ReactElement } from "react";
import { ridersOf } from "../../../battle/spatial-queries.ts";
import { cargoRoomOf } from "../../../company/hold.ts";
import { useControls } from "../../../controls/controls.ts";
import { poundsInWords } from "../../../rulebooks/skimmers/cargo.ts";
import { officeOf } from "../../../rules/crew/offices.ts";
import { OFFICE_RULES } from "../../../rules/officers/office-orders.ts";
import { bookOf } from "../../../rules/rulebook.ts";
import { traitsOf, traitValue } from "../../../rules/units/traits.ts";
import { joinWithAnd } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import { vehicleView } from "../../shipyard/vehicle-view.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { DismissButton, HitPoints, MemberPicture, type MemberProps, StockFields } from "../members/member-parts.tsx";
import { repairFully } from "./vehicles.ts";

/** The traits that stand on the card. The rest are in the shipyard's forms. */
const CARD_KEYS = ["name", "crew", "spareHands", "morale"];

function peopleAboard({ scene, unit }: MemberProps): string {
  const names = ridersOf(scene.battle, unit).map((rider) => {
    const office = officeOf(rider);
    return office ? `${rider.name} (${OFFICE_RULES[office].title.toLowerCase()})` : rider.name;
  });
  return names.length > 0 ? `Aboard: ${joinWithAnd(names)}.` : "None of the party is aboard.";
}

function CardFields({ scene, unit, change }: MemberProps & Pick<CompanyPageProps, "change">): ReactElement {
  const controls = useControls();
  const traits = traitsOf(scene, unit).filter((trait) => trait.kind !== "count" || trait.most > 0);
  return (
    <div className="fields">
      {CARD_KEYS.flatMap((key) => traits.find((trait) => trait.key === key) ?? []).map((trait) => (
        <TraitField
          key={trait.key}
          trait={
            trait.key === "crew" && trait.kind === "count" ? { ...trait, label: `Hirelings, of ${trait.most}` } : trait
          }
          value={traitValue(unit, trait.key)}
          onChange={(value) => controls.give({ do: "edit", unit: unit.id, traits: { [trait.key]: value } })}
        />
      ))}
      <StockFields unit={unit} change={change} />
    </div>
  );
}

interface VehicleCardProps extends MemberProps, Pick<CompanyPageProps, "change"> {
  onRebuild(this: void): void;
}

export function VehicleCard({ scene, unit, change, onRebuild }: VehicleCardProps): ReactElement {
  const view = vehicleView(scene, unit);
  const book = bookOf(scene, unit);
  const isWhole = view.hp === view.maxHp && view.damage.length === 0;
  return (
    <li className="company-card" aria-label={unit.name}>
      <div className={`berth ${book.ship?.vessel?.(unit) ? "" : "ashore"}`}>
        <MemberPicture scene={scene} unit={unit} />
      </div>
      <div className="member-title">
        <div>
          <h4 className="name">{unit.name}</h4>
          <small>
            {view.kind} · {view.book}
          </small>
        </div>
        <FactList
          className="vitals"
          facts={[
            ["AC", String(book.armour(unit) ?? "–")],
            ["Cargo", poundsInWords(cargoRoomOf(scene, unit))],
          ]}
        />
      </div>
      <HitPoints scene={scene} unit={unit} />
      <p className="member-states">
        {view.damage.map((words, place) => (
          <span key={place} className="badge">
            {words}
          </span>
        ))}
      </p>
      <p className="muted">{peopleAboard({ scene, unit })}</p>
      <CardFields scene={scene} unit={unit} change={change} />
      <div className="buttons member-tools tips-left">
        <Button icon={Hammer} tip="Its build, weapons, picture and stat block" onClick={onRebuild}>
          Shipyard
        </Button>
        <Button
          icon={Wrench}
          tip="At once, and at no cost"
          disabledReason={isWhole ? "It is undamaged" : null}
          onClick={() => isWhole || void change((company) => repairFully(company, unit.id))}
        >
          Repair fully
        </Button>
        <DismissButton unit={unit} change={change} />
      </div>
    </li>
  );
}

import { Crosshair, Pencil } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { STANDARD_CONDITIONS } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { capitalised } from "../../rules/words.ts";
import type { BattleView, UnitView } from "../../view/battle-view.ts";
import type { SheetView } from "../../view/panels/sheet-view.ts";
import type { Screen } from "../../view/screen.ts";
import { Button } from "../widgets/button.tsx";
import { FactList } from "../widgets/fact-list.tsx";
import { TraitField } from "../widgets/trait-field.tsx";
import { Emblem, HullBar, ShipPicture } from "../widgets/unit-graphics.tsx";
import { CrewList, RoleButtons } from "./crew-roles.tsx";
import { DamageForm, UnitButtons } from "./gm-overrides.tsx";
import { PortraitField } from "./portrait-field.tsx";
import { SquadronField, StanceField } from "./stance-fields.tsx";

const CreaturePage = lazy(() => import("../actions/creature-pages.tsx"));
const SheetWeapons = lazy(() => import("../weapons/sheet-weapons.tsx"));

interface SheetProps {
  readonly battle: BattleView;
  readonly unit: UnitView;
  readonly sheet: SheetView;
  readonly page: Screen["page"];
  readonly open: boolean;
}

function isCondition({ key }: SheetView["traits"][number]): boolean {
  return key === "dead" || STANDARD_CONDITIONS.some((each) => each === key);
}

function Parts({ battle: { active }, unit, sheet }: Pick<SheetProps, "battle" | "unit" | "sheet">): ReactElement {
  const controls = useControls();
  return (
    <ul className="rows" aria-label="Parts">
      {sheet.parts.map(({ id, name, hp, left }) => (
        <li key={id} className={left ? "" : "lost"}>
          <span className="name">{capitalised(name)}</span>
          <small>
            {left} / {hp}
          </small>
          {active && active !== unit.id && (
            <Button
              icon={Crosshair}
              aria-label={`Aim at its ${name}`}
              onClick={() => controls.preview({ do: "fire", unit: active, at: unit.id, part: id }, true)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** A trait that implies another, as a character's hit points do its max HP, raises that one to make room. */
function SheetTrait(props: {
  readonly unit: string;
  readonly trait: SheetView["traits"][number];
  readonly all: SheetView["traits"];
}): ReactElement {
  const controls = useControls();
  const { unit, trait, all } = props;
  const limit = all.find(({ key }) => key === trait.implies);
  const most = trait.kind === "count" && limit?.kind === "count" ? trait.most : Infinity;
  const edit = (value: TraitValue): void => {
    const raised = limit && Number(value) > most && { [limit.key]: Number(limit.value) + Number(value) - most };
    controls.give({ do: "edit", unit, traits: { ...raised, [trait.key]: value } });
  };
  const field = trait.kind === "count" && limit?.kind === "count" ? { ...trait, most: limit.most } : trait;
  return <TraitField trait={field} value={trait.value} onChange={edit} />;
}

function Page({ battle, unit, sheet, page }: Omit<SheetProps, "open">): ReactElement | null {
  const controls = useControls();
  const edit = (key: string, value: TraitValue): void =>
    controls.give({ do: "edit", unit: unit.id, traits: { [key]: value } });
  const place =
    unit.actor && battle.phase !== "set-up" ? battle.units.filter(({ actor }) => actor).indexOf(unit) : null;
  switch (page) {
    case "Stats":
      return sheet.creature ? null : (
        <>
          <p className="muted">{sheet.summary}</p>
          <FactList className="stat-block" facts={sheet.statBlock} />
        </>
      );
    case "Crew":
      return <CrewList unit={unit.id} sheet={sheet} />;
    case "Damage":
      return (
        <>
          <DamageForm key={unit.id} unit={unit} parts={sheet.parts} />
          <Parts battle={battle} unit={unit} sheet={sheet} />
          <div className="segments quiet conditions" role="group" aria-label="Conditions">
            {sheet.traits.filter(isCondition).map(({ key, label, value }) => (
              <Button key={key} aria-pressed={value === true} onClick={() => edit(key, !value)}>
                {label}
              </Button>
            ))}
          </div>
        </>
      );
    case "Edit":
      return (
        <>
          <UnitButtons unit={unit} place={place} vehicle={sheet.hirelings !== null} />
          {unit.actor && sheet.hirelings === null && (
            <Button icon={Pencil} onClick={() => controls.showDialog("sheet")}>
              Edit actions, spells and saves
            </Button>
          )}
          <PortraitField unit={unit} />
          <div className="fields" key={unit.id}>
            {sheet.traits
              .filter((trait) => !isCondition(trait))
              .sort((a, b) => Number(a.kind === "flag") - Number(b.kind === "flag"))
              .map((trait) => (
                <SheetTrait key={trait.key} unit={unit.id} trait={trait} all={sheet.traits} />
              ))}
          </div>
          {unit.actor && (unit.creature || !unit.aboard) && (
            <SquadronField key={`${unit.id} squadron`} units={[unit]} />
          )}
          <Suspense>{sheet.vehicle && <SheetWeapons key={unit.id} {...sheet.vehicle} />}</Suspense>
        </>
      );
    case "Effects":
    case null:
      return null;
  }
}

export function UnitSheet({ battle, unit, sheet, page: wanted, open }: SheetProps): ReactElement {
  const controls = useControls();
  const { active } = battle;
  const pages = (["Stats", "Crew", "Effects", "Damage", "Edit"] as const).filter((each) =>
    each === "Crew" ? sheet.hirelings !== null : each !== "Effects" || sheet.creature,
  );
  const page = pages.find((each) => each === wanted) ?? null;
  const harmed = { ...sheet, parts: sheet.parts.filter(({ hp, left }) => left < hp).slice(0, 4) };
  const creaturePage = sheet.creature && (
    <Suspense>
      <CreaturePage {...sheet.creature} page={page} />
    </Suspense>
  );
  // Initials say no more than the name does, and the log needs the room.
  const isInitials = !!unit.look.token && !sheet.creature?.unit.portrait;
  const badges = (
    <ul className="badges">
      {unit.badges.map((badge) => (
        <li key={badge} className="badge">
          {badge}
        </li>
      ))}
    </ul>
  );
  return (
    <details className="sheet panel" open={open || page !== null}>
      <summary>
        <h2>
          <Emblem livery={unit.look.livery} /> <span className="name">{unit.name}</span>{" "}
          {!unit.name.startsWith(sheet.kind) && <small>{sheet.kind}</small>}
        </h2>
      </summary>
      <div className="scroll" role="group" aria-label="Sheet">
        {!page && isInitials && badges}
        {!page && !isInitials && (
          <div className={`portrait ${unit.look.dry ? "dry" : ""}`}>
            <ShipPicture look={unit.look} />
            {badges}
          </div>
        )}
        {unit.hp !== null && (
          <p className="hull">
            <HullBar unit={unit} notches={sheet.breakPoints} />
            <span>
              <b>{unit.hp}</b> / {unit.maxHp} HP
              {sheet.printedHp !== null && (
                <small className="muted" title="The battle's pace sets its hit points. Change it in Settings.">
                  {" "}
                  ({sheet.printedHp.toLocaleString("en")} printed)
                </small>
              )}
            </span>
          </p>
        )}
        {!page && <FactList className="vitals" facts={sheet.vitals} />}
        {!page && creaturePage}
        {!page && <Parts battle={battle} unit={unit} sheet={harmed} />}
        {!page && sheet.self && unit.id !== active && <RoleButtons hand={sheet.self} />}
        {!page && unit.actor && !unit.gone && <StanceField units={[unit]} />}
        {!page && sheet.grappled && (
          <Button onClick={() => controls.give({ do: "cast-off", unit: unit.id })}>Cut loose</Button>
        )}
        <div className="segments quiet pages" role="group" aria-label="Pages of the sheet">
          {pages.map((each) => (
            <Button
              key={each}
              aria-pressed={each === page}
              onClick={() => controls.select({ page: each === page ? null : each })}
            >
              {each}
            </Button>
          ))}
          {active && active !== unit.id && (
            <Button
              icon={Crosshair}
              aria-label="Aim at it"
              onClick={() => controls.preview({ do: "fire", unit: active, at: unit.id }, true)}
            />
          )}
        </div>
        {(page === "Stats" || page === "Effects") && creaturePage}
        <Page battle={battle} unit={unit} sheet={sheet} page={page} />
      </div>
    </details>
  );
}

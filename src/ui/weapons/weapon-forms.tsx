import { Plus, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { type Arc, ARCS, type Design, WEAPON_DRAWINGS } from "../../battle/unit.ts";
import { WEAPON_LIMITS } from "../../rules/armament/weapon-limits.ts";
import { extraWeaponsOf, PLAIN_WEAPON, STOCK_WEAPONS, withExtraWeapons } from "../../rules/armament/weapon-spec.ts";
import { refusalReason } from "../../rules/refusal.ts";
import type { ExtraWeapon } from "../../rules/types/extra-weapon.ts";
import type { Trait, TraitValue } from "../../rules/types/trait.ts";
import { Button } from "../widgets/button.tsx";
import { PendingProblem } from "../widgets/pending-problem.tsx";
import { TraitField } from "../widgets/trait-field.tsx";
import "./weapon-forms.css";

type WeaponTrait = Trait<keyof ExtraWeapon>;

/** The screen's word for the arc that a file calls `all`. */
const ALL_ROUND = "all round";

function figure(key: keyof typeof WEAPON_LIMITS, label: string, blank?: string): WeaponTrait {
  const [least, most] = WEAPON_LIMITS[key];
  return { key, label, kind: "count", least, most, ...(blank && { blank }) };
}

const FIELDS: readonly WeaponTrait[] = [
  { key: "name", label: "Weapon's name", kind: "text" },
  { key: "damage", label: "Damage and its type", kind: "text" },
  { key: "arc", label: "Arc", kind: "choice", choices: ARCS.map((arc) => (arc === "all" ? ALL_ROUND : arc)) },
  figure("count", "How many"),
  { key: "drawnAs", label: "Drawn as", kind: "choice", choices: WEAPON_DRAWINGS },
  figure("attack", "To hit"),
  figure("range", "Range (ft)"),
  figure("longRange", "Long range (ft)", "4 × range"),
  figure("crew", "Crew for each"),
  figure("reload", "Reload (rounds)"),
  figure("shots", "Shots for each", "no limit"),
  figure("ac", "Weapon's AC"),
  figure("hp", "Weapon's HP"),
];
const FLAGS: readonly WeaponTrait[] = [
  { key: "lobs", label: "Lobs over cover", kind: "flag" },
  { key: "holds", label: "Holds what it hits", kind: "flag" },
];

function shownValue(weapon: ExtraWeapon, key: keyof ExtraWeapon): TraitValue {
  return key === "arc" && weapon.arc === "all" ? ALL_ROUND : weapon[key];
}

interface WeaponFormProps {
  readonly weapon: ExtraWeapon;
  readonly isOpen: boolean;
  onToggle(this: void, isOpen: boolean): void;
  /** Gives the reason, if the vehicle cannot take the weapon so. */
  onChange(this: void, weapon: ExtraWeapon): string | null;
  onRemove(this: void): void;
}

/** As in the build form, a change that is not legal stays in its field with the reason. */
function WeaponForm({ weapon, isOpen, onToggle, onChange, onRemove }: WeaponFormProps): ReactElement {
  const [pending, setPending] = useState<{ changes: Partial<ExtraWeapon>; problem: string } | null>(null);
  const drafted = { ...weapon, ...pending?.changes };
  const change = (key: keyof ExtraWeapon, value: TraitValue): void => {
    const changes = { ...pending?.changes, [key]: key === "arc" && value === ALL_ROUND ? "all" : value };
    const problem = onChange({ ...weapon, ...changes });
    setPending(problem === null ? null : { changes, problem });
  };
  const fieldFor = (trait: WeaponTrait): ReactElement => (
    <TraitField
      key={trait.key}
      className={`kind-${trait.kind} ${pending && trait.key in pending.changes ? "pending" : ""}`}
      trait={trait}
      value={shownValue(drafted, trait.key)}
      onChange={(value) => change(trait.key, value)}
    />
  );
  const { name, count, damage } = weapon;
  return (
    <details
      className="extra-weapon panel"
      open={isOpen}
      onToggle={({ currentTarget }) => currentTarget.open !== isOpen && onToggle(currentTarget.open)}
    >
      <summary>
        <span className="name">{name}</span>{" "}
        <small>
          {count} {String(shownValue(weapon, "arc"))} · {damage}
        </small>
      </summary>
      <div className="fields" role="group" aria-label={name}>
        {FIELDS.map(fieldFor)}
        <div className="buttons">
          {FLAGS.map(fieldFor)}
          <Button icon={Trash2} aria-label={`Take off ${name}`} onClick={onRemove}>
            Take it off
          </Button>
        </div>
      </div>
      {pending && <PendingProblem problem={pending.problem} onDiscard={() => setPending(null)} />}
    </details>
  );
}

/** The list with one more, and its place there. Cannons fill the arcs in turn, and other stock adds to its own count. */
function withAnother(weapons: readonly ExtraWeapon[], weapon: ExtraWeapon): [ExtraWeapon[], number] {
  const placeIn = (arc: Arc): number => weapons.findIndex((other) => other.name === weapon.name && other.arc === arc);
  const arcs: readonly Arc[] =
    weapon.name === "Cannon"
      ? ["port", "starboard", "fore", "aft"]
      : weapon === PLAIN_WEAPON
        ? [weapon.arc, ...ARCS]
        : [weapon.arc];
  const free = arcs.find((arc) => placeIn(arc) < 0);
  if (free) return [[...weapons, { ...weapon, arc: free }], weapons.length];
  const place = Math.max(...arcs.map(placeIn));
  const [, most] = WEAPON_LIMITS.count;
  return [
    weapons.map((each, index) => (index === place ? { ...each, count: Math.min(most, each.count + 1) } : each)),
    place,
  ];
}

interface WeaponFormsProps {
  readonly design: Design;
  /** It is given only a list that the design can take. */
  onChange(this: void, weapons: readonly ExtraWeapon[]): void;
}

/** The weapons that the GM has mounted beyond the book's own, and the buttons that mount more. */
export function WeaponForms({ design, onChange }: WeaponFormsProps): ReactElement {
  const weapons = extraWeaponsOf(design);
  const [opened, setOpened] = useState<number | null>(null);
  const problemWith = (next: readonly ExtraWeapon[]): string | null => refusalReason(withExtraWeapons(design, next));
  const mount = (next: readonly ExtraWeapon[]): string | null => {
    const problem = problemWith(next);
    if (problem === null) onChange(next);
    return problem;
  };
  return (
    <div className="weapon-forms">
      <div className="buttons" role="group" aria-label="Mount a weapon">
        {[...STOCK_WEAPONS, PLAIN_WEAPON].map((weapon) => {
          const [next, place] = withAnother(weapons, weapon);
          return (
            <Button
              key={weapon.name}
              icon={Plus}
              disabledReason={problemWith(next)}
              onClick={() => mount(next) === null && setOpened(place)}
            >
              {weapon.name}
            </Button>
          );
        })}
      </div>
      {weapons.map((weapon, index) => (
        <WeaponForm
          key={`${index} of ${weapons.length}`}
          weapon={weapon}
          isOpen={index === opened}
          onToggle={(isOpen) => setOpened(isOpen ? index : null)}
          onChange={(next) => mount(weapons.with(index, next))}
          onRemove={() => {
            mount(weapons.toSpliced(index, 1));
            setOpened(null);
          }}
        />
      ))}
    </div>
  );
}

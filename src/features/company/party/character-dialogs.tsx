import { type ReactElement, useState } from "react";
import { createPortal } from "react-dom";
import { STANDARD_CONDITIONS } from "../../../battle/unit.ts";
import { newId } from "../../../browser/random-id.ts";
import { useControls } from "../../../controls/controls.ts";
import { FileError } from "../../../formats/file-error.ts";
import type { LibraryCreature } from "../../../formats/journal/creature-journal.ts";
import { traitsOf, traitValue } from "../../../rules/units/traits.ts";
import { EffectList } from "../../../ui/actions/effect-list.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import { creatureLibrary } from "../../creature-library/creature-library.ts";
import type { SavedCreature } from "../../creature-library/saved-creature.ts";
import { SheetDialog } from "../../creature-library/sheet/sheet-dialog.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import { type MemberProps, StockFields } from "../members/member-parts.tsx";
import { withSheet } from "./characters.ts";

const CONDITION_KEYS: ReadonlySet<string> = new Set(["tempHp", "dead", ...STANDARD_CONDITIONS]);

interface CharacterSheetProps extends Pick<CompanyPageProps, "change"> {
  readonly id: string;
  readonly sheet: LibraryCreature;
  readonly saved: SavedCreature | undefined;
  onClose(this: void): void;
}

export function CharacterSheet({ id, sheet, saved, change, onClose }: CharacterSheetProps): ReactElement {
  const [opened] = useState(sheet);
  const save = async (edited: LibraryCreature, libraryId?: string): Promise<void> => {
    const refusal = await change((company) => withSheet(company, id, edited, libraryId));
    if (refusal) throw new FileError(refusal.refused);
  };
  const keep = async (edited: LibraryCreature): Promise<void> => {
    const [libraryId, creature] = [saved?.id ?? newId(), { ...saved?.creature, ...edited }];
    await creatureLibrary.save(libraryId, saved?.creature ?? creature, creature);
    await save(edited, libraryId);
  };
  return createPortal(
    <SheetDialog
      title={`${opened.block.name}, in the company`}
      opened={opened}
      primary={{ label: "Save", save: (edited) => (edited === opened ? undefined : save(edited)) }}
      secondary={{ label: saved ? "Save here and in your library" : "Save, and keep in your library", save: keep }}
      onClose={onClose}
    />,
    document.body,
  );
}

export function ConditionDialog({
  scene,
  unit,
  change,
  onClose,
}: MemberProps & Pick<CompanyPageProps, "change"> & { onClose(this: void): void }): ReactElement {
  const controls = useControls();
  return createPortal(
    <Dialog className="member-condition undoes-company" title={`${unit.name}'s conditions`} onClose={onClose}>
      <div className="fields">
        <StockFields unit={unit} change={change} />
        {traitsOf(scene, unit)
          .filter(({ key }) => CONDITION_KEYS.has(key))
          .map((trait) => (
            <TraitField
              key={trait.key}
              trait={trait}
              value={traitValue(unit, trait.key)}
              onChange={(value) => controls.give({ do: "edit", unit: unit.id, traits: { [trait.key]: value } })}
            />
          ))}
      </div>
      <EffectList
        scene={scene}
        unit={unit}
        onEnd={(name) => controls.give({ do: "end-effect", unit: unit.id, name })}
      />
    </Dialog>,
    document.body,
  );
}

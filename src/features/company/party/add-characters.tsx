import { Plus } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { newId } from "../../../browser/random-id.ts";
import type { Company } from "../../../company/company.ts";
import { inSteps } from "../../../company/journal.ts";
import { companyScene } from "../../../company/scene.ts";
import type { LibraryCreature } from "../../../formats/journal/creature-journal.ts";
import { counted } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { FileButton, JSON_FILES } from "../../../ui/widgets/file-button.tsx";
import { paletteItem } from "../../../view/panels/palette.ts";
import { creatureLibrary } from "../../creature-library/creature-library.ts";
import { rankOf } from "../../creature-library/creature-listings.ts";
import { importFiles, importProgress$, NOTHING_IMPORTED } from "../../creature-library/import/import-files.ts";
import type { SavedCreature } from "../../creature-library/saved-creature.ts";
import { SheetDialog } from "../../creature-library/sheet/sheet-dialog.tsx";
import { blankBlock } from "../../creature-library/sheet/sheet-edits.ts";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import { companyStore } from "../company-store.ts";
import { type Candidate, MemberPicker } from "../members/member-picker.tsx";
import { useBattleSection } from "../members/use-battle-section.ts";
import { characterUnit, takeFromLibrary } from "./characters.ts";

interface AddCharactersProps extends CompanyPageProps {
  readonly library: readonly SavedCreature[];
}

/** A file of a whole bestiary goes to the library alone. */
function joinsParty(company: Company, { id, creature }: SavedCreature, alone: boolean): boolean {
  return alone || !!creature.block.level || company.units.some(({ libraryId }) => libraryId === id);
}

async function importIntoParty(files: File[], change: CompanyPageProps["change"]): Promise<void> {
  companyStore.tell(`Reading ${counted(files.length, "file")}…`, true);
  const outcomes = await importFiles(files);
  importProgress$.next(NOTHING_IMPORTED);
  const read = outcomes.flatMap(({ changes }) => changes.map(({ id, after }) => ({ id, creature: after })));
  const refusal = await change((company) =>
    inSteps(
      company,
      ...read
        .filter((saved) => joinsParty(company, saved, read.length === 1))
        .map((saved) => (now: Company) => takeFromLibrary(now, saved)),
    ),
  );
  const problems = outcomes.flatMap(({ file, problems: [first] }) => (first ? `${file}: ${first}` : []));
  const notes = read.reduce((sum, { creature }) => sum + (creature.warnings?.length ?? 0), 0);
  const advice =
    notes > 0 ? ` The import left ${counted(notes, "note")}, which you can read under Add, in a battle.` : "";
  if (!refusal)
    companyStore.tell(
      problems.join(" ") || `${counted(read.length, "sheet")} read into your library.${advice}`,
      problems.length === 0,
    );
}

function LibraryPicker(props: AddCharactersProps & { onClose(this: void): void }): ReactElement {
  const { company, library, change, onClose } = props;
  const [first] = useState(company);
  const items = useMemo(() => {
    const scene = companyScene(first, COMPANY_RULES);
    return library.map((saved) => ({ saved, item: paletteItem(scene, characterUnit(first, saved)) }));
  }, [first, library]);
  const candidates = (characters: boolean): Candidate[] =>
    items
      .filter(({ saved }) => !!saved.creature.block.level === characters)
      .map(({ saved, item }) => ({
        ...item,
        key: saved.id,
        caption: rankOf(saved.creature.block),
        isMember: company.units.some(({ libraryId }) => libraryId === saved.id),
        add: () => void change((now) => takeFromLibrary(now, saved)),
      }));
  const sections = [
    useBattleSection(props, "creatures"),
    { heading: "Your characters", items: candidates(true) },
    { heading: "Your monsters", items: candidates(false) },
  ];
  return (
    <MemberPicker title="Add to the party" sections={sections} onClose={onClose}>
      {sections.every((section) => section.items.length === 0) && (
        <p className="muted">Your library is empty. Import a character, or make a new one.</p>
      )}
    </MemberPicker>
  );
}

/** The buttons by which someone joins the party. */
export function AddCharacters(props: AddCharactersProps): ReactElement {
  const { change } = props;
  const [isPicking, setPicking] = useState(false);
  const [blank, setBlank] = useState<LibraryCreature | null>(null);
  const create = async (creature: LibraryCreature): Promise<void> => {
    const id = newId();
    await creatureLibrary.save(id, creature, creature);
    await change((company) => takeFromLibrary(company, { id, creature }));
  };
  return (
    <>
      <Button icon={Plus} onClick={() => setPicking(true)}>
        Add a character
      </Button>
      <FileButton
        label="Import"
        accept={`${JSON_FILES},.txt,.md`}
        onPickAll={(files) => void importIntoParty(files, change)}
      />
      <Button onClick={() => setBlank({ block: blankBlock(true) })}>New character</Button>
      {isPicking && <LibraryPicker {...props} onClose={() => setPicking(false)} />}
      {blank && (
        <SheetDialog
          title="New character"
          opened={blank}
          primary={{ label: "Add to the party", save: create }}
          onClose={() => setBlank(null)}
        />
      )}
    </>
  );
}

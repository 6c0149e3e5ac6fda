import { Check } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { useLatest } from "../../../ui/use-latest.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { ShipPicture } from "../../../ui/widgets/unit-graphics.tsx";
import { type PaletteItem, type PaletteSection, searchPalette } from "../../../view/panels/palette.ts";
import { companyStore } from "../company-store.ts";

export interface Candidate extends PaletteItem {
  readonly key: string;
  /** A few words under its name. */
  readonly caption: string;
  readonly isMember?: boolean;
  add(this: void): void;
}

interface MemberPickerProps {
  readonly title: string;
  readonly sections: readonly PaletteSection<Candidate>[];
  /** Stands under the search. */
  readonly children?: ReactNode;
  onClose(this: void): void;
}

/** Whoever or whatever could join the company, with a search. */
export function MemberPicker({ title, sections, children, onClose }: MemberPickerProps): ReactElement {
  const [query, setQuery] = useState("");
  const { notice } = useLatest(companyStore.state$);
  const found = searchPalette(sections, query);
  return (
    <Dialog className="member-picker" title={title} onClose={onClose}>
      <input
        data-first
        type="search"
        aria-label="Search"
        placeholder="Search"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      {children}
      {notice && !notice.welcome && <p className="danger">{notice.text}</p>}
      <div className="candidates">
        {found.map(({ heading, items, unlisted }) => (
          <section key={heading} aria-label={heading}>
            <h3>{heading}</h3>
            <ul className="cards">
              {items.map(({ key, unit, look, caption, isMember, add }) => (
                <li key={key}>
                  <button type="button" aria-disabled={isMember || undefined} onClick={() => isMember || add()}>
                    <ShipPicture look={look} />
                    <b>{unit.name}</b>
                    <small>{isMember ? "In the company" : caption}</small>
                  </button>
                </li>
              ))}
            </ul>
            {unlisted > 0 && <p className="muted">Search to find the other {unlisted}.</p>}
          </section>
        ))}
        {query && found.length === 0 && <p className="muted">Nothing matches.</p>}
      </div>
      <Button className="primary" icon={Check} onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}

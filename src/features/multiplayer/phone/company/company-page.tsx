import { Swords } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { emptyCompany } from "../../../../company/company.ts";
import { coinsInWords } from "../../../../company/journal.ts";
import { companyScene, isVehicle } from "../../../../company/scene.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { withBlankSecrets } from "../../../../view/players/apply-delta.ts";
import type { PublicCompany } from "../../../../view/players/public-company.ts";
import type { PlayerScreenProps } from "../../player/client-state.ts";
import { heldCharacter, isPlayable } from "../../protocol/stations.ts";
import { CharacterPicker } from "../character-picker.tsx";
import { FleetList, HoldList, JournalList, PartyList } from "./company-lists.tsx";
import "./company-page.css";
import { OwnCharacter } from "./own-character.tsx";

const PAGES = ["You", "Party", "Fleet", "Hold", "Journal"] as const;

interface Props extends PlayerScreenProps {
  readonly company: PublicCompany;
  /** Left out if there is no battle to go back to. */
  readonly onClose: (() => void) | undefined;
}

/** The company on a player's own screen. */
export default function PhoneCompany({ screen, client, controls, company, onClose }: Props): ReactElement {
  const { seat, status } = client;
  const { books } = screen.scene;
  const [page, setPage] = useState<(typeof PAGES)[number]>("You");
  const scene = useMemo(() => {
    const units = company.units.map(withBlankSecrets);
    return companyScene({ ...emptyCompany({ id: "", name: company.name }, 0), units }, { books, yards: [] });
  }, [company, books]);
  const party = scene.battle.units.filter((unit) => !isVehicle(scene, unit));
  const own = seat?.station?.post === "self" ? party.find(({ id }) => id === seat.station?.unit) : undefined;
  const inBattle = heldCharacter(screen.scene.battle, seat?.station ?? null);
  const lists = { scene, company };
  return (
    <section className="phone-company" aria-label="Your company">
      <header>
        <div>
          <h1 className="name">{company.name}</h1>
          <p>
            Day {company.day.toLocaleString("en")} · <b>{coinsInWords(company.purse)}</b>
          </p>
        </div>
        {onClose && (
          <Button icon={Swords} onClick={onClose}>
            Battle
          </Button>
        )}
      </header>
      {status !== "connected" && (
        <p className="danger" role="alert">
          {status === "gm-away" ? "Waiting for the GM's page…" : "Reconnecting…"}
        </p>
      )}
      <div key={page} className="phone-company-page" role="region" aria-label={page} tabIndex={0}>
        {page === "You" && own && seat && <OwnCharacter {...lists} unit={own} seat={seat} controls={controls} />}
        {page === "You" && !own && inBattle && <p className="muted">{inBattle.name} is not of this company.</p>}
        {page === "You" && !own && seat && (
          <CharacterPicker characters={party.filter(isPlayable)} seat={seat} controls={controls} />
        )}
        {page === "Party" && <PartyList {...lists} party={party} />}
        {page === "Fleet" && <FleetList {...lists} />}
        {page === "Hold" && <HoldList {...lists} />}
        {page === "Journal" && <JournalList {...lists} />}
      </div>
      <nav className="quiet" aria-label="Company pages">
        {PAGES.map((each) => (
          <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
            {each}
          </Button>
        ))}
      </nav>
    </section>
  );
}

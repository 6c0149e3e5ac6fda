import { Swords } from "lucide-react";
import { Fragment, lazy, type ReactElement, Suspense, useMemo, useState } from "react";
import { emptyCompany } from "../../../../company/company.ts";
import { coinsInWords } from "../../../../company/journal.ts";
import { companyScene, isVehicle } from "../../../../company/scene.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { withBlankSecrets } from "../../../../view/players/apply-delta.ts";
import type { PublicCompany } from "../../../../view/players/public-company.ts";
import { Roster } from "../../laptop/roster.tsx";
import type { PlayerScreenProps } from "../../player/client-state.ts";
import { LineNotice } from "../../player/line-notice.tsx";
import { heldCharacter, isPlayable } from "../../protocol/stations.ts";
import { CharacterPicker } from "../character-picker.tsx";
import { FleetList, HoldList, JournalList, PartyList } from "./company-lists.tsx";
import "./company-page.css";
import { OwnCharacter } from "./own-character.tsx";

const VoyageDisplay = lazy(() => import("../../../voyage/voyage-display.tsx"));

const PAGES = ["You", "Party", "Fleet", "Hold", "Journal"] as const;
type Page = (typeof PAGES)[number];

/** A laptop has every page in view, unless it shows the voyage. */
const COLUMNS: readonly (readonly Page[])[] = [["You"], ["Party"], ["Fleet", "Hold"], ["Journal"]];

interface Props extends PlayerScreenProps {
  readonly company: PublicCompany;
  /** Left out if there is no battle to go back to. */
  readonly onClose: (() => void) | undefined;
}

/** The company on a player's own screen. */
export default function PhoneCompany({ screen, client, controls, company, onClose }: Props): ReactElement {
  const { seat, isLaptop } = client;
  const { books } = screen.scene;
  const [page, setPage] = useState<Page>("You");
  const scene = useMemo(() => {
    const units = company.units.map(withBlankSecrets);
    return companyScene({ ...emptyCompany({ id: "", name: company.name }, 0), units }, { books, yards: [] });
  }, [company, books]);
  const party = scene.battle.units.filter((unit) => !isVehicle(scene, unit));
  const own = seat?.station?.post === "self" ? party.find(({ id }) => id === seat.station?.unit) : undefined;
  const inBattle = heldCharacter(screen.scene.battle, seat?.station ?? null);
  const lists = { scene, company };
  const voyage = isLaptop && company.voyage;
  const hasColumns = isLaptop && !voyage;
  const contents = (shown: Page): ReactElement => (
    <Fragment key={shown}>
      {hasColumns && <h2>{shown}</h2>}
      {shown === "You" && own && seat && <OwnCharacter {...lists} unit={own} seat={seat} controls={controls} />}
      {shown === "You" && !own && inBattle && (
        <>
          <p className="muted">{inBattle.name} is not of this company.</p>
          <Button onClick={() => controls.takeCharacter(null)}>Play another character</Button>
        </>
      )}
      {shown === "You" && !own && !inBattle && seat && (
        <CharacterPicker characters={party.filter(isPlayable)} seat={seat} controls={controls} />
      )}
      {shown === "Party" && <PartyList {...lists} party={party} />}
      {shown === "Party" && hasColumns && <Roster client={client} />}
      {shown === "Fleet" && <FleetList {...lists} />}
      {shown === "Hold" && <HoldList {...lists} />}
      {shown === "Journal" && <JournalList {...lists} />}
    </Fragment>
  );
  return (
    <section
      className={`phone-company ${voyage ? "with-voyage" : isLaptop ? "in-columns" : ""}`}
      aria-label="Your company"
    >
      <Suspense>{voyage && <VoyageDisplay voyage={voyage} />}</Suspense>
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
      <LineNotice client={client} controls={controls} />
      <div className="phone-company-pages">
        {(hasColumns ? COLUMNS : [[page]]).map((pages) => (
          <div
            key={pages.join()}
            className="phone-company-page"
            role="region"
            aria-label={pages.join(" and ")}
            tabIndex={0}
          >
            {pages.map(contents)}
          </div>
        ))}
      </div>
      {voyage && <Roster client={client} />}
      <nav hidden={hasColumns} className="quiet" aria-label="Company pages">
        {PAGES.map((each) => (
          <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
            {each}
          </Button>
        ))}
      </nav>
    </section>
  );
}

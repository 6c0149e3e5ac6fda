import { Check, Hourglass, LocateFixed } from "lucide-react";
import { lazy, type ReactElement, Suspense } from "react";
import { useOrderControls } from "../../../controls/controls.ts";
import { onlyStrings } from "../../../rules/words.ts";
import { RoleButtons } from "../../../ui/sidebar/crew-roles.tsx";
import { EndTurn, Helm } from "../../../ui/turn/helm.tsx";
import { OrderPreview } from "../../../ui/turn/order-preview.tsx";
import { Prompt } from "../../../ui/turn/prompt.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { unitViewIn } from "../../../view/battle-view.ts";
import { crewMemberView } from "../../../view/panels/sheet-view.ts";
import { hpInWords } from "../../../view/units/damage-level.ts";
import type { PlayerScreenProps } from "../player/client-state.ts";
import { waitingInWords, whoseTurn } from "../player/table-status.ts";
import {
  activeStation,
  charactersToPlay,
  endsTurn,
  isOwnQuestion,
  officeLabel,
  stationLabel,
  stationUnit,
} from "../protocol/stations.ts";
import { CharacterPicker } from "./character-picker.tsx";
import { QuestionCard } from "./question-card.tsx";

const OfficeChoice = lazy(() => import("../../../ui/actions/office-choice.tsx"));
const BetweenTurns = lazy(() => import("./between-turns.tsx"));

/** Between a player's turns. A character's role aboard is chosen then, before the ship acts. */
function WaitingBar({ screen, client }: PlayerScreenProps): ReactElement {
  const orders = useOrderControls();
  const { battle, scene, boarding } = screen;
  const station = client.seat?.station ?? null;
  const own = stationUnit(scene.battle, station);
  const [view, crewMember] = [unitViewIn(battle, own?.id ?? null), own && crewMemberView(scene, own)];
  // An officer's work is its orders, so it is not also asked whether it is crew.
  const hasRole = crewMember && (!crewMember.office || crewMember.role !== "passenger");
  return (
    <section className="stage-bar panel" aria-label="Your station">
      <div>
        <h2>
          {waitingInWords(screen, client) ?? (boarding ? "Boarders away! The GM has the dice" : whoseTurn(screen))}
        </h2>
        <p>
          {view && station
            ? onlyStrings([
                station.post === "self" ? view.name : `${view.name}: ${stationLabel(station)}`,
                officeLabel(scene.battle, station),
                hpInWords(battle, view),
              ]).join(" · ")
            : "You are watching. The GM can give you a station."}
        </p>
      </div>
      {own && (
        <Button icon={LocateFixed} aria-label={`Find ${own.name}`} onClick={() => orders.selectAndReveal(own.id)} />
      )}
      <Suspense>{own && station?.post === "self" && <BetweenTurns scene={scene} unit={own} />}</Suspense>
      <Suspense>{own && crewMember?.office !== undefined && <OfficeChoice scene={scene} unit={own} />}</Suspense>
      {hasRole && crewMember.roles.some(({ role, refusal }) => role !== crewMember.role && !refusal) && (
        <RoleButtons hand={crewMember} rolesOnly />
      )}
    </section>
  );
}

/** The bottom of a player's own screen. */
export function StationBar(props: PlayerScreenProps): ReactElement {
  const {
    screen,
    client: { seat, question },
    controls,
  } = props;
  const { battle, scene, turn, choice } = screen;
  const held = activeStation(scene.battle, seat?.station ?? null);
  const active = unitViewIn(battle, battle.active);
  const characters = stationUnit(scene.battle, seat?.station ?? null) ? [] : charactersToPlay(scene);
  if (seat && question && isOwnQuestion(question, seat.station))
    return <QuestionCard key={question.id} scene={scene} question={question} seat={seat} controls={controls} />;
  if (screen.tool.kind !== "none") return <Prompt screen={screen} />;
  if (seat && characters.length > 0) return <CharacterPicker characters={characters} seat={seat} controls={controls} />;
  if (!held || !active || !turn || screen.boarding || question)
    return (
      <>
        {screen.refusal ? (
          <Prompt screen={screen} />
        ) : (
          props.client.isLaptop &&
          screen.preview && (
            <div className="prompt">
              <OrderPreview preview={screen.preview} />
            </div>
          )
        )}
        <WaitingBar {...props} />
      </>
    );
  const ready = seat?.ready ?? false;
  return (
    <>
      <Prompt screen={screen} idle={endsTurn(held) ? "end the turn" : "say that you are ready"} />
      <Helm
        unit={active}
        turn={turn}
        screen={screen}
        choice={choice?.id ?? null}
        post={
          held.post === "self"
            ? "Your turn"
            : `Your turn: ${officeLabel(scene.battle, seat?.station ?? null) ?? stationLabel(held)}`
        }
      >
        {endsTurn(held) ? (
          <EndTurn turn={turn} choice={choice?.id ?? null} />
        ) : (
          <Button
            className="end-turn"
            icon={ready ? Check : Hourglass}
            aria-pressed={ready}
            onClick={() => controls.setReady(!ready)}
          >
            Ready
          </Button>
        )}
      </Helm>
    </>
  );
}

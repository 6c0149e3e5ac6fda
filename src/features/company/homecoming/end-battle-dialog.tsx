import { Check, Undo2 } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useRef, useState } from "react";
import type { EndingChoices } from "../../../company/battles/ending-record.ts";
import { type EndingProposal, gainsOf, planEnding, startingChoices } from "../../../company/battles/plan-ending.ts";
import { digestOf } from "../../../company/battles/records.ts";
import type { Company } from "../../../company/company.ts";
import { coinsInWords } from "../../../company/journal.ts";
import { isVehicle } from "../../../company/scene.ts";
import { joinWithAnd } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { focusInvalidField } from "../../../ui/widgets/typed-field.tsx";
import { Becomes } from "./card-parts.tsx";
import "./end-battle-dialog.css";
import { LootForm } from "./loot-form.tsx";
import { MemberCard } from "./member-card.tsx";
import { PrizeCard } from "./prize-card.tsx";

function Group({
  title,
  cards,
}: {
  readonly title: string;
  readonly cards: readonly ReactNode[];
}): ReactElement | null {
  return cards.length === 0 ? null : (
    <div className="ending-group" data-of={title}>
      <h3>{title}</h3>
      <div>{cards}</div>
    </div>
  );
}

interface EndBattleDialogProps {
  readonly company: Company;
  readonly proposal: EndingProposal;
  readonly problem: string | null;
  onAccept(this: void, choices: EndingChoices): void;
  /** The company has this very ending already. */
  onDone(this: void): void;
  onTakeBack(this: void): void;
  onClose(this: void): void;
}

/** What a battle has done to its company, for the GM to correct and accept. */
export function EndBattleDialog({ company, proposal, problem, ...actions }: EndBattleDialogProps): ReactElement {
  const { yard, scene, earlier, missing, stood, finds } = proposal;
  const [choices, setChoices] = useState(() => startingChoices(proposal));
  const plan = useMemo(() => planEnding(proposal, choices), [proposal, choices]);
  const form = useRef<HTMLDivElement>(null);
  const isAccepted = earlier?.stood === stood && digestOf(earlier.choices) === digestOf(choices);
  const purse = company.purse + gainsOf(plan).coins - (earlier?.gains.coins ?? 0);
  const memberCards = (vehicles: boolean): ReactElement[] =>
    plan.members
      .filter(({ before }) => isVehicle(yard, before) === vehicles)
      .map((member) => (
        <MemberCard
          key={member.before.id}
          yard={yard}
          member={member}
          choice={choices.members[member.before.id] ?? {}}
          onChange={(choice) =>
            setChoices((old) => ({ ...old, members: { ...old.members, [member.before.id]: choice } }))
          }
        />
      ));
  const prizeCards = plan.prizes.map((prize) => (
    <PrizeCard
      key={prize.unit}
      yard={yard}
      prize={prize}
      onChange={(choice) =>
        setChoices((old) => ({
          ...old,
          prizes: { ...old.prizes, [prize.unit]: { ...old.prizes[prize.unit], ...choice } },
        }))
      }
    />
  ));
  return (
    <Dialog ignoresOutsideClicks className="end-battle" title="End the battle" onClose={actions.onClose}>
      <p className="muted">
        {isAccepted
          ? `${company.name} has all of this already. You can still correct it, or take it back.`
          : earlier
            ? "This battle has been ended before. This ending takes the place of that one, so nothing counts twice."
            : `This is what comes home to ${company.name}. Correct anything: nothing changes until you accept.`}
        {scene.battle.settings.hullPoints !== "printed" &&
          plan.members.some(({ before }) => isVehicle(yard, before)) &&
          " Between battles a hull has its printed hit points, and loses the same share of those."}
      </p>
      <div className="scroll" ref={form}>
        <div className="ending-column">
          <Group title="Fleet" cards={memberCards(true)} />
          <Group title="Party" cards={memberCards(false)} />
          {missing.length > 0 && <p>The company no longer has {joinWithAnd(missing)}.</p>}
        </div>
        <div className="ending-column">
          <Group title="Prizes" cards={prizeCards} />
          <div className="ending-group">
            <h3>Loot</h3>
            <LootForm loot={plan.loot} finds={finds} onChange={(loot) => setChoices((old) => ({ ...old, loot }))} />
          </div>
        </div>
      </div>
      {problem && (
        <p className="danger" role="alert">
          {problem}
        </p>
      )}
      <div className="buttons">
        <p className="ending-purse" role="status">
          Purse {purse !== company.purse && <Becomes before={coinsInWords(company.purse)} />}{" "}
          <b>{coinsInWords(purse)}</b>
        </p>
        {earlier && (
          <Button icon={Undo2} tip="Withdraw this battle's ending, and keep all else" onClick={actions.onTakeBack}>
            Take it back
          </Button>
        )}
        <Button onClick={actions.onClose}>Back to the battle</Button>
        <Button
          className="primary"
          icon={Check}
          data-first
          onClick={() => focusInvalidField(form.current) || (isAccepted ? actions.onDone() : actions.onAccept(choices))}
        >
          {isAccepted ? "Done" : "Accept"}
        </Button>
      </div>
    </Dialog>
  );
}

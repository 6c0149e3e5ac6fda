import { type ReactElement, useState } from "react";
import type { Company } from "../../company/company.ts";
import { memberOf } from "../../company/roster.ts";
import { charactersOf } from "../../company/scene.ts";
import { type DiceSource, MissingRoll, type TypedRoll } from "../../dice/roller.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { RealDiceDialog } from "../../ui/dialogs/real-dice-dialog.tsx";
import type { RealDice } from "../../view/screen.ts";
import type { CompanyPageProps } from "./company-page.ts";
import { COMPANY_RULES } from "./company-rules.ts";
import { companyStore } from "./company-store.ts";

type Reply = { readonly answer: TypedRoll } | "back" | "roll the rest" | "cancel";

interface OpenRoll {
  readonly missing: MissingRoll;
  readonly canTakeBack: boolean;
  reply(this: void, reply: Reply): void;
}

function diceFor(company: Company, realDice: RealDice, answers: readonly TypedRoll[]): DiceSource {
  const askRollsOf = realDice ? charactersOf(company, COMPANY_RULES).map(({ id }) => id) : [];
  return { answers, ask: realDice === true, askRollsOf, taken: { rolls: 0, rulings: 0 } };
}

/** The pages' way to change the company, and the dialog in which it asks for real dice. */
export function useChange(realDice: RealDice): { change: CompanyPageProps["change"]; rollDialog: ReactElement | null } {
  const [roll, setRoll] = useState<OpenRoll | null>(null);

  const change: CompanyPageProps["change"] = async (make, label): Promise<Refusal | null> => {
    let [answers, asking]: [TypedRoll[], RealDice] = [[], realDice];
    for (;;) {
      try {
        const refusal = await companyStore.change((company) => make(company, diceFor(company, asking, answers)), label);
        setRoll(null);
        if (refusal) companyStore.tell(refusal.refused);
        else if (companyStore.state$.value.saved) companyStore.tell(null);
        return refusal;
      } catch (missing) {
        if (!(missing instanceof MissingRoll)) throw missing;
        const lastTyped = answers.findLastIndex(Boolean);
        const reply = await new Promise<Reply>((done) =>
          setRoll({ missing, canTakeBack: lastTyped >= 0, reply: done }),
        );
        if (reply === "cancel") break;
        if (reply === "roll the rest") asking = false;
        else if (reply === "back") answers = answers.slice(0, lastTyped);
        else answers = [...Array.from({ length: missing.index }, (_, place) => answers[place] ?? null), reply.answer];
      }
    }
    setRoll(null);
    return refuse("The roll was dropped.");
  };

  const { company } = companyStore.state$.value;
  const rollDialog = roll && (
    <RealDiceDialog
      question={roll.missing.request}
      roller={company ? memberOf(company, roll.missing.request.by)?.name : undefined}
      canTakeBack={roll.canTakeBack}
      controls={{
        answerRoll: (answer) => roll.reply({ answer }),
        rollTheRest: () => roll.reply("roll the rest"),
        takeBackAnswer: () => roll.reply("back"),
        backOut: () => roll.reply("cancel"),
      }}
    />
  );
  return { change, rollDialog };
}

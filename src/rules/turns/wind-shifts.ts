import { dice } from "../../dice/notation.ts";
import { type Facing, FACINGS, turned } from "../../grid/facing.ts";
import type { Transaction } from "../transaction.ts";

function setWind(tx: Transaction, toward: Facing | null, working: readonly string[]): void {
  if (toward === tx.battle.wind) return;
  tx.changeBattle({ wind: toward });
  tx.log({
    tone: "wind",
    text: toward ? `The wind shifts, and blows toward the ${toward}.` : "The wind dies.",
    working,
  });
}

/** At the top of each round but the first. A shift that is scheduled takes the place of the roll. */
export function shiftWind(tx: Transaction): void {
  const { round, wind, windShifts } = tx.battle;
  const { chance, schedule } = windShifts;
  const due = schedule.findLast((shift) => shift.round === round);
  if (due) return setWind(tx, due.toward, ["As scheduled."]);
  if (chance === 0 || round < 2) return;
  const { total } = tx.roll({ purpose: "Whether the wind shifts", dice: dice(1, 100) });
  const working = [`d100 = ${total}. It shifts on ${chance} or less.`];
  if (total > chance) return tx.log({ tone: "gm", text: "The wind holds.", working });
  const direction = tx.roll({ purpose: "Which way the wind shifts", dice: dice(1, 4) }).total;
  const backs = direction <= 2;
  const toward = wind ? turned(wind, backs ? "port" : "starboard") : (FACINGS[direction - 1] ?? "north");
  setWind(tx, toward, [...working, `d4 = ${direction}: it ${wind ? (backs ? "backs" : "veers") : "rises"}.`]);
}

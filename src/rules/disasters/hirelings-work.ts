import type { Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { officerOf } from "../crew/offices.ts";
import type { Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";

/** What the hirelings need on a d6 to get a job done in a round. */
export const HIRELINGS_NEED = { pumps: 4, line: 4, juryRig: 5 };

/** A fire or a leak is the bosun's job, and the hirelings take it on unasked only in a ship with none fit for duty. */
export function waitsForBosun({ battle }: Scene, ship: Unit): boolean {
  return officerOf(battle, ship, "bosun")?.side === ship.side;
}

/** The hirelings try a job unasked, if the ship has any. `job` follows "hirelings", as "man the pumps" does. */
export function hirelingsTry(tx: Transaction, ship: Unit, job: string, need: number, succeed: () => void): void {
  if (tx.latest(ship).crew === 0) return;
  const { total } = tx.roll({ purpose: `${ship.name}'s hirelings ${job}`, dice: dice(1, 6), by: ship.id });
  const working = [`1d6 = ${total}, and they need ${need}.`];
  tx.log({
    tone: "helm",
    id: ship.id,
    text: `${ship.name}'s hirelings ${job}${total < need ? ", in vain" : ""}.`,
    working,
  });
  if (total >= need) succeed();
}

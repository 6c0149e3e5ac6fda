import type { Battle } from "../../../battle/battle.ts";
import { companyStore } from "../../company/company-store.ts";
import { seatsAfterMuster } from "../protocol/seats-after-muster.ts";
import type { Seats } from "./seats.ts";

/** Called when a company has come onto the table, or left it. */
export async function followCompany(seats: Seats, before: Battle, battle: Battle): Promise<void> {
  const company = await companyStore.current();
  seats.reseat(seatsAfterMuster(seats.list.seats, before, battle, company?.players ?? {}));
}

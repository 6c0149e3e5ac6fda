import { describe, expect, it } from "vitest";
import { note } from "../../src/company/journal.ts";
import { publicCompany } from "../../src/view/players/public-company.ts";
import { member, RULES, smallCompany } from "../helpers/company.ts";
import { tableWithSeats, tokenOf } from "./table-with-seats.ts";

const plain = smallCompany();
const ada = member(plain, "Ada").id;
const withSecrets: any = {
  ...note(plain, { kind: "note", text: "The mate is a spy.", private: true }),
  id: "another",
  rngState: [1, 2, 3, 4],
  joined: 99,
  endings: [{ battle: "A secret" }],
  somethingNew: "A secret",
  units: plain.units.map((unit) => ({
    ...unit,
    libraryId: "a-secret",
    effects: [{ name: "A secret curse", secret: true, effect: { name: "A secret curse" } }],
  })),
};

describe("the players' view of a company", () => {
  it("is the same for twins that differ only in secrets", () => {
    expect(JSON.stringify(publicCompany(withSecrets, RULES))).toBe(JSON.stringify(publicCompany(plain, RULES)));
    expect(publicCompany(plain, RULES).units.map(({ name }) => name)).toEqual(["Gull", "Ada", "Bram"]);
    expect(publicCompany(note(plain, { kind: "note", text: "Land!" }), RULES).journal.at(-1)?.text).toBe("Land!");
  });

  it("leaves out a stat block's notes", () => {
    const units = plain.units.map((unit) => ({ ...unit, design: { ...unit.design, notes: ["A secret"] } }));
    expect(JSON.stringify(publicCompany({ ...plain, units }, RULES))).not.toContain("secret");
  });

  it("is not sent again when only a secret changes", () => {
    const { broadcaster } = tableWithSeats().screen;
    broadcaster.shareCompany(publicCompany(plain, RULES), true);
    const sent = broadcaster.companyMessage;
    broadcaster.shareCompany(publicCompany(withSecrets, RULES), true);
    expect(broadcaster.companyMessage).toBe(sent);
  });

  it("lets a player take a free character with no battle, and spend only that one's hit dice", () => {
    const { screen, seats, join, replies, hitDice } = tableWithSeats();
    screen.broadcaster.shareCompany({ ...publicCompany(plain, RULES), isShortResting: true }, true);
    for (const player of ["Ann", "Ben"]) {
      join(player);
      seats.receive(player, { kind: "take-character", unit: member(plain, "Gull").id });
      seats.receive(player, { kind: "take-character", unit: ada });
      seats.receive(player, { kind: "hit-die", left: 3, unit: member(plain, "Bram").id });
    }
    expect(seats.list.seats.map(({ token, station }) => [token, station?.unit])).toEqual([
      [tokenOf("Ann"), ada],
      [tokenOf("Ben"), undefined],
    ]);
    expect(hitDice).toEqual([[ada, { kind: "hit-die", left: 3 }]]);
    seats.receive("Ben", { kind: "company" });
    expect(replies.at(-1).company.name).toBe("The Gulls");
  });
});

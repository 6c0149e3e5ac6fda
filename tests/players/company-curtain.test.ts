import { expect, test } from "vitest";
import { publicCompany } from "../../src/view/players/public-company.ts";
import { RULES, smallCompany } from "../helpers/company.ts";
import { tableWithSeats } from "./table-with-seats.ts";

test("the curtain hides the company, and lifting it shows the company as it has since become", () => {
  const { screen, seats, join, replies } = tableWithSeats();
  const { broadcaster } = screen;
  const gulls = publicCompany(smallCompany(), RULES);
  const asked = () => (seats.receive("Ann", { kind: "company" }), replies.at(-1).company);
  join("Ann");
  broadcaster.shareCompany(gulls, true);
  broadcaster.changeSettings({ ...broadcaster.settings, curtain: true });
  expect(asked()).toBeNull();
  broadcaster.shareCompany({ ...gulls, name: "The Terns" }, true);
  expect(asked()).toBeNull();
  broadcaster.changeSettings({ ...broadcaster.settings, curtain: false });
  expect(asked().name).toBe("The Terns");
});

import { describe, expect, it } from "vitest";
import { linkOrder } from "../../src/company/battles/link.ts";
import { seatsAfterMuster } from "../../src/features/multiplayer/protocol/seats-after-muster.ts";
import { smallCompany } from "../helpers/company.ts";
import { send, setUp } from "../helpers/homecoming.ts";
import { hero } from "../helpers/party.ts";

const gulls = smallCompany();
const [, ada, bram] = gulls.units;
const seat = (name, unit = null) => ({ token: name, name, display: false, station: unit && { unit, post: "self" } });
const held = (seats) => seats.map(({ station }) => station?.unit);
const oneShot = () => setUp({ secrets: { players: ["red"] }, units: [hero("cy", "red", 0)] });
const { battle: mustered } = send(setUp(), gulls);

describe("a phone's seat", () => {
  it("follows its character from the battle in which the company was founded", () => {
    const table = oneShot();
    const { battle } = table.give(linkOrder(table.scene, gulls, new Map([["cy", ada.id]])));
    expect(held(seatsAfterMuster([seat("Jo", "cy")], battle, mustered, {}))).toEqual([ada.id]);
  });

  it("comes back after a battle in which its player had another character", () => {
    const { battle } = oneShot();
    const [away] = seatsAfterMuster([seat("Jo", ada.id)], mustered, battle, {});
    expect(held(seatsAfterMuster([{ ...away, ...seat("Jo", "cy") }], battle, mustered, {}))).toEqual([ada.id]);
  });

  it("goes to the player whom the company names, unless another holds it", () => {
    const players = { [ada.id]: "Jo", [bram.id]: "Kit" };
    const seats = [seat("jo"), seat("Kit"), seat("Lee", bram.id)];
    expect(held(seatsAfterMuster(seats, setUp().battle, mustered, players))).toEqual([ada.id, undefined, bram.id]);
  });
});

import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { fetchPicture } from "../../src/art/art-loader.ts";
import { lookOf, pictureOf, planOf } from "../helpers/drawings.ts";

function server(asked: string[] = []) {
  return async (address: string) => {
    const [file = ""] = /[\w-]+\/[\w-]+\.svg/.exec(address) ?? [];
    asked.push(file);
    return new Response(await readFile(new URL(`../../assets/art/${file}`, import.meta.url), "utf8"));
  };
}

describe("fetching drawings", () => {
  it("asks once for each drawing in use, and for no other", async () => {
    const asked: string[] = [];
    const looks = [lookOf("vehicles/sloop"), lookOf("vehicles/sloop", { livery: 1 }), lookOf("vehicles/junk")];
    expect(await Promise.all(looks.map((look) => fetchPicture(look, server(asked))))).toEqual(looks.map(pictureOf));
    expect(asked.filter((file) => file !== "common/fittings.svg")).toEqual(["vehicles/sloop.svg"]);
  });

  it.each([
    ["vehicles/galley", () => Promise.reject(new Error("offline"))],
    ["vehicles/cutter", () => Promise.resolve(new Response("", { status: 404 }))],
  ])("shows a plain hull while %s cannot be had, and asks again later", async (type, failure) => {
    expect((await fetchPicture(lookOf(type), failure)).svg).toContain(planOf("unknown").artwork);
    expect(await fetchPicture(lookOf(type), server())).toEqual(pictureOf(lookOf(type)));
  });
});

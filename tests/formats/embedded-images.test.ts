import fc from "fast-check";
import { expect, test } from "vitest";
import { embedImages, extractImagesFromText, pictureId } from "../../src/formats/embedded-images.ts";
import { MAX_FILE_BYTES } from "../../src/formats/file-error.ts";
import { saveText } from "../../src/formats/save/save-file.ts";
import { duel, faultIn, open } from "../helpers/files.ts";

const png = (...rest) => Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, ...rest]);
const byId = (...pictures) => new Map(pictures.map((bytes) => [pictureId(bytes), bytes]));
const address = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;

test("a save and a scenario both carry their pictures, byte for byte", () => {
  const texts = [saveText(open(duel()).timeline), JSON.stringify(duel(), null, 2)];
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 30_000, size: "max" }), { maxLength: 3 }), (bodies) => {
      const pictures = byId(...bodies.map((body) => png(...body)));
      for (const text of texts)
        expect([...open(embedImages(text, pictures).text).pictures.keys()]).toEqual([...pictures.keys()]);
    }),
    { seed: 1, numRuns: 10 },
  );
});

const SCRIPT = new TextEncoder().encode("<svg onload='alert(1)'/>");

test.each([
  [pictureId(png(1)), address("image/png", png(2)), /its id is not the SHA-256/],
  [pictureId(png(1)), address("text/html", png(1)), /is image\/png, and is marked as something else/],
  [pictureId(SCRIPT), address("image/png", SCRIPT), /must be a PNG, a JPEG or a WebP/],
  [pictureId(png(1)), "data:image/png;base64,*", /not base64/],
  [pictureId(png(1)), "maps/bay.png", /is written as "data:/],
])("a picture that is not what it claims is refused: %#", (id, picture, message) => {
  expect(() => open(duel({ pictures: { [id]: picture } }))).toThrow(message);
});

test("a picture that would make the file too large to open is left out, and the rest go in", () => {
  const vast = new Uint8Array(MAX_FILE_BYTES * 0.76);
  vast.set(png());
  const { text, embedded } = embedImages(JSON.stringify(duel()), new Map([["vast", vast], ...byId(png(1))]));
  expect(embedded).toBe(1);
  expect(open(text).pictures).toEqual(byId(png(1)));
});

test("sound pictures are lifted out of a file's text, and a damaged one is left to be refused on its own line", () => {
  const fileWith = (...pictures) => JSON.stringify(duel({ pictures: Object.fromEntries(pictures) }), null, 2);
  const sound = [pictureId(png(1)), address("image/png", png(1))];
  const { text, pictures } = extractImagesFromText(fileWith(sound));
  expect([pictures, text.includes("base64"), open(text).pictures.size]).toEqual([byId(png(1)), false, 0]);
  const damaged = fileWith(sound, [pictureId(png(2)), address("image/png", png(3))]);
  expect(faultIn(extractImagesFromText(damaged).text)).toMatch(/^Line \d+.*not the SHA-256/);
  expect(faultIn(extractImagesFromText(damaged).text)).toBe(faultIn(damaged));
});

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true, encoding: "utf8" }).map((file) => join("docs", file)),
].filter((file) => file.endsWith(".md"));

const textOf = (page) => readFileSync(page, "utf8");
const proseOf = (page) => textOf(page).replaceAll(/```.*?```/gs, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function resolves({ page, target }) {
  const [path, anchor] = target.split("#");
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test("every relative link in the docs leads to a file, and to a heading in it", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)([^)]+)\)/g)].map(([, target]) => ({ page, target })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter((link) => !resolves(link))).toEqual([]);
});

test("every path that the docs name in the project exists", () => {
  // A path with a placeholder, such as `assets/art/<book>/`, is checked as far as the placeholder.
  const paths = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/(?<![\w/])(?:src|tests|e2e|scripts|assets)\/[\w./-]*[\w/]/g)].map(([path]) => ({
      page,
      path,
    })),
  );
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter(({ path }) => !existsSync(path))).toEqual([]);
});

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { afterDoubleClickTime } from "../helpers/double-click.ts";

/** The middle of the element that has this text or label, if nothing covers it and it can be used. */
function middleOf([selector, name]) {
  const found = [...document.querySelectorAll<any>(selector)].filter(
    (element) =>
      !element.disabled &&
      [element.getAttribute("aria-label"), element.innerText].some((text) => text?.trim().startsWith(name)),
  );
  for (const element of found) {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2] as const;
    if (element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

/** Someone at a browser that has only what `firefox.ts` and `webkit.ts` both give. */
export class User {
  browser;

  constructor(browser) {
    this.browser = browser;
  }

  /** Polls the text of the elements that match. */
  sees(selector) {
    const textOf = (wanted) => [...document.querySelectorAll(wanted)].map((element) => element.textContent).join("\n");
    return expect.poll(() => this.browser.run(textOf, selector), { message: selector });
  }

  async click(name, selector = "button") {
    let [before, now] = [null, null];
    const isStill = async () => {
      [before, now] = [now, await this.browser.run(middleOf, [selector, name])];
      return now !== null && String(now) === String(before);
    };
    await expect.poll(isStill, { message: `${name} can be clicked`, intervals: [100] }).toBe(true);
    // These browsers count clicks by the clock.
    await afterDoubleClickTime();
    await this.browser.clickAt(...now!);
  }

  /** Opens a file from the gallery. */
  async open(name, contents) {
    const path = test.info().outputPath(name);
    writeFileSync(path, contents);
    await this.sees(".gallery[open]").toContain("Open a file");
    await this.browser.upload(".gallery input[type=file]", path);
  }

  settled() {
    return this.sees('.hud[data-saving="saved"]:not([data-activity="animating"])').not.toBe("");
  }

  /** The colours of the map along a row, at each pixel from one column to another. */
  coloursAlong(y, from, to) {
    return this.browser.run(
      ([row, first, last]) => {
        const board = document.querySelector<any>("#board");
        const { x: left, y: top, k } = board.__zoom;
        const density = board.width / board.clientWidth;
        const strip = [
          (left + first * k) * density,
          (top + row * k) * density,
          Math.ceil((last - first) * k * density),
          1,
        ];
        const { data } = board.getContext("2d").getImageData(...strip);
        return Array.from({ length: data.length / 4 }, (_, pixel) => Array.from(data.slice(4 * pixel, 4 * pixel + 3)));
      },
      [y, from, to],
    );
  }
}

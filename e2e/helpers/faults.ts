import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Waits for a part of the page, and gives the serious accessibility faults in it. */
export async function accessibilityFaults(page: Page, part?: string) {
  if (part) await expect(page.locator(part).last()).toBeVisible();
  // There are no frames to look into, and this way opens no second page.
  const { violations } = await new AxeBuilder({ page })
    .include(part ?? "html")
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

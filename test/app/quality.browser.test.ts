import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { tour } from "../support/browsers/screens.ts";
import { tabOf } from "../support/browsers/tab.ts";
import { firstScreenBytes, see } from "../support/tour.ts";
import { useBrowser } from "../support/visitor.ts";

const web = useBrowser();

/** Runs in the page: controls under 44 px, fields that a phone zooms in on or corrects, and sideways scrolling. */
function layoutFaults() {
  const small = [...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .map((control) => control.closest("label") ?? control)
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
  const zooming = [...document.querySelectorAll("input, select, textarea")].filter(
    (field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16,
  );
  const corrected = [...document.querySelectorAll("[type=text], textarea:not([readonly])")].filter(
    (field) => field.getAttribute("autocorrect") !== "off",
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...small.map((control) => control.outerHTML),
    ...zooming.map((field) => `text under 16 px: ${field.outerHTML}`),
    ...corrected.map((field) => `autocorrect is on: ${field.outerHTML}`),
    ...(scrollWidth > clientWidth ? ["scrolls sideways"] : []),
  ];
}

test.each([
  [320, "dark"],
  [1440, "light"],
])(
  "at %i px in the %s, axe finds nothing, targets and fields are large, and nothing overflows",
  async (width, colorScheme) => {
    const page = await web.visitor(undefined, { viewport: { width, height: 800 }, colorScheme });
    const faults = [];
    await tour(tabOf(page), web.url, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
      faults.push(
        ...[...found, ...(await page.evaluate(layoutFaults))].map((fault) => `${screen}: ${fault}`),
      );
    });
    expect(faults).toEqual([]);
  },
  480_000,
);

test("the first screen needs at most 60 KB gzipped, typeface included", async () => {
  expect(await firstScreenBytes(await web.visitor(), web.url)).toBeLessThan(60_000);
});

test("a round can be reached and played with Tab and Enter alone", async () => {
  const page = await web.visitor("");
  const tabTo = async (name) => {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (name.test(await page.evaluate(() => document.activeElement.textContent)))
        return page.keyboard.press("Enter");
    }
    throw new Error(`Tab never reached ${name}.`);
  };
  await see(page, "Someone may be lying");
  await tabTo(/^Hangman/);
  await see(page, "Pick a letter");
  await tabTo(/^z$/);
  await page.getByRole("button", { name: "z, miss" }).waitFor();
  expect(await page.getByRole("status").textContent()).toMatch(/Z.*blank, blank.*misses left/);
});

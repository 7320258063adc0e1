import { expect, test } from "vitest";
import { firstScreenBytes, see } from "../support/tour.ts";
import { useBrowser } from "../support/visitor.ts";

const web = useBrowser();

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

import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { previewPicture } from "../../vite.web.config.ts";

const built = (name) => readFileSync(`dist/web/${name}`, "utf8");
const tags = () =>
  previewPicture()
    .transformIndexHtml()
    .map(({ attrs }) => [attrs.property, attrs.content]);
afterEach(() => vi.unstubAllEnvs());

test.each(["https://example.org/fibber", "https://example.org/fibber/"])(
  "the picture of a site at %s has its full address and its true size",
  (site) => {
    vi.stubEnv("FIBBER_SITE", site);
    const picture = readFileSync("dist/web/preview.png");
    expect(Object.fromEntries(tags())).toMatchObject({
      "og:image": "https://example.org/fibber/preview.png",
      "og:image:width": `${picture.readUInt32BE(16)}`,
      "og:image:height": `${picture.readUInt32BE(20)}`,
    });
  },
);

test("without an address there is a title and a description, and no picture", () => {
  vi.stubEnv("FIBBER_SITE", "");
  expect(tags()).toEqual([]);
  expect(built("index.html")).toMatch(/"og:title" content="Fibber.*"og:description" content="\w/s);
});

test("the picture is in neither the offline cache nor the single file", () => {
  expect(built("sw.js")).toContain("index.html");
  for (const name of ["sw.js", "fibber.html"])
    expect(built(name).includes("preview.png")).toBe(false);
});

import { PAGES, answered, button, expect, expectAccessible, expectNoSidewaysScroll, test } from "./support/site.mjs";

for (const colorScheme of ["light", "dark"]) {
  test(`the home page asks each calculator's question, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("./");
    await expect(page.locator(".questions strong")).toHaveText(PAGES.map(() => /\?$/));
    await expectAccessible(page);
    await page.getByRole("link", { name: "How many hits will it take?" }).click();
    await answered(page);
  });
}

test("on a phone the navigation opens from a button", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./");
  await expectNoSidewaysScroll(page);
  await button(page, "Calculators").click();
  await page.locator("#pages").getByRole("link", { name: "Combat", exact: true }).click();
  await answered(page);
});

import { button, expect, field, fill, headline, open, picture, rows, stat, test, unfold } from "./support/site.mjs";

test.beforeEach(({ page }) => open(page, "ehp/"));

test("says what to buy next, at the user's prices", async ({ page }) => {
  await expect(headline(page)).toHaveText("4,000");
  await expect(page.locator(".sentence")).toContainText("buy armor next");
  await expect(page.getByText("buy health up to 1,600")).toBeVisible();
  expect(await rows(page, "The next point")).toEqual([["Health", "2", "0.8"], ["Armor", "20", "1"]]);
  await fill(page, { "Cost of 1 armor": 30 });
  await expect(page.locator(".sentence")).toContainText("buy health next");
});

test("counts penetration, evasion and shields", async ({ page }) => {
  const before = await picture(page, "Effective health by armor");
  await unfold(page, "Shield");
  await fill(page, { "Percent penetration": 40, "Flat penetration": 35, Evasion: 50, Shield: 400 });
  await expect(stat(page, "Damage reduction")).toHaveText("20.0%");
  await expect(headline(page)).toHaveText("6,000");
  await field(page, "Armor does not protect the shield").check();
  await expect(headline(page)).toHaveText("5,800");
  expect(await picture(page, "Effective health by armor")).not.toBe(before);
});

test("follows the armor model, and asks flat armor for the incoming hit", async ({ page }) => {
  await button(page, "Percent").click();
  await expect(headline(page)).toHaveText("Infinite");
  await button(page, "Flat").click();
  await expect(headline(page)).toHaveText("3,000");
  await fill(page, { "Incoming hit": "" });
  await expect(page.locator(".invalid .message")).toContainText("Incoming hit is missing");
});

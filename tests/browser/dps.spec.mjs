import { button, expect, field, fill, headline, open, picture, rows, stat, test, unfold } from "./support/site.mjs";

test.beforeEach(({ page }) => open(page, "dps/"));

test("opens on burst and sustained damage, with the best upgrade", async ({ page }) => {
  await expect(headline(page)).toHaveText("151.2");
  await expect(stat(page, "Burst DPS")).toHaveText("252");
  await expect(stat(page, "Total damage")).toHaveText("1,512");
  await expect(page.getByText("The best 10% upgrade is Damage or Hit chance: sustained DPS +10%.")).toBeVisible();
  expect((await rows(page, "What 10% more gives"))[2]).toEqual(["Attack speed", "+5.6%", "10 → 11", "159.62"]);
});

test("counts armor and damage over time", async ({ page }) => {
  const before = await picture(page, "Total damage over time");
  await fill(page, { Armor: 100 });
  await expect(headline(page)).toHaveText("75.6");
  await unfold(page, "Damage over time");
  await fill(page, { "Damage over time": 10, Duration: 2 });
  await field(page, "Each hit stacks").check();
  await expect(stat(page, "Burst DPS")).toHaveText("196");
  await expect(headline(page)).toHaveText("117.6");
  expect(await picture(page, "Total damage over time")).not.toBe(before);
});

test("compares a changed copy of the build", async ({ page }) => {
  await unfold(page, "Compare builds");
  await button(page, "Add other build").click();
  await expect(page.locator(".sentence")).toContainText("Build 2 is level at 151.2.");
  const other = page.getByRole("group", { name: "other build 1" });
  await fill(other, { Damage: 60 });
  await expect(page.locator(".sentence")).toContainText("Build 2 is ahead with 302.4.");
  expect((await rows(page, "Builds compared"))[1].slice(0, 4)).toEqual(["Build 2", "302.4", "504", "3,024"]);
  await fill(other, { "Attack speed": 0 });
  await expect(other.locator(".invalid .message")).toHaveText("Attack speed must be above 0, got 0.");
});

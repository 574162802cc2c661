import { button, expect, field, fill, headline, open, picture, rows, stat, test, unfold } from "./support/site.mjs";

async function choose(page, choices) {
  for (const [label, option] of Object.entries(choices)) await field(page, label).selectOption({ label: option });
}

const averages = async (page) => Object.fromEntries(await rows(page, "The average after each step"));

test.beforeEach(({ page }) => open(page, "wargame/"));

test("the guide's example gives each step's average and both distributions", async ({ page }) => {
  const before = await picture(page, "Models slain");
  await fill(page, { Weapons: 1, "Attacks each": 12, Damage: 2, Models: 5, "Wounds each": 3 });
  await choose(page, { "To wound": "4+", Save: "3+" });
  await expect.poll(() => averages(page)).toMatchObject({ Attacks: "12", Hits: "8", Wounds: "4", Unsaved: "2", "Damage rolled": "4" });
  await expect(headline(page)).toHaveText(/^0\.75/);
  expect((await rows(page, "Each number slain"))[0]).toEqual(["0", "38.13%", "100%", "38.13%"]);
  expect((await rows(page, "Each amount of damage"))[0]).toEqual(["0", "11.22%", "100%", "11.22%"]);
  expect(await picture(page, "Models slain")).not.toBe(before);
  await expect(page.getByRole("img", { name: /^Damage/ })).toBeVisible();
});

test("modifiers, rerolls and criticals apply, and are named", async ({ page }) => {
  await fill(page, { Weapons: 18 });
  await unfold(page, "Modifiers and rerolls");
  await fill(page, { "Hit modifier": -1 });
  await choose(page, { "Reroll hits": "Failures" });
  await expect.poll(() => averages(page)).toMatchObject({ Hits: "27", Wounds: "18", Unsaved: "15" });
  await unfold(page, "Criticals and name");
  await fill(page, { "Sustained Hits": 1 });
  await page.getByLabel(/^Lethal/).check();
  await choose(page, { Invulnerable: "4+" });
  await expect.poll(() => averages(page)).toMatchObject({ Hits: "36", Wounds: "27", Unsaved: "13.5" });
  await expect(page.locator(".working")).toContainText("-1 to hit; hits rerolled: failures; sustained hits 1; lethal hits");
});

test("a wounded model carries over to the next weapon, and spare damage is lost", async ({ page }) => {
  await fill(page, { Weapons: 1, "Attacks each": 1, Damage: 2, Models: 3, "Wounds each": 3 });
  await choose(page, { "To hit": "Automatic", "To wound": "Automatic", Save: "None" });
  await expect(headline(page)).toHaveText("0");
  await button(page, "Add other weapon").click();
  const second = page.locator(".list-item");
  await fill(second, { "Attacks each": 2, Damage: 2 });
  await choose(second, { "To hit": "Automatic", "To wound": "Automatic" });
  await expect(headline(page)).toHaveText("1");
  await expect(stat(page, "Average damage")).toHaveText("5");
});

test("the attacks needed follow the chance wanted", async ({ page }) => {
  await fill(page, { Models: 1 });
  await choose(page, { "To hit": "4+", "To wound": "Automatic", Save: "None" });
  await expect(stat(page, "Attacks needed")).toHaveText("4");
  await fill(page, { "Chance wanted": 99 });
  await expect(stat(page, "Attacks needed")).toHaveText("7");
});

test("strength and toughness can stand in for the roll to wound", async ({ page }) => {
  await choose(page, { "To wound": "By strength" });
  await fill(page, { Strength: 4, Toughness: 8 });
  await expect(page.locator(".working")).toContainText("wound on 6+");
});

test("bad dice get a message on their field", async ({ page }) => {
  await fill(page, { Damage: "d3-2" });
  await expect(page.locator('[data-path="damage"] > .message')).toContainText("can come to -1");
  await expect(page.locator(".workbench")).toHaveClass(/stale/);
});

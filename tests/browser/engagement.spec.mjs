import { answered, button, download, expect, field, headline, open, picture, rows, stat, test } from "./support/site.mjs";

const team = (page, whose) => page.getByRole("group", { name: `${whose} team` });

async function fillTeam(page, whose, values) {
  for (const [label, value] of Object.entries(values)) await field(team(page, whose), label).fill(String(value));
}

test.describe("the quick estimate", () => {
  test.beforeEach(({ page }) => open(page, "engagement/"));

  test("gives two against one 80%, and the one the advice to hold off", async ({ page }) => {
    const before = await picture(page, "Win chance by power ratio");
    await fillTeam(page, "Your", { Players: 2, Accuracy: 50, Health: 100 });
    await fillTeam(page, "Their", { Players: 1, Accuracy: 50, Health: 100 });
    await expect(headline(page)).toHaveText("80.0%");
    await expect(stat(page, "Your power")).toHaveText("7,071");
    await expect(stat(page, "Their power")).toHaveText("5,000");
    await expect(stat(page, "Power ratio")).toHaveText("1.41");
    expect(await picture(page, "Win chance by power ratio")).not.toBe(before);
    await button(page, "Low").click();
    await expect(page.locator(".sentence")).toContainText("Take the fight. With luck, 75.0% to 85.0%.");
    await button(page, "Swap sides").click();
    await expect(headline(page)).toHaveText("20.0%");
    await expect(page.locator(".sentence")).toContainText("Hold off or farm.");
  });

  test("hands its teams to the exact firefight", async ({ page }) => {
    await fillTeam(page, "Your", { Players: 4, Accuracy: 35 });
    await button(page, "Play it out").click();
    await expect(page.locator(".sentence")).toContainText("4v2.");
    await expect(field(team(page, "Your"), "Accuracy")).toHaveValue("35");
  });

  test("keeps a roll of the luck in the link", async ({ page, context }) => {
    await button(page, "Roll the luck").click();
    await expect(page).toHaveURL(/&seed=\d+/);
    const rolled = await page.getByText("This roll gives you").textContent();
    expect(Math.abs(Number(rolled.match(/[\d.]+(?=%)/)[0]) - 58.4)).toBeLessThan(10.1);
    await expect(headline(page)).toHaveText("58.4%");
    const elsewhere = await context.newPage();
    await open(elsewhere, page.url());
    await expect(elsewhere.getByText("This roll gives you")).toHaveText(rolled);
  });

  test("answers for one side with no power, and for two", async ({ page }) => {
    await fillTeam(page, "Their", { Health: 0 });
    await expect(headline(page)).toHaveText("100%");
    await fillTeam(page, "Your", { Accuracy: 0 });
    await expect(headline(page)).toHaveText("50.0%");
    await expect(page.locator(".sentence")).toContainText("Neither team has any power.");
  });

  test("carries its teams to the firefight", async ({ page }) => {
    await page.getByRole("link", { name: "Exact firefight" }).click();
    await expect(field(team(page, "Your"), "Fire rate")).toHaveValue("600");
    await expect(field(team(page, "Your"), "Health")).toHaveValue("80");
    await expect(field(team(page, "Their"), "Accuracy")).toHaveValue("45");
  });
});

test.describe("the exact firefight", () => {
  test.beforeEach(async ({ page }) => {
    await open(page, "engagement/");
    await button(page, "Exact firefight").click();
    await answered(page);
  });

  test("shows the odds, the length and the survivors", async ({ page }) => {
    await expect(page.locator(".odds li")).toHaveText(["Win 30.8%", "Trade 2.4%", "Loss 66.8%"]);
    await expect(stat(page, "Median")).toHaveText("1 s");
    expect((await rows(page, "Survivors")).map(([, chance]) => chance)).toEqual(["1.6%", "12.7%", "16.5%", "2.4%", "34.5%", "32.3%"]);
    const before = await picture(page, "Team health");
    await button(page, "Swap sides").click();
    await expect(headline(page)).toHaveText("66.8%");
    expect(await picture(page, "Team health")).not.toBe(before);
  });

  test("opens a matchup from the grid, and downloads all 36", async ({ page }) => {
    const cell = page.getByTitle("5v3:");
    const [, win] = (await cell.getAttribute("title")).match(/win ([\d.]+%)/);
    await cell.click();
    await expect(headline(page)).toHaveText(win);
    await expect(field(team(page, "Your"), "Players")).toHaveValue("5");
    const { bytes } = await download(page, button(page.locator(".card", { hasText: "Every matchup" }), "CSV"));
    expect(bytes.toString().trim().split("\n")).toHaveLength(37);
    expect(bytes.toString()).toContain("3,2,0.30757018");
  });

  for (const label of ["Use 45%", "Use 199 ms"]) {
    test(`${label} evens the fight`, async ({ page }) => {
      await button(page, label).click();
      await expect(headline(page)).not.toHaveText("30.8%");
      const [win, , loss] = (await page.locator(".odds li strong").allTextContents()).map(parseFloat);
      expect(win).toBeGreaterThanOrEqual(loss);
    });
  }

  test("says that a fight can never end", async ({ page }) => {
    await fillTeam(page, "Your", { Accuracy: 0 });
    await fillTeam(page, "Their", { Damage: 0 });
    await expect(page.locator(".sentence")).toContainText("This fight can never end");
  });

  test("finishes a long fight in the worker, and refuses one past the budget", async ({ page }) => {
    for (const whose of ["Your", "Their"]) await fillTeam(page, whose, { Players: 4, Damage: 5, Accuracy: 40, "First shot at": 0 });
    await answered(page);
    await expect(page.getByText("To be even you must fire no later than they do.")).toBeVisible();
    for (const whose of ["Your", "Their"]) await fillTeam(page, whose, { Health: 1e9 });
    await expect(page.locator(".refused")).toContainText("too much work");
    await expect(field(team(page, "Their"), "Health")).toHaveAttribute("aria-invalid", "true");
  });
});

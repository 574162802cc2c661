import { button, expect, field, fill, headline, open, picture, rows, stat, test, unfold } from "./support/site.mjs";

const PLAIN = "ttk/#calc=ttk&damage=25&health=100&rounds_per_minute=600";

test("opens on two weapons, with the distance at which the best changes", async ({ page }) => {
  await open(page, "ttk/");
  await expect(headline(page)).toHaveText("0.4 s");
  await expect(page.locator(".sentence")).toHaveText("SMG kills fastest. Rifle takes 0.5 s.");
  await expect(stat(page, "Shots to kill")).toHaveText("6");
  const spread = { Mean: "1.08 s", Median: "1 s", "10th percentile": "0.6 s", "90th percentile": "1.6 s" };
  for (const [label, time] of Object.entries(spread)) await expect(stat(page, label)).toHaveText(time);
  expect(await rows(page, "Fastest weapon by distance")).toEqual([["0 m", "SMG"], ["16.6 m", "Rifle"]]);
  const before = await picture(page, "Time to kill by distance");
  await fill(page, { Distance: 60 });
  await expect(headline(page)).toHaveText("0.6 s");
  await unfold(page, "Compare weapons");
  await button(page, "Your aim").click();
  await expect(page.getByText("Fastest with your aim")).toBeVisible();
  expect(await picture(page, "Time to kill by distance")).not.toBe(before);
});

test("counts shields, reloads, bursts, pellets, fall-off and armor", async ({ page }) => {
  await open(page, `${PLAIN}&v=1`);
  for (const fold of ["Magazine, bursts, pellets", "Damage fall-off", "Armor"]) await unfold(page, fold);
  await button(page, "Add fall-off").click();
  for (const [values, time] of [
    [{ Shield: 50 }, "0.5 s"],
    [{ Magazine: 5, Reload: 2 }, "2.4 s"],
    [{ "Burst size": 3, "Burst delay": 0.4 }, "2.7 s"],
    [{ Pellets: 2 }, "0.2 s"],
    [{ "Falls to": 20, Distance: 40 }, "0.6 s"],
    [{ Armor: 20 }, "0.7 s"],
    [{ Armor: 100 }, "Never"],
  ]) {
    await fill(page, values);
    await expect(headline(page)).toHaveText(time);
  }
  await fill(page, { "Ends at": 5 });
  await expect(page.locator(".invalid .message")).toHaveText("A fall-off must end at or after its start, 20 m, got 5.");
});

test("compares six weapons at most, and keeps their names as text", async ({ page }) => {
  await open(page, `${PLAIN}&v=1`);
  await unfold(page, "Compare weapons");
  for (let added = 0; added < 5; added++) await button(page, "Add other weapon").click();
  await expect(button(page, "Add other weapon")).toHaveCount(0);
  await fill(page.getByRole("group", { name: "other weapon 5" }), { Name: "<b>Rail</b>", Damage: 50 });
  await expect(page.getByText("Fastest with perfect aim: <b>Rail</b> at every distance.")).toBeVisible();
  expect((await rows(page, "Weapons compared")).map(([, time]) => time)).toEqual([...Array(5).fill("0.3 s"), "0.1 s"]);
});

test("carries its numbers round the other pages", async ({ page }) => {
  const follow = (name) => page.locator("#calculator").getByRole("link", { name, exact: true }).click();
  await open(page, `${PLAIN}&armor=20&accuracy=50&v=1`);
  await follow("Hits to defeat");
  await expect(headline(page)).toHaveText("5");
  await follow("Effective health");
  await expect(headline(page)).toHaveText("125");
  await page.goBack();
  await follow("DPS");
  await expect(headline(page)).toHaveText("100");
  await follow("Exact firefight");
  await expect(field(page, "Damage").first()).toHaveValue("20");
});

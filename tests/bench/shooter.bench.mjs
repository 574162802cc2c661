import { report, timeKeystrokes, timeScenario, withPage } from "./measure.mjs";

const side = (accuracy, rate) => ({ size: 6, health: 200, damage: 20, accuracy, rounds_per_minute: rate });
for (const rate of [600, 750, 810, 811]) {
  const fight = { team: side(45, 600), opponent: side(Math.round(27000 / rate), rate) };
  report(`firefight: 6v6 at 10 hits, 600 against ${rate} rpm`, timeScenario("firefight", fight), 16);
  report("  its grid, even accuracy and even head start", timeScenario("firefight-advice", fight));
}
const slog = { ...side(45, 600), health: 1e9 };
report("firefight: refusing 50 million hits", timeScenario("firefight", { team: slog, opponent: slog }, { refused: true }));

const weapon = (damage) => ({ damage, rounds_per_minute: 600, magazine: 30, reload_seconds: 2, falloff: [{ from: 10, to: 50, damage: 12 }] });
const armory = { ...weapon(20), health: 150, accuracy: 45, headshot_chance: 20, others: [23, 26, 29, 32, 35].map(weapon) };
report("ttk: six weapons by distance, perfect aim", timeScenario("ttk", armory));
report("ttk: six weapons by distance, own aim", timeScenario("ttk", { ...armory, compare_by: "own" }));

for (const [address, label] of [["engagement/", "Accuracy"], ["ttk/", "Damage"], ["dps/", "Damage"], ["ehp/", "Armor"]]) {
  await withPage(address, async (page) => {
    const typeIn = () => timeKeystrokes(page.getByLabel(label, { exact: true }).first(), [25, 38, 31, 52]);
    report(`/${address}: keystroke to result and charts`, await typeIn(), 16);
    if (address !== "engagement/") return;
    for (const name of ["Exact firefight", "6v6 brawl"]) await page.getByRole("button", { name }).click();
    report(`/${address}: the same in a 6v6 firefight`, await typeIn(), 16);
  });
}

import { report, timeKeystrokes, timeScenario, withPage } from "./measure.mjs";

const orc = { attack: 150, hit_chance: 85, health: 600, defense: 40 };
report("combat: 9 billion hits", timeScenario("combat", { ...orc, health: 1e12 }));
report("combat: 9 million hits with crits", timeScenario("combat", { ...orc, health: 1e9, crit_chance: 20 }));
report("combat: 70 hits with a range and crits", timeScenario("combat", { ...orc, health: 8000, attack_max: 170, crit_chance: 20 }));

await withPage("combat/", async (page) => {
  const attack = page.getByLabel("Attack Power").first();
  report("/combat/: keystroke to result and charts", await timeKeystrokes(attack, [150, 163, 97, 210]), 16);
  await page.getByLabel("Health Points").fill("1e12");
  report("/combat/: the same at a health of 10^12", await timeKeystrokes(attack, [150, 163, 97, 210]), 16);
});

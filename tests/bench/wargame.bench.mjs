import { report, timeKeystrokes, timeScenario, withPage } from "./measure.mjs";

const horde = { attacks: "d6", copies: 40, hit: 3, wound: 4, damage: "d3", sustained_hits: "1", save: 4, feel_no_pain: 5 };
report("wargame: 40d6 attacks against 30 models", timeScenario("wargame", { ...horde, models: 30, wounds_per_model: 2 }));

await withPage("wargame/", async (page) => {
  const attacks = page.getByLabel("Attacks each");
  report("/wargame/: keystroke to result and chart", await timeKeystrokes(attacks, ["2", "d6", "4", "2d3"]), 16);
});

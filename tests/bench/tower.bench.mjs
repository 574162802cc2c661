import { median, report, timeKeystrokes, withPage } from "./measure.mjs";

const KINDS = ["physical", "magical", "explosion", "electric", "poison", "true"];
const lines = (header, count, line) => [header, ...Array.from({ length: count }, (_, n) => line(n).join())].join("\n");
const share = (n, stride) => ((n * stride) % 90) / 100;
const enemies = lines("name,health,physical,magical,poison,gold,flying", 500, (n) => [
  `Enemy ${n}`, 40 + n * 7, share(n, 7), share(n, 11), share(n, 13), 5 + n, n % 9 === 8,
]);
const towers = lines("name,upgrade_of,cost,kind,min,max,cooldown,targets_flying", 100, (n) => [
  `Tower ${n}`, n % 4 ? `Tower ${n - 1}` : "", 70 + n, KINDS[n % 6], 4 + n, 7 + n * 2, (5 + (n % 20)) / 10, n % 3 > 0,
]);

/** The time between frames while the grid scrolls diagonally, about a cell a frame each way. */
const frameTimes = (grid) =>
  grid.evaluate(async (grid) => {
    const times = [];
    for (let before = await new Promise(requestAnimationFrame); times.length < 90; ) {
      grid.scrollBy(70, 40);
      const now = await new Promise(requestAnimationFrame);
      times.push(now - before);
      before = now;
    }
    return times;
  });

await withPage("tower/", async (page) => {
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const files = Object.entries({ enemies, towers });
  await page
    .getByLabel("Choose files")
    .setInputFiles(files.map(([name, text]) => ({ name: `${name}.csv`, mimeType: "text/csv", buffer: Buffer.from(text) })));
  await page.waitForSelector("[aria-colcount='501'][aria-rowcount='101']");

  const health = page.getByLabel("Health", { exact: true });
  report("/tower/: an edit with 500 enemies and 100 tiers", await timeKeystrokes(health, [40, 55, 130, 90]), 50);
  const times = await frameTimes(page.getByRole("grid"));
  report("/tower/: a frame while that matrix scrolls", median(times), 17);
  report("/tower/: the slowest frame in ten", times.toSorted((a, b) => a - b)[80], 17);
});

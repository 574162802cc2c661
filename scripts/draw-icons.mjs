// Redraws the app's PNG icons from site/static/icon.svg. Run it with node after changing that file.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/chromium.mjs";

const svg = await readFile("site/static/icon.svg", "utf8");
// A maskable icon fills its square, and keeps its picture within the middle 80%.
const maskable = svg.replace('viewBox="0 0 64 64"', 'viewBox="-10 -10 84 84" style="background:#2457d6"');
const icons = [
  { name: "icon-192", size: 192, picture: svg },
  { name: "icon-512", size: 512, picture: svg },
  { name: "icon-maskable-512", size: 512, picture: maskable },
];

const browser = await chromium.launch(launchOptions);
for (const { name, size, picture } of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${picture}`);
  await page.screenshot({ path: `site/static/${name}.png`, omitBackground: true });
}
await browser.close();

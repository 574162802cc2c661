import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "test-results/browser",
  reporter: "dot",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: "100%",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // The offline tests let the service worker in. Elsewhere it would only fetch the whole site for every test.
  use: { launchOptions, serviceWorkers: "block", locale: "en-US", actionTimeout: 30_000 },
});

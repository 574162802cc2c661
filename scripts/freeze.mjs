// Freezes a link and a save in tests/frozen/, which every later version must then open with the same answer.
// Usage: node scripts/freeze.mjs NAME FIELD... <scenario.json
// Each FIELD of the result is frozen too. COMBAT_CALC names the command, if it is not the release build.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [name, ...fields] = process.argv.slice(2);
const save = JSON.stringify({ ...JSON.parse(readFileSync(0, "utf8")), name: `Frozen ${name}` });

/** @param {string[]} parameters */
const call = (...parameters) =>
  execFileSync(process.env.COMBAT_CALC ?? "target/release/combat-calc", parameters, { input: save, encoding: "utf8", maxBuffer: 1e8 });

const { result } = JSON.parse(call("run", "-"));
if (fields.length === 0 || !fields.every((field) => field in result)) {
  throw new Error(`name some fields to freeze, from: ${Object.keys(result).join(", ")}`);
}
const frozen = {
  link: call("link", "-", "--site", "").trim().slice(1),
  save,
  result: Object.fromEntries(fields.map((field) => [field, result[field]])),
};
// What is frozen is never rewritten.
writeFileSync(`tests/frozen/${name}.json`, `${JSON.stringify(frozen, null, 2)}\n`, { flag: "wx" });

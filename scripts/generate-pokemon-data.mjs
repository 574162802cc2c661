#!/usr/bin/env node
// Writes crates/pokemon/src/dex/generated/ from two MIT-licensed npm packages. @smogon/calc says what each rule set
// holds and what Champions changed; @pkmn/dex has the rest, such as accuracy, added effects and hidden abilities.
// With --check it writes nothing, and fails if the committed files are out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Generations, toID } = require("@smogon/calc");
const { getBerryResistType, getItemBoostType } = require("@smogon/calc/dist/items");
const dex = require("@pkmn/dex").Dex.forGen(9);

/** @typedef {Record<string, any> & {name: string}} Entry A species, move, ability or item from either package. */
/** @typedef {"species" | "moves" | "abilities" | "items"} Kind */

const GEN9 = Generations.get(9);
const CHAMPIONS = Generations.get(0);
const STATS = ["hp", "atk", "def", "spa", "spd", "spe"];
const FLAGS = ["contact", "punch", "bite", "sound", "pulse", "bullet", "slicing", "wind"];
/** @type {Record<string, string>} */
const STATUSES = { brn: "Burn", par: "Paralysis", psn: "Poison", tox: "Toxic", slp: "Sleep", frz: "Freeze" };
/**
 * Neither package has Champions' accuracy. These are from data/mods/champions in Pokémon Showdown.
 * @type {Record<string, number>}
 */
const CHAMPIONS_ACCURACY = { Crabhammer: 95, "Make It Rain": 95, "Syrup Bomb": 90 };
/** The Create-A-Pokémon project's inventions, and placeholders, are in no game. */
const INVENTED = ["Mountaineer", "Rebound", "Persistent", "(No Move)"];

/** @param {string} name */
const plain = (name) => name.normalize("NFD").replace(/[\u0300-\u036f'’]/g, "");
/** @param {string} name */
const key = (name) => toID(plain(name));
/** @param {string} name */
const variant = (name) =>
  plain(name)
    .split(/[^A-Za-z0-9]+/)
    .filter(Boolean)
    .map((word) => word[0].toUpperCase() + word.slice(1).toLowerCase())
    .join("");

/** @param {Kind} kind @param {string} name @returns {Entry} */
const details = (kind, name) => dex[kind].get(name === "Aegislash-Both" ? "Aegislash" : name);

/** @param {Kind} kind @returns {Entry[]} */
function entries(kind) {
  return [...GEN9[kind]].filter(({ name }) => {
    const { isNonstandard, isZ, isMax } = details(kind, name);
    return isNonstandard !== "CAP" && !isZ && !isMax && !INVENTED.includes(name);
  });
}

/** @param {Kind} kind @param {string} name */
function games(kind, name) {
  const { exists, isNonstandard } = details(kind, name);
  const found = [exists && !isNonstandard && "SV", CHAMPIONS[kind].get(toID(name)) && "CH"].filter(Boolean);
  return found.join(" | ") || "PAST";
}

/** The first forme of a species, which stands for all of them. @param {string} name */
function family(name) {
  const base = details("species", name).baseSpecies;
  return `Species::${variant(base === "Aegislash" ? "Aegislash-Shield" : base)}`;
}

/** @param {Entry} species */
function speciesRow(species) {
  const { name, types, baseStats, weightkg, nfe } = species;
  const { 0: first, ...others } = details("species", name).abilities;
  // The newest Mega Evolutions have placeholder abilities in @pkmn/dex.
  const own = first === species.abilities[0] ? [first, ...Object.values(others)] : [species.abilities[0]];
  const abilities = [0, 1, 2].map((slot) => `A::${variant(own[slot] ?? "Nothing")}`).join(", ");
  const stats = STATS.map((stat) => baseStats[stat]).join(", ");
  const typing = `[${types[0]}, ${types[1] ?? "Typeless"}]`;
  const facts = [games("species", name), family(name), typing, `[${stats}]`, Math.round(weightkg * 10), `[${abilities}]`];
  return `species(${facts.join(", ")})${nfe || name === "Dipplin" ? ".unevolved()" : ""}`;
}

/** @param {Record<string, number> | undefined} boosts */
const stages = (boosts) => `[${STATS.slice(1).map((stat) => boosts?.[stat] ?? 0).join(", ")}]`;

/** @param {Record<string, number> | undefined} boosts */
const changesStats = (boosts) => STATS.some((stat) => boosts?.[stat]);

/** @param {Entry} move @param {Entry} more The same move in `@pkmn/dex`. */
function moveFlags(move, more) {
  const traits = {
    SPREAD: /^allAdjacent/.test(more.target),
    RECOIL: more.recoil,
    CRASH: more.hasCrashDamage,
    DRAIN: more.drain,
    COSTS_HP: more.mindBlownRecoil || more.struggleRecoil || more.name === "Chloroblast",
    USER_FAINTS: more.selfdestruct,
    HIGH_CRIT: more.critRatio > 1,
    ALWAYS_CRITS: more.willCrit,
    EACH_HIT_CAN_MISS: more.multiaccuracy,
    IGNORES_STAGES: more.ignoreDefensive,
    IGNORES_ABILITY: more.ignoreAbility,
    IGNORES_PROTECT: !more.flags.protect,
    HITS_DEFENSE: more.overrideDefensiveStat === "def",
    ONE_HIT_KO: more.ohko,
    BINDS: more.volatileStatus === "partiallytrapped",
    CHARGES: more.flags.charge,
    NOT_EVERY_TURN: more.flags.recharge || more.flags.cantusetwice || more.flags.futuremove,
    NO_PARENTAL_BOND: more.flags.noparentalbond || more.flags.charge || more.flags.futuremove,
    SWITCHES: more.selfSwitch || more.forceSwitch,
    RAMPAGE: more.self?.volatileStatus === "lockedmove",
    SHEER_FORCE: move.secondaries || more.hasSheerForceBoost,
  };
  const own = FLAGS.filter((flag) => move.flags[flag]).map((flag) => flag.toUpperCase());
  return [...own, ...Object.entries(traits).flatMap(([flag, on]) => (on ? [flag] : []))];
}

/** @param {Entry} move @param {Entry} more */
function sideEffects(move, more) {
  const own = more.self?.chance ? undefined : (move.self?.boosts ?? more.self?.boosts ?? more.selfBoost?.boosts);
  const added = more.self?.chance ? { chance: more.self.chance, self: more.self } : move.secondaries && more.secondaries[0];
  return [
    own && `.afterwards(${stages(own)})`,
    added?.chance && `.chance(${added.chance})`,
    changesStats(added?.boosts) && `.on_target(${stages(added.boosts)})`,
    changesStats(added?.self?.boosts) && `.on_user(${stages(added.self.boosts)})`,
    added?.status && `.inflicts(Status::${STATUSES[added.status]})`,
  ];
}

/** @param {Entry} move @param {number} [changedAccuracy] */
function moveRow(move, changedAccuracy) {
  const more = details("moves", move.name);
  const inGames = games("moves", move.name);
  if (more.category === "Status") return `status(${inGames}, ${more.type})`;
  const accuracy = changedAccuracy ?? (more.accuracy === true ? "SURE" : more.accuracy);
  const type = move.name === "Struggle" ? "Typeless" : move.type;
  const flags = moveFlags(move, more);
  const hits = [more.multihit ?? []].flat();
  const parts = [
    `${more.category.toLowerCase()}(${inGames}, ${type}, ${move.basePower}, ${accuracy})`,
    flags.length && `.flags(${flags.join(" | ")})`,
    more.priority && `.priority(${more.priority})`,
    hits.length && `.hits(${hits[0]}, ${hits.at(-1)})`,
    ...sideEffects(move, more),
  ];
  return parts.filter(Boolean).join("");
}

/** A move's row in Champions. One that has no type there is a leftover that no Pokémon can use. @param {Entry} move */
function championsRow(move) {
  const changed = CHAMPIONS.moves.get(toID(move.name));
  if (!changed) return moveRow(move);
  if (!changed.type) return `status(${games("moves", move.name)}, ${move.type}).flags(UNUSABLE)`;
  return moveRow(changed, CHAMPIONS_ACCURACY[move.name]);
}

/** @param {Entry} ability */
function abilityRow({ name }) {
  const { flags } = details("abilities", name);
  const breakable = flags?.breakable || name === "Aura Guard";
  return `ability(${games("abilities", name)})${breakable ? ".breakable()" : ""}${flags?.cantsuppress ? ".permanent()" : ""}`;
}

/** @param {Entry} item */
function itemKind(item) {
  if (item.zMove) return "ZCrystal";
  if (item.onPlate) return `Plate(${item.onPlate})`;
  if (item.onDrive) return `Drive(${item.onDrive})`;
  if (item.onMemory) return `Memory(${item.onMemory})`;
  if (item.isGem) return `Gem(${item.name.split(" ")[0]})`;
  if (getItemBoostType(item.name)) return `Booster(${getItemBoostType(item.name)})`;
  if (getBerryResistType(item.name)) return `ResistBerry(${getBerryResistType(item.name)})`;
  return item.isBerry ? "Berry" : "Other";
}

/** @param {Entry} entry */
function itemRow({ name, megaStone, naturalGift }) {
  const item = details("items", name);
  const changesForme = item.forcedForme || item.isPrimalOrb || name.startsWith("Rusted");
  const owner = megaStone ? Object.keys(megaStone)[0] : changesForme && !item.zMove && (item.forcedForme ?? item.itemUser[0]);
  // @smogon/calc, the one source here for Champions, does not let Fling throw a Mega Stone.
  const fling = megaStone ? 0 : (item.fling?.basePower ?? 0);
  const parts = [
    `item(${games("items", name)}, ${itemKind(item)}, ${fling})`,
    naturalGift && `.gift(${naturalGift.type}, ${naturalGift.basePower})`,
    owner && `.bound_to(${family(owner)})`,
  ];
  return parts.filter(Boolean).join("");
}

/** Cosmetic formes and other spellings, each with the species that it battles as. @param {Entry[]} species */
function aliasRows(species) {
  const known = new Map(species.map(({ name }) => [key(name), name]));
  const found = new Map([["aegislash", "Aegislash-Both"]]);
  /** @param {string} alias @param {string} name */
  const add = (alias, name) => {
    const target = known.get(key(name));
    if (target && !known.has(key(alias)) && !found.has(key(alias))) found.set(key(alias), target);
  };
  for (const { name, baseSpecies, baseForme, cosmeticFormes } of dex.species.all()) {
    add(name, name.replace(/-(Gmax|Totem)$/, ""));
    add(name, baseSpecies);
    add(name + baseForme, name);
    for (const forme of cosmeticFormes ?? []) add(forme, name);
  }
  return [...found].map(([alias, name]) => [alias, `Species::${variant(name)}`]);
}

/** Rows are in the order of their keys, for binary search. @param {string} type @param {string} data @param {string[][]} rows */
function catalogue(type, data, rows) {
  const lines = rows
    .sort(([a], [b]) => (key(a) < key(b) ? -1 : 1))
    .map(([name, row]) => `    ${variant(name || "Nothing")} ${JSON.stringify(name)} ${row},\n`);
  return `catalogue! {\n    ${type}: ${data};\n${lines.join("")}}\n`;
}

/** @param {Entry[]} list @param {(entry: Entry) => string} row */
const rows = (list, row) => list.map((entry) => [entry.name, row(entry)]);

const [species, moves] = [entries("species"), entries("moves")];
const changes = moves
  .filter((move) => championsRow(move) !== moveRow(move))
  .map((move) => `    (Move::${variant(move.name)}, ${championsRow(move)}),\n`);
const files = {
  species: catalogue("Species", "SpeciesData", rows(species, speciesRow)),
  aliases: catalogue("Alias", "Species", aliasRows(species)),
  moves: catalogue("Move", "MoveData", rows(moves, (move) => moveRow(move))),
  champions: `&[\n${changes.join("")}]\n`,
  abilities: catalogue("Ability", "AbilityData", [["", "ability(SV | CH)"], ...rows(entries("abilities"), abilityRow)]),
  items: catalogue("Item", "ItemData", [["", "item(SV | CH, Other, 0)"], ...rows(entries("items"), itemRow)]),
};

const HEADER = `// Generated by scripts/generate-pokemon-data.mjs from @smogon/calc and @pkmn/dex (MIT licence: see
// crates/pokemon/DATA-LICENSES). Do not edit.\n`;
for (const [name, body] of Object.entries(files)) {
  const file = new URL(`../crates/pokemon/src/dex/generated/${name}.rs`, import.meta.url);
  if (!process.argv.includes("--check")) writeFileSync(file, HEADER + body);
  else if (readFileSync(file, "utf8") !== HEADER + body) throw new Error(`${file.pathname} is out of date.`);
}

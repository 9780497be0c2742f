import type { WeaponEntry } from "./entry.js";

export interface CatalogWeapon extends WeaponEntry {
  readonly name: string;
  readonly skill: string;
  readonly damage: string;
}

const revolver = { skill: "handgun", impale: true, range: 15, shots: 3, capacity: 6, malfunction: 100, jams: false };
const pistol = { ...revolver, magazine: true, jams: true };
const rifle = { skill: "rifle/shotgun", impale: true, shots: 1, malfunction: 100, jams: false };
const shotgun = { ...rifle, impale: false, shots: 2, capacity: 2 };

const explosive = {
  skill: "throw",
  damage: "4d10",
  thrown: true,
  range: "STR/5",
  capacity: 1,
  spare: 0,
  malfunction: 99,
  tags: ["blast"],
};

export const WEAPONS: readonly CatalogWeapon[] = [
  { name: "unarmed", skill: "brawl", damage: "1d3+db", natural: true },
  { name: "brass knuckles", skill: "brawl", damage: "1d3+1+db" },
  { name: "small knife", skill: "brawl", damage: "1d4+db", impale: true },
  { name: "medium knife", skill: "brawl", damage: "1d4+2+db", impale: true },
  { name: "machete", skill: "brawl", damage: "1d8+db", impale: true },
  { name: "small club", skill: "brawl", damage: "1d6+db" },
  { name: "large club", skill: "brawl", damage: "1d8+db" },
  { name: "hatchet", skill: "axe", damage: "1d6+1+db", impale: true },
  { name: "wood axe", skill: "axe", damage: "1d8+2+db", impale: true },
  { name: "rapier", skill: "sword", damage: "1d6+1+db", impale: true },
  { name: "cavalry saber", skill: "sword", damage: "1d8+1+db", impale: true },
  { name: "spear", skill: "spear", damage: "1d8+1", impale: true },
  { name: "thrown rock", skill: "throw", damage: "1d4", thrown: true, range: "STR/5", shots: 1 },
  { name: "bow", skill: "bow", damage: "1d6", thrown: true, range: 30, shots: 1, capacity: 1, malfunction: 97 },
  { name: ".22 automatic", ...pistol, damage: "1d6", range: 10 },
  { name: ".25 derringer", ...revolver, damage: "1d6", range: 3, shots: 1, capacity: 1 },
  { name: ".32 revolver", ...revolver, damage: "1d8" },
  { name: ".32 automatic", ...pistol, damage: "1d8", capacity: 8, malfunction: 99 },
  { name: ".38 revolver", ...revolver, damage: "1d10" },
  { name: ".38 automatic", ...pistol, damage: "1d10", capacity: 8, malfunction: 99 },
  { name: ".45 revolver", ...revolver, damage: "1d10+2" },
  { name: ".45 automatic", ...pistol, damage: "1d10+2", capacity: 7 },
  // A lever action, which is not among those that only lose the shot.
  { name: ".30 carbine", ...rifle, damage: "2d6", range: 50, capacity: 6, malfunction: 98, jams: true },
  { name: ".303 rifle", ...rifle, damage: "2d6+4", range: 110, capacity: 10 },
  { name: ".30-06 rifle", ...rifle, damage: "2d6+4", range: 110, capacity: 5 },
  { name: "elephant gun", ...rifle, damage: "3d6+4", range: 100, shots: 2, capacity: 2 },
  { name: "20-gauge shotgun", ...shotgun, damage: "2d6/1d6/1d3", range: "10/20/50" },
  { name: "12-gauge shotgun", ...shotgun, damage: "4d6/2d6/1d6", range: "10/20/50" },
  { name: "sawn-off 12-gauge", ...shotgun, damage: "4d6/1d6", range: "5/10" },
  {
    name: "Thompson",
    ...pistol,
    skill: "submachine gun",
    damage: "1d10+2",
    range: 20,
    shots: 1,
    automatic: true,
    capacity: 20,
    malfunction: 96,
  },
  {
    name: "M16A2",
    ...rifle,
    damage: "2d6",
    range: 110,
    shots: 2,
    burst: 3,
    capacity: 30,
    magazine: true,
    malfunction: 97,
    jams: true,
  },
  { name: "torch", skill: "brawl", damage: "1d6", tags: ["fire"] },
  {
    name: "flamethrower",
    skill: "flamethrower",
    damage: "2d6",
    impale: false,
    range: 25,
    shots: 1,
    capacity: 10,
    spare: 0,
    malfunction: 93,
    tags: ["fire"],
  },
  { name: "dynamite", ...explosive },
  { name: "hand grenade", ...explosive },
  { name: "taser", skill: "brawl", damage: "1d3", tags: ["electric"] },
  // It hurts only what says that water does.
  { name: "bucket of water", skill: "throw", damage: "0", thrown: true, range: 3, tags: ["water"] },
];

/** The ready power that comes with a weapon. */
export const WEAPON_POWERS: ReadonlyMap<string, string> = new Map([
  ["torch", "sets alight"],
  ["flamethrower", "sets alight"],
  ["dynamite", "explodes"],
  ["hand grenade", "explodes"],
  ["taser", "stuns"],
]);

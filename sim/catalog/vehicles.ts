import type { Vehicle } from "../scenario/chase.js";

export const VEHICLES: readonly Omit<Vehicle, "crew">[] = [
  { name: "standard car", mov: 14, build: 5, armor: 2, skill: "drive auto" },
  { name: "motorcycle", mov: 13, build: 1, skill: "drive auto" },
  { name: "truck", mov: 13, build: 7, armor: 2, skill: "drive auto" },
  { name: "horse", mov: 11, build: 4, skill: "ride" },
];

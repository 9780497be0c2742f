export * from "../../sim/suggest.js";

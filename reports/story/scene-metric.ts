import type { Figures, Metric } from "../../analysis/metrics/result.js";
import { scenePrefix } from "../../sim/story/scene-score.js";
import { metricOf } from "../lookup.js";

export function sceneMetric(figures: Figures, place: number, name: string): Metric {
  return metricOf(figures, scenePrefix(place) + name);
}

import { perform } from "../../analysis/sampling/tasks.js";

/** An executor that does everything on the test's own thread. */
export const inline = { width: 1, expect() {}, run: async (task) => perform(task) };

import { parentPort } from "node:worker_threads";
import type { Task } from "../../../analysis/sampling/tasks.js";
import { replyTo } from "../../api/pool/messages.js";
import { tune } from "./tuning.js";

tune();
parentPort?.on("message", (task: Task) => parentPort?.postMessage(replyTo(task)));

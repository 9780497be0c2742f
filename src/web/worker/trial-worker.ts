// The worker that plays trials. It holds the engine and nothing else, so that it starts quickly.
import type { Task } from "../../../analysis/sampling/tasks.js";
import { replyTo } from "../../api/pool/messages.js";

addEventListener("message", ({ data }: MessageEvent<Task>) => postMessage(replyTo(data)));

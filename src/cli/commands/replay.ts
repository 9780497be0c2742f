import { REPLAY } from "../../api/replay.js";
import { asking } from "./shared/asking.js";
import { withRuleFilesFound } from "./shared/tried.js";

export const replay = asking({
  ...REPLAY,
  answer: (draft, settings, context) => REPLAY.answer(draft, withRuleFilesFound(settings), context),
});

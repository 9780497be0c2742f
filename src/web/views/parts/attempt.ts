import { useState } from "preact/hooks";
import type { Finding } from "../../../scenario/source/place.js";
import { findingsOf } from "../../trouble.js";

/** For what a click sets going: the errors of the last attempt, and a way to make another. */
export function useAttempt(): [readonly Finding[], (act: () => Promise<unknown>) => void] {
  const [errors, setErrors] = useState<readonly Finding[]>([]);
  const attempt = (act: () => Promise<unknown>): void => {
    setErrors([]);
    act().catch((error: unknown) => setErrors(findingsOf(error)));
  };
  return [errors, attempt];
}

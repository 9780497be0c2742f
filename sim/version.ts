/** Rises whenever a seed would play differently. */
export const ENGINE_VERSION = 2;

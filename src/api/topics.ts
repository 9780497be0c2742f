/** What `list` can list. */
export const TOPICS = ["weapons", "foes", "spells", "vehicles", "rules"] as const;
export type Topic = (typeof TOPICS)[number];

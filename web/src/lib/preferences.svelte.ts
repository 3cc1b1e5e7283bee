import { recall } from "./storage";

export type Animation = "normal" | "fast" | "off";

/** This browser's own choices. `App` stores them as they change. */
export const preferences = $state(recall("preferences", { animation: "normal" as Animation, odds: false }));

export { default as BoardMap } from "./BoardMap.svelte";
export { default as DiseaseMark } from "./DiseaseMark.svelte";
export { default as PawnMark } from "./PawnMark.svelte";
export { cityName, regionName } from "./boards";
export { applyEntry, entryMillis } from "./journal";
export { DISEASE_COLORS, SEAT_COLORS } from "./palette";
export * from "./types";

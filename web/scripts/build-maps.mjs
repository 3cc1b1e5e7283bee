// Writes src/map/generated/ from the engine's boards and Natural Earth's outlines (public domain).
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import * as layouts from "./maps/layouts.mjs";
import { drawNetwork } from "./maps/network.mjs";
import { drawTerrain } from "./maps/terrain.mjs";

const here = (path) => new URL(path, import.meta.url);
const changed = (url) => statSync(url, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const recipe = ["../package-lock.json", ...readdirSync(here("maps/")).map((name) => `maps/${name}`)].map(here);

mkdirSync(here("../src/map/generated/"), { recursive: true });
for (const [id, layout] of Object.entries(layouts)) {
  const source = here(`../../src/fourcures/rules/boards/${id}.json`);
  const board = JSON.parse(readFileSync(source, "utf8"));
  const newest = Math.max(...[source, ...recipe].map(changed));
  for (const [name, draw] of [
    [id, drawNetwork],
    [`${id}-terrain`, drawTerrain],
  ]) {
    const output = here(`../src/map/generated/${name}.json`);
    if (changed(output) <= newest) writeFileSync(output, JSON.stringify(draw(layout, board)));
  }
}

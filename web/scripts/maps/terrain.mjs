// Coasts, borders, the graticule and mountains as SVG paths, bent to fit a layout.
import { createRequire } from "node:module";
import { geoGraticule, geoPath } from "d3-geo";
import { merge, mesh } from "topojson-client";
import { fitWarp } from "./warp.mjs";

const require = createRequire(import.meta.url);
const DETAIL = 1.6; // Points closer than this are dropped.

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function projectedLines(projection, geometry) {
  const lines = [];
  geoPath(projection, {
    moveTo: (x, y) => lines.push([[x, y]]),
    lineTo: (x, y) => lines.at(-1).push([x, y]),
    closePath() {},
  })(geometry);
  return lines;
}

function thinned(line) {
  const kept = [line[0]];
  for (const point of line) if (distance(point, kept.at(-1)) >= DETAIL) kept.push(point);
  return kept;
}

/** Long straight stretches need points between their ends to bend. */
function subdivided(line, step) {
  return line.flatMap((to, i) => {
    const from = line[i - 1] ?? to;
    const parts = Math.max(1, Math.round(distance(from, to) / step));
    return Array.from({ length: parts }, (_, k) => from.map((v, axis) => v + ((to[axis] - v) * (k + 1)) / parts));
  });
}

function pathData(line) {
  const tenths = line.map((point) => point.map((value) => Math.round(value * 10)));
  const steps = tenths.map(([x, y], i) => (i ? [x - tenths[i - 1][0], y - tenths[i - 1][1]] : [x, y]));
  const [start, ...rest] = steps.map(([x, y]) => `${x / 10} ${y / 10}`);
  return `M${start}l${rest.join(" ")}`.replaceAll(" -", "-");
}

export function drawTerrain(layout, board) {
  const projection = layout.projection.clipExtent(layout.window);
  const anchors = [...board.cities.map((city) => [city.lon, city.lat, ...layout.cities[city.id]]), ...layout.pins];
  const warp = fitWarp(
    anchors.map(([lon, lat]) => projection([lon, lat])),
    anchors.map(([, , x, y]) => [x, y]),
    layout.stiffness,
  );
  const draw = (geometry, closed) =>
    projectedLines(projection, geometry)
      .map((line) => subdivided(thinned(line), 20).map(warp))
      .filter((line) => line.length > (closed ? 7 : 1))
      .map((line) => pathData(line) + (closed ? "z" : ""))
      .join("");

  const atlas = require(`world-atlas/${layout.atlas}.json`);
  const countries = atlas.objects.countries.geometries.filter((country) => layout.shows(country.properties.name));
  const shared = mesh(atlas, { type: "GeometryCollection", geometries: countries }, (a, b) => a !== b);
  return {
    land: draw(merge(atlas, countries), true),
    borders: draw(shared, false),
    graticule: draw(geoGraticule().step([layout.grid, layout.grid])(), false),
    peaks: layout.ranges.flatMap((range) =>
      subdivided(
        range.map((place) => warp(projection(place))),
        13,
      ).map(([x, y], i) => [Math.round(x), Math.round(y + (i % 2 ? 5 : -4) + 3 * Math.sin(i * 2.3))]),
    ),
  };
}

// Cities, links and regions in the coordinates of a layout.

const SAMPLES = 12;
const round = (point) => point.map((value) => Math.round(value * 10) / 10);

function curve([ax, ay], [cx, cy], [bx, by]) {
  return Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const t = i / SAMPLES;
    const mix = (a, c, b) => (1 - t) ** 2 * a + 2 * t * (1 - t) * c + t ** 2 * b;
    return round([mix(ax, cx, bx), mix(ay, cy, by)]);
  });
}

/** The lines that lead from `a` to `b`: one, or two where the link wraps round the globe. */
function strokes(layout, a, b) {
  const [from, to] = [layout.cities[a], layout.cities[b]];
  const height = layout.wraps[`${a}|${b}`];
  if (height) {
    const edge = ([x]) => [x < layout.width / 2 ? 8 : layout.width - 8, height];
    const control = (city) => [(city[0] + edge(city)[0]) / 2, height];
    return [curve(from, control(from), edge(from)), curve(edge(to), control(to), to)];
  }
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bow = (2 * (layout.bends[`${a}|${b}`] ?? 0)) / Math.hypot(dx, dy);
  return [curve(from, [from[0] + dx / 2 - dy * bow, from[1] + dy / 2 + dx * bow], to)];
}

function contains(outline, [x, y]) {
  const crossings = outline.filter(([ax, ay], i) => {
    const [bx, by] = outline.at(i - 1);
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

// A box round a city is [half its width, top, bottom].
const PAWNS_BOX = [31, -35, -10];
const CUBES_BOX = [41, -13, 13];
const nameBox = (city) => [city.name.length * 3.7, 12, 30];

function boxDistance(city, [x, y], [half, top, bottom]) {
  return Math.hypot(Math.max(0, Math.abs(x - city.x) - half), Math.max(0, city.y + top - y, y - city.y - bottom));
}

/** How far a point is from the room that a city's pawns, cubes and name may take. */
function clearance(city, point) {
  return Math.min(...[PAWNS_BOX, CUBES_BOX, nameBox(city)].map((box) => boxDistance(city, point, box)));
}

/** The roomiest point of a region, where its tokens lie. */
function tokenSpot(outline, cities) {
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  let best = { room: -1 };
  for (let x = Math.min(...xs); x < Math.max(...xs); x += 2) {
    for (let y = Math.min(...ys); y < Math.max(...ys); y += 2) {
      if (!contains(outline, [x, y])) continue;
      const fromLinks = Math.min(...outline.map(([px, py]) => Math.hypot(px - x, py - y)));
      const room = Math.min(fromLinks * 1.2, ...cities.map((city) => clearance(city, [x, y])));
      if (room > best.room) best = { room, spot: round([x, y]) };
    }
  }
  return best.spot;
}

const HANDLE_RADIUS = 10;

/** Where a link's button lies: as near its middle as the names round it allow. */
function handleSpot(stroke, cities) {
  const room = (point) => Math.min(HANDLE_RADIUS, ...cities.map((city) => boxDistance(city, point, nameBox(city))));
  const worth = (i) => room(stroke[i]) - 0.5 * Math.abs(i - SAMPLES / 2);
  const [best] = [-2, -1, 0, 1, 2].map((step) => SAMPLES / 2 + step).sort((i, j) => worth(j) - worth(i));
  return { x: stroke[best][0], y: stroke[best][1] };
}

export function drawNetwork(layout, board) {
  const cities = board.cities.map(({ id, name, color, port = false }) => {
    const [x, y] = layout.cities[id];
    return { id, name, color, port, x, y };
  });
  const dashed = new Set((board.dashed ?? []).map(String));
  const links = board.links.map(([a, b]) => ({
    a,
    b,
    dashed: dashed.has(`${a},${b}`),
    strokes: strokes(layout, a, b),
    handle: handleSpot(strokes(layout, a, b)[0], cities),
  }));
  const regions = (board.regions ?? []).map((region) => {
    const outline = region.cities.flatMap((to, i) => {
      const from = region.cities.at(i - 1);
      return (from < to ? strokes(layout, from, to)[0] : strokes(layout, to, from)[0].reverse()).slice(1);
    });
    const [x, y] = tokenSpot(
      outline,
      cities.filter((city) => region.cities.includes(city.id)),
    );
    return { ...region, outline: outline.join(" "), x, y };
  });
  return { width: layout.width, height: layout.height, diseases: board.diseases ?? {}, cities, links, regions };
}

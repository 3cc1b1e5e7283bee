import { describe, expect, test } from "vitest";
import { BOARDS, regionName, type Point } from "./boards";
import { course, distance } from "./course";
import { DIRECTIONS, nextByLetter, nextToward } from "./keyboard";

function crosses(p: Point, q: Point, r: Point, s: Point): boolean {
  const side = (a: Point, b: Point, c: Point) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  return side(p, q, r) * side(p, q, s) < 0 && side(r, s, p) * side(r, s, q) < 0;
}

function reachedByArrows<P extends Point>(places: P[], start: P): number {
  const reached = new Set([start]);
  for (const place of reached) {
    for (const direction of Object.values(DIRECTIONS)) reached.add(nextToward(places, place, direction!) ?? place);
  }
  return reached.size;
}

describe.each(Object.values(BOARDS))("$id", (board) => {
  test("no link runs under a city that it does not join", () => {
    const grazes = board.links.flatMap(({ a, b, strokes }) =>
      board.cities
        .filter((city) => city.id !== a && city.id !== b && strokes.flat().some((point) => distance(point, city) < 24))
        .map((city) => `${a}–${b} at ${city.id}`),
    );
    expect(grazes).toEqual([]);
  });

  test("no two links cross", () => {
    const segments = board.links.flatMap(({ a, b, strokes }) =>
      strokes.flatMap((stroke) => stroke.slice(1).map((to, i) => ({ link: `${a}–${b}`, from: stroke[i], to }))),
    );
    const crossings = segments.flatMap((one, i) =>
      segments
        .slice(0, i)
        .filter((other) => crosses(one.from, one.to, other.from, other.to))
        .map((other) => [one.link, other.link]),
    );
    expect(crossings).toEqual([]);
  });

  test("the arrow keys lead from everywhere to everywhere", { timeout: 30_000 }, () => {
    for (const places of [board.cities, board.regions] as Point[][]) {
      for (const start of places) expect(reachedByArrows(places, start)).toBe(places.length);
    }
  });
});

test("a trip over the Pacific leaves by one side and returns by the other", () => {
  const [out, back] = course(BOARDS.world, "tokyo", "san-francisco");
  expect(out.at(-1)!.x).toBeGreaterThan(BOARDS.world.width - 20);
  expect(back[0].x).toBeLessThan(20);
  expect(back[0].y).toBe(out.at(-1)!.y);
});

test("there is no course to the same city or to an unknown one", () => {
  expect(course(BOARDS.world, "paris", "paris")).toEqual([]);
  expect(course(BOARDS.world, "paris", "toledo")).toEqual([]);
});

test("a letter goes round the cities that start with it", () => {
  const places = [{ id: "tokyo" }, { id: "paris" }, { id: "taipei" }];
  expect(places.map((from) => nextByLetter(places, from, "T")?.id)).toEqual(["taipei", "taipei", "tokyo"]);
});

test("a region is called by its cities", () => {
  expect(regionName("r16")).toBe("Ciudad Real, Madrid and Toledo");
});

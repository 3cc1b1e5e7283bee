import { expect, it } from "vitest";
import type { RulesetInfo } from "../protocol";
import { blankForm, blankSeat, fitTo, newSeats, setupOf } from "./form";
import { readGameFile } from "./gameFile";

it("drops what another ruleset does not offer", () => {
  const seats = ["medic", "nurse", "sailor"].map((role) => ({ ...blankSeat(), role }));
  const form = { ...blankForm(), seats, options: ["kept", "gone"], settings: { cubes: 20, gone: 1 } };
  const rules = { id: "other", players: [2, 2], roles: ["nurse"], options: ["kept"], settings: ["cubes"] };
  expect(setupOf(fitTo(form, rules as RulesetInfo))).toMatchObject({
    rules: "other",
    roles: ["random", "nurse"],
    options: ["kept"],
    settings: { cubes: 20 },
  });
});

it("keeps every digit of a seed, and leaves out emptied numbers", () => {
  const setup = setupOf({ ...blankForm(), seed: " 18446744073709551615 ", settings: { cubes: null } });
  expect([setup?.seed, setup?.settings]).toEqual(["18446744073709551615", {}]);
});

it("seats people, friends and bots", () => {
  const seats = (["you", "open", "quick"] as const).map((player) => ({ ...blankSeat(), name: " Ana ", player }));
  expect(newSeats(seats)).toEqual([
    { name: "Ana", holder: "you" },
    { holder: "open" },
    { name: "Ana", holder: "bot", bot: "quick" },
  ]);
});

it("reads UTF-16, and refuses empty and huge files", async () => {
  expect(await readGameFile(new File([new Uint8Array([255, 254, 227, 0])], "a"))).toBe("ã");
  await expect(readGameFile(new File(["\n"], "a"))).rejects.toThrow("a is empty");
  await expect(readGameFile(new File([new Uint8Array(2 ** 20 + 1)], "a"))).rejects.toThrow("over 1 MB");
});

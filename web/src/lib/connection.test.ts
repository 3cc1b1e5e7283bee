import { afterEach, expect, test, vi } from "vitest";
import { Connection } from "./connection.svelte";

vi.mock("./router.svelte", () => ({}));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a line too slow for the first attempt gets through in the end", () => {
  class SlowSocket {
    onmessage: ((event: { data: string }) => void) | null = null;
    constructor() {
      setTimeout(() => this.onmessage?.({ data: JSON.stringify({ type: "state" }) }), 12_000);
    }
    send() {}
    close() {}
  }
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", SlowSocket);
  vi.stubGlobal("location", { origin: "http://localhost" });
  vi.stubGlobal("addEventListener", () => {});

  const connection = new Connection("table");
  connection.open();
  vi.advanceTimersByTime(25_000);
  expect(connection.online).toBe(true);
});

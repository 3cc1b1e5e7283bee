/** What this browser remembers. A browser that forbids storage simply forgets. */

export function recall<T extends object>(key: string, fallback: T): T {
  try {
    return { ...fallback, ...JSON.parse(localStorage.getItem(`fourcures.${key}`) ?? "{}") };
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`fourcures.${key}`, JSON.stringify(value));
  } catch {
    // Nothing depends on it.
  }
}

const LARGEST_BYTES = 2 ** 20;

/** A save's or position's text. The server reads it; this only spares sending a film by mistake. */
export async function readGameFile(file: File): Promise<string> {
  if (file.size > LARGEST_BYTES) throw new Error(`${file.name} is over 1 MB, so it is not a save or a position.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may write UTF-16, and say so in the first two bytes.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text;
}

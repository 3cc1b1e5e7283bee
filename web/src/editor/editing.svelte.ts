import { ApiError, messageOf, post } from "../lib/api";
import { catalog, ruleset, useCatalog } from "../lib/catalog.svelte";
import { t } from "../lib/language";
import { recall, remember } from "../lib/storage";
import type { Pieces } from "../map";
import { findCity } from "../map/boards";
import { boardOf } from "../map/drawn";
import type { Advice, AdvisedPlan, BoardInfo, GameSource, Preview } from "../protocol";
import { toast } from "../ui/toast.svelte";
import { blankDraft, draftOf, toPosition, type Draft } from "./draft";
import { kindsOf, placedIn, tallyOf, type Kind } from "./pieces";
import { cubeTool, type Tool } from "./tools";

const UNDO_STEPS = 200;
const QUIET_MILLIS = 200;
const RETRY_MILLIS = 1500;

const preview = (source: GameSource) => post<Preview>("/preview", source);
const deal = ({ rules, packs, options }: Partial<Draft>) =>
  preview({ setup: { rules, packs, options, players: 2, seed: 1 } });
const isRefusal = (error: unknown) => error instanceof ApiError && error.code === "invalid";
const rulesOf = ({ rules, packs, options }: Pick<Draft, "rules" | "packs" | "options">) =>
  JSON.stringify([rules, packs, options.toSorted()]);

/** Turns the page to a game's own catalog, and gives its board. */
function adopt({ view, catalog: own }: Preview): BoardInfo {
  useCatalog("/editor", own);
  return catalog().boards[ruleset(view.rules).board];
}

/** The draft, its history, and what the server says of it. */
export class Editing {
  draft: Draft;
  /** A new game of the draft's ruleset, which shows what kinds of piece it has. */
  dealt: Preview;
  /** The latest draft that the rules accepted. */
  accepted = $state.raw<Preview | null>(null);
  problem = $state<string | null>(null);
  /** The latest check got no verdict, and is being tried again. */
  unreachable = $state(false);
  tool = $state.raw<Tool>(cubeTool());
  /** `plans` is null while the advisor thinks. */
  advice = $state.raw<{ plans: AdvisedPlan[] | null; problem?: string } | null>(null);
  #history = $state.raw<Draft[]>([]);
  /** The latest game that was dealt without options. */
  #plain: Preview;
  #closed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(draft: Draft, dealt: Preview) {
    this.draft = $state.raw(draft);
    this.dealt = $state.raw(dealt);
    this.#plain = dealt;
    void this.#check();
  }

  /** Takes up the draft that this browser left, if any. */
  static async open(): Promise<Editing> {
    const kept = recall<Partial<Draft>>("editor", {});
    // The server may no longer know the rules that it was entered under.
    const known = await deal({ rules: kept.rules, packs: kept.packs }).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
    });
    const dealt = known ?? (await deal({}));
    return new Editing({ ...blankDraft(dealt, adopt(dealt)), ...(known && kept) }, dealt);
  }

  get ruleset() {
    return ruleset(this.draft.rules);
  }

  get board() {
    return boardOf(this.ruleset.board);
  }

  get position() {
    const preset = this.dealt.status.pieces.map(({ piece }) => piece);
    return toPosition(this.draft, this.ruleset.events, preset);
  }

  get pieces(): Pieces {
    const { draft, board } = this;
    return { ...draft, placed: placedIn(draft, kindsOf(catalog().pieces), (city) => findCity(board, city)?.color) };
  }

  get colors(): string[] {
    return this.dealt.status.colors;
  }

  diseaseName(color: string): string {
    return this.dealt.status.diseases[color] ?? t("map-color", { color });
  }

  /** A role's kinds of piece, or everyone's. One that has been entered stays when its option is switched off. */
  kindsKeptBy(role: string | null): Kind[] {
    const inForce = (kind: Kind) =>
      this.dealt.status.piece_keys.includes(kind.key) || Object.keys(tallyOf(this.draft, kind)).length > 0;
    return kindsOf(catalog().pieces).filter((kind) => kind.role === role && (role || inForce(kind)));
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  change(edit: (draft: Draft) => unknown): void {
    const draft = structuredClone(this.draft);
    edit(draft);
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) this.#replace(draft);
  }

  undo(): void {
    const earlier = this.#history.at(-1);
    this.#history = this.#history.slice(0, -1);
    if (earlier) this.#show(earlier);
  }

  async startOver(rules: string, packs?: unknown[]): Promise<void> {
    // Clearing waits for no server, or it would wipe what is placed meanwhile.
    if (rulesOf({ rules, packs: packs ?? [], options: [] }) !== rulesOf(this.#plain.view)) {
      this.#plain = await deal({ rules, packs });
    }
    this.#replace(blankDraft(this.#plain, adopt(this.#plain)));
  }

  async load(file: string): Promise<void> {
    const opened = await preview({ file });
    const { view } = opened;
    if (view.players.some((player) => !player.hand)) throw new Error(t("editor-closed-hands"));
    const draft = draftOf(opened, adopt(opened));
    // Nobody knows which events were dealt at random into the deck, but its size depends on them.
    const spare = ruleset(view.rules).events.filter((event) => !view.events.includes(event));
    draft.undrawn.push(...spare.slice(0, view.player_deck.unseen_events));
    this.#replace(draft);
    if (view.phase !== "actions") toast(t("editor-mid-turn"));
    else if (view.player_deck.unseen_events) toast(t("editor-secret-events"));
  }

  async advise(): Promise<void> {
    const waiting = { plans: null };
    this.advice = waiting;
    const answer = await post<Advice>("/advice", { position: this.position }).then(
      ({ plans }) => ({ plans }),
      (error: unknown) => ({ plans: [], problem: messageOf(error) }),
    );
    if (this.advice === waiting) this.advice = answer;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #replace(draft: Draft): void {
    this.#history = [...this.#history.slice(1 - UNDO_STEPS), this.draft];
    this.#show(draft);
  }

  #show(draft: Draft): void {
    // The tool may point at a seat, a layer or a kind of piece that is gone.
    const shape = ({ rules, options, players, layers }: Draft) =>
      String([rules, options, players.length, layers.length]);
    if (shape(draft) !== shape(this.draft)) this.tool = cubeTool();
    this.draft = draft;
    this.advice = null;
    remember("editor", draft);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), this.#dealtFits ? QUIET_MILLIS : 0);
  }

  get #dealtFits(): boolean {
    return rulesOf(this.dealt.view) === rulesOf(this.draft);
  }

  async #check(): Promise<void> {
    const { draft } = this;
    try {
      const dealt = this.#dealtFits ? this.dealt : await deal(draft);
      if (draft !== this.draft) return;
      if (dealt !== this.dealt) adopt(dealt);
      this.dealt = dealt;
      if (!dealt.view.options.length) this.#plain = dealt;
      const accepted = await preview({ position: this.position });
      if (draft === this.draft) [this.accepted, this.problem, this.unreachable] = [accepted, null, false];
    } catch (error) {
      if (draft !== this.draft || this.#closed) return;
      // Only a refusal speaks of the position. A lost connection or a busy server will pass.
      const refused = isRefusal(error);
      [this.problem, this.unreachable] = [refused ? messageOf(error) : null, !refused];
      if (!refused) this.#timer = setTimeout(() => this.#check(), RETRY_MILLIS);
    }
  }
}

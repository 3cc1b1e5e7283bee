/** Zoom and pan: a point of the board is drawn at (x, y) + k × the point. */
import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent } from "d3-zoom";
import { cubicOut } from "svelte/easing";
import { prefersReducedMotion, Tween } from "svelte/motion";
import type { Point } from "./boards";

interface Size {
  width: number;
  height: number;
}

/** Below this scale names are too small to read, so a small screen starts closer in. */
const SMALLEST_READABLE = 0.6;
const CLOSE = 0.85;
const CLOSEST = 3;
export const ZOOM_STEP = 1.5;
const GLIDE_MILLIS = 280;
/** A point nearer than this to an edge, in pixels, counts as out of view. */
const MARGIN = 44;

export class Camera {
  #shown = new Tween({ x: 0, y: 0, k: 1 }, { easing: cubicOut });
  #behavior = zoom<HTMLElement, unknown>().clickDistance(6);
  #element: HTMLElement | undefined;
  #frame: Size = { width: 0, height: 0 };
  #whole = $state(1);
  #millis = 0;

  get view() {
    return this.#shown.current;
  }

  get showsAll(): boolean {
    return this.#shown.target.k < this.#whole * 1.01;
  }

  attach = (element: HTMLElement) => {
    this.#element = element;
    this.#behavior.on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      void this.#shown.set({ x, y, k }, { duration: prefersReducedMotion.current ? 0 : this.#millis });
    });
    // Two quick clicks on a city are two moves, not a zoom.
    select(element).call(this.#behavior).on("dblclick.zoom", null);
    return () => void select(element).on(".zoom", null);
  };

  /** Fits a board into a frame. A zoom that the player chose survives a change of size. */
  fit(board: Size, frame: Size, focus: Point | undefined, fresh: boolean): void {
    const { k } = this.#shown.target;
    const centre = this.#centre();
    const showedAll = this.showsAll;
    const wasReadable = this.#whole >= SMALLEST_READABLE;
    this.#frame = frame;
    this.#whole = Math.min(frame.width / board.width, frame.height / board.height);
    this.#behavior
      .extent([
        [0, 0],
        [frame.width, frame.height],
      ])
      .translateExtent([
        [0, 0],
        [board.width, board.height],
      ])
      .scaleExtent([this.#whole, Math.max(CLOSEST, this.#whole)]);
    if (this.#whole < SMALLEST_READABLE && (fresh || (showedAll && wasReadable))) {
      const filling = Math.max(frame.width / board.width, frame.height / board.height);
      this.#look(focus ?? { x: board.width / 2, y: board.height / 2 }, Math.max(CLOSE, Math.min(1, filling)), 0);
    } else {
      this.#look(centre, fresh || showedAll ? this.#whole : k, 0);
    }
  }

  zoomBy(factor: number): void {
    this.#look(this.#centre(), this.#shown.target.k * factor);
  }

  showAll(): void {
    this.#look(this.#centre(), this.#whole);
  }

  panBy(dx: number, dy: number): void {
    const { k } = this.#shown.target;
    const { x, y } = this.#centre();
    this.#look({ x: x + dx / k, y: y + dy / k }, k);
  }

  /** Brings a point to the middle, unless it is in view already. */
  reveal(point: Point): void {
    if (!this.showsAll && !this.#shows(point)) this.#look(point, this.#shown.target.k);
  }

  /** Brings all the points into view, zooming out if need be, and returns a way back to this zoom. */
  revealTogether(points: Point[]): (centre: Point | undefined) => void {
    const { k } = this.#shown.target;
    if (this.showsAll || points.every((point) => this.#shows(point))) return () => {};
    const [left, right] = [Math.min, Math.max].map((most) => most(...points.map(({ x }) => x)));
    const [top, bottom] = [Math.min, Math.max].map((most) => most(...points.map(({ y }) => y)));
    const { width, height } = this.#frame;
    const fitting = Math.min(k, (width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
    this.#look({ x: (left + right) / 2, y: (top + bottom) / 2 }, fitting);
    return (centre) => this.#look(centre ?? this.#centre(), k);
  }

  #shows(point: Point): boolean {
    const { x, y, k } = this.#shown.target;
    const within = (at: number, size: number) => at > MARGIN && at < size - MARGIN;
    return within(x + point.x * k, this.#frame.width) && within(y + point.y * k, this.#frame.height);
  }

  #centre(): Point {
    const { x, y, k } = this.#shown.target;
    return { x: (this.#frame.width / 2 - x) / k, y: (this.#frame.height / 2 - y) / k };
  }

  #look(centre: Point, scale: number, millis = GLIDE_MILLIS): void {
    if (!this.#element || !this.#frame.width) return;
    const [least, most] = this.#behavior.scaleExtent();
    const { width, height } = this.#frame;
    const wanted = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(Math.min(most, Math.max(least, scale)))
      .translate(-centre.x, -centre.y);
    const allowed = this.#behavior.constrain()(
      wanted,
      [
        [0, 0],
        [width, height],
      ],
      this.#behavior.translateExtent(),
    );
    this.#millis = millis;
    select(this.#element).call(this.#behavior.transform, allowed);
    this.#millis = 0;
  }
}

/* exported BoardView */
/* global darkTheme, make, pictureUrl */

/** @type {Record<string, {name: string, axis: "x" | "y", sign: number}>} */
const ARROWS = {
  ArrowLeft: { name: "left", axis: "x", sign: -1 },
  ArrowRight: { name: "right", axis: "x", sign: 1 },
  ArrowUp: { name: "up", axis: "y", sign: -1 },
  ArrowDown: { name: "down", axis: "y", sign: 1 },
};

/** In cells. A tap may shift a piece by less. */
const LEAST_SHIFT = 0.2;

/**
 * Shows a state, and turns drags, taps and keys into the moves that its world offers.
 * @template State
 */
class BoardView {
  /**
   * @param {World<State>} world
   * @param {BoardOptions<State>} options
   */
  constructor(world, options) {
    this.world = world;
    this.options = options;
    this.boards = world.data.boards;
    this.state = world.start;
    this.isFrozen = false;

    /** @type {number[]} The shape in each slot. */
    this.shapes = [];
    /** @type {Map<number, HTMLImageElement>} By slot. */
    this.images = new Map();
    /** The slot that has the keyboard, or -1. */
    this.focused = -1;
    this.focusedSince = 0;
    /** @type {{slot: number, axis: "x" | "y", cells: number, wasMoved: boolean, since: number} | null} */
    this.held = null;
    /** @type {{x: number, y: number} | null} Where the pointer took hold. */
    this.grip = null;

    const { columns, rows, margin } = this.boards;
    this.ground = make("img", { alt: "", draggable: false });
    this.marks = make("div");
    this.element = make("div", { className: "sc-board", tabIndex: 0 }, this.ground, this.marks);
    this.element.setAttribute("role", "application");
    this.element.setAttribute("aria-label", options.label);
    this.element.style.setProperty("--columns", String(columns + 2 * margin));
    this.element.style.setProperty("--rows", String(rows + 2 * margin));

    this.element.addEventListener("pointerdown", (event) => this.onPointerDown(event));
    this.element.addEventListener("pointermove", (event) => this.onPointerMove(event));
    this.element.addEventListener("pointerup", () => this.grip && this.release());
    this.element.addEventListener("pointercancel", () => this.show(this.state));
    this.element.addEventListener("keydown", (event) => this.onKey(event) && event.preventDefault());
    darkTheme.addEventListener("change", () => this.show(this.state));
  }

  /** What stands in a slot, or null. @param {number} slot */
  at(slot, shapes = this.shapes) {
    if (!(shapes[slot] >= 0)) return null;

    const [sprite, x, y] = this.boards.shapes[shapes[slot]];
    return { ...this.boards.sprites[sprite], sprite, x, y, slot };
  }

  /** All that is not ground, from back to front. */
  all(shapes = this.shapes) {
    return shapes.slice(this.boards.groundSlots).flatMap((_, i) => this.at(this.boards.groundSlots + i, shapes) ?? []);
  }

  /**
   * @param {HTMLElement} element
   * @param {{x: number, y: number, width: number, height: number}} box
   */
  place(element, box, padding = this.boards.margin) {
    const start = this.boards.margin - padding;
    element.style.setProperty("--x", String(box.x + start));
    element.style.setProperty("--y", String(box.y + start));
    element.style.setProperty("--width", String(box.width + 2 * padding));
    element.style.setProperty("--height", String(box.height + 2 * padding));
  }

  /** @param {State} state */
  show(state) {
    const before = this.all();
    const old = this.images;
    const followed = old.get(this.focused);
    this.state = state;
    this.shapes = this.world.board(state);
    this.images = new Map();
    this.held = null;
    this.grip = null;

    // Like pieces may change their slots. So those that stay keep their images, and the one that is left slides.
    const now = this.all();
    for (const mustStay of [true, false]) {
      for (const shape of now.filter(({ slot }) => !this.images.has(slot))) {
        const fits = mustStay
          ? before.find((other) => other.sprite === shape.sprite && other.x === shape.x && other.y === shape.y)
          : before.find((other) => other.role === "piece" && other.name === shape.name && old.has(other.slot));
        const image = fits && old.get(fits.slot);
        if (image && (mustStay || shape.role === "piece")) {
          this.images.set(shape.slot, image);
          old.delete(fits.slot);
        }
      }
    }
    old.forEach((image) => image.remove());

    for (const shape of now) {
      const image = this.images.get(shape.slot) ?? make("img", { draggable: false });
      if (image === followed && shape.role === "piece") this.focused = shape.slot;

      const url = pictureUrl(shape.picture);
      if (image.src !== url) image.src = url;
      image.alt = shape.name ? `${shape.name} (${Math.floor(shape.y) + 1}, ${Math.floor(shape.x) + 1})` : "";
      image.className = `sc-${shape.role}`;
      image.style.zIndex = String(shape.slot);
      this.place(image, shape);
      this.images.set(shape.slot, image);
      if (!image.parentNode) this.element.append(image);
    }

    const ground = pictureUrl(this.boards.ground);
    if (this.ground.src !== ground) this.ground.src = ground;
    this.marks.replaceChildren();
    this.focus(this.focused, this.focusedSince);
  }

  /** @param {number} slot */
  focus(slot, since = performance.now()) {
    this.focused = slot;
    this.focusedSince = since;
    this.marks.querySelector(".sc-focus")?.remove();
    this.mark(this.at(slot), "sc-focus");
  }

  /**
   * @param {{x: number, y: number, width: number, height: number} | null | undefined} box
   * @param {string} className
   */
  mark(box, className) {
    if (!box) return;

    const frame = make("div", { className: `sc-mark ${className}` });
    this.place(frame, box, 0);
    this.marks.append(frame);
  }

  /**
   * Outlines where a move takes its piece, or its field, until the next state is shown.
   * @param {Offer<State>} offer
   * @param {boolean} isStrong
   */
  point(offer, isStrong) {
    const next = this.world.board(offer.to);
    const moved = this.all(next).find((shape) => shape.role === "piece" && !this.shapes.includes(next[shape.slot]));
    this.mark(moved ?? this.at(offer.move.slot), isStrong ? "sc-hint" : "sc-tried");
  }

  /** @param {Offer<State> | undefined} offer */
  play(offer, began = performance.now()) {
    if (offer && !this.isFrozen) this.options.onMove(offer, began, performance.now());
    return offer !== undefined;
  }

  offers() {
    return this.world.offers(this.state);
  }

  // Dragging

  /** @param {number} slot */
  dragsOf(slot) {
    return this.offers().filter(({ move }) => move.slot === slot && move.axis);
  }

  /** @param {number} slot */
  takeHold(slot) {
    this.held = { slot, axis: "x", cells: 0, wasMoved: false, since: performance.now() };
  }

  /**
   * @param {"x" | "y"} axis
   * @param {number} cells
   */
  holdAt(axis, cells) {
    const shape = this.held && this.at(this.held.slot);
    const image = shape && this.images.get(shape.slot);
    if (!this.held || !shape || !image) return;

    const drags = this.dragsOf(shape.slot).filter(({ move }) => move.axis === axis);
    const least = Math.min(0, ...drags.map(({ move }) => move.low ?? 0));
    const most = Math.max(0, ...drags.map(({ move }) => move.high ?? 0));
    this.held.axis = axis;
    this.held.cells = Math.max(least, Math.min(most, cells));
    this.held.wasMoved ||= Math.abs(this.held.cells) >= LEAST_SHIFT;

    image.classList.add("sc-held");
    this.place(image, { ...shape, [axis]: shape[axis] + this.held.cells });
  }

  offerIfReleased() {
    if (!this.held) return undefined;

    const { slot, axis } = this.held;
    const cells = Math.sign(this.held.cells) * Math.round(Math.abs(this.held.cells));
    return this.dragsOf(slot).find(
      ({ move }) => move.axis === axis && (move.low ?? 0) <= cells && cells <= (move.high ?? 0),
    );
  }

  putBack() {
    if (this.held?.wasMoved) this.options.onPutBack?.();
    this.show(this.state);
  }

  release() {
    if (!this.held) return;

    if (!this.play(this.offerIfReleased(), this.held.since)) this.putBack();
    else if (this.held) this.show(this.state);
  }

  // The pointer

  /** In cells. @param {PointerEvent} event */
  spotOf(event) {
    const box = this.element.getBoundingClientRect();
    const { columns, margin } = this.boards;
    const cell = box.width / (columns + 2 * margin);
    return { x: (event.clientX - box.left) / cell - margin, y: (event.clientY - box.top) / cell - margin };
  }

  /** @param {PointerEvent} event */
  onPointerDown(event) {
    if (event.button !== 0 || !event.isPrimary) return;

    this.release();
    if (this.isFrozen) return;

    const spot = this.spotOf(event);
    const shape = this.all()
      .filter(({ role }) => role !== "other")
      .filter(({ x, y, width, height }) => spot.x >= x && spot.x < x + width && spot.y >= y && spot.y < y + height)
      .pop();

    if (shape?.role === "field") {
      this.focus(shape.slot);
      this.type(undefined);
    } else if (this.world.data.walks && !shape?.isHero) {
      this.walkTo(Math.floor(spot.x), Math.floor(spot.y));
    } else if (shape) {
      this.focus(-1);
      this.takeHold(shape.slot);
      this.grip = spot;
      this.element.setPointerCapture(event.pointerId);
    }
  }

  /** A piece that has one axis follows the pointer along that. @param {PointerEvent} event */
  onPointerMove(event) {
    if (!this.held || !this.grip || !event.isPrimary) return;

    const spot = this.spotOf(event);
    const shift = { x: spot.x - this.grip.x, y: spot.y - this.grip.y };
    const axes = new Set(this.dragsOf(this.held.slot).map(({ move }) => move.axis));
    const isVertical = axes.has("y") && (!axes.has("x") || Math.abs(shift.y) > Math.abs(shift.x));
    this.holdAt(isVertical ? "y" : "x", isVertical ? shift.y : shift.x);
  }

  /**
   * One move that takes the hero to the cell, or else the fewest that take it there and shift nothing else.
   * @param {number} x
   * @param {number} y
   */
  walkTo(x, y) {
    const hero = this.all().find(({ isHero }) => isHero)?.slot ?? -1;
    /** @type {Map<State, Offer<State>[]>} */
    const ways = new Map([[this.state, []]]);

    for (const [state, way] of ways) {
      for (const offer of this.world.offers(state)) {
        const shapes = this.world.board(offer.to);
        const place = this.at(hero, shapes);
        const isWalk = shapes.every((shape, slot) => slot === hero || shape === this.shapes[slot]);

        if (place?.x === x && place.y === y && (isWalk || way.length === 0)) {
          [...way, offer].forEach((step) => this.play(step));
          return;
        }
        if (isWalk && !ways.has(offer.to)) ways.set(offer.to, [...way, offer]);
      }
    }
  }

  // The keyboard

  /** At the field that has the focus. Without a key, it is tapped. @param {string | undefined} key */
  type(key) {
    const offer = this.offers().find(({ move }) => move.slot === this.focused && !move.axis && move.typed === key);
    const began = this.focusedSince;
    this.focusedSince = performance.now();
    return this.focused >= 0 && this.play(offer, began);
  }

  /** Whether the key meant something. @param {KeyboardEvent} event */
  onKey(event) {
    if (this.isFrozen || event.ctrlKey || event.altKey || event.metaKey) return false;

    const name = ARROWS[event.key]?.name ?? event.key;
    if (this.world.data.keys.includes(name)) {
      if (!this.play(this.offers().find(({ move }) => move.key === name))) this.options.onPutBack?.();
      return true;
    }

    return this.all().some(({ role }) => role === "field") ? this.onKeyAtFields(event) : this.onKeyAtPieces(event);
  }

  /** @param {KeyboardEvent} event */
  onKeyAtFields({ key }) {
    const { keypad } = this.world.data;

    if (ARROWS[key]) this.stepFocus(ARROWS[key]);
    else if (key === "Enter" || key === " ") this.type(undefined);
    else if (keypad && (key === "Backspace" || key === "Delete")) this.type(keypad.slice(-1));
    else if (key.length === 1 && keypad.includes(key)) this.type(key);
    else return false;

    return true;
  }

  /** A field in line comes before any to the side. @param {{axis: "x" | "y", sign: number}} arrow */
  stepFocus({ axis, sign }) {
    const from = this.at(this.focused);
    const side = axis === "x" ? "y" : "x";
    const fields = this.all().filter((to) => to.role === "field" && (!from || (to[axis] - from[axis]) * sign > 0));

    /** @param {{x: number, y: number}} to */
    const cost = (to) =>
      from ? Math.abs(to[axis] - from[axis]) + this.boards.columns * Math.abs(to[side] - from[side]) : 0;
    const [nearest] = fields.sort((a, b) => cost(a) - cost(b));
    if (nearest) this.focus(nearest.slot);
  }

  /** @param {KeyboardEvent} event */
  onKeyAtPieces({ key, shiftKey }) {
    const arrow = ARROWS[key];

    if (this.held && key === "Escape") this.putBack();
    else if (this.held && key === "Enter") this.release();
    else if (arrow && this.at(this.focused)) this.push(arrow.axis, arrow.sign * (shiftKey ? Infinity : 1));
    else if (arrow || key.length === 1) return this.focusNextPiece(arrow ? " " : key.toLowerCase());
    else return false;

    return true;
  }

  /** A letter picks the pieces whose name begins with it, and a space those that can move. @param {string} typed */
  focusNextPiece(typed) {
    this.release();

    const pieces = this.all().filter(({ role, name, slot }) =>
      typed === " " ? this.dragsOf(slot).length > 0 : role === "piece" && name?.toLowerCase().startsWith(typed),
    );
    const next = pieces.find(({ slot }) => slot > this.focused) ?? pieces[0];
    if (next) this.focus(next.slot);
    return next !== undefined;
  }

  /**
   * @param {"x" | "y"} axis
   * @param {number} cells
   */
  push(axis, cells) {
    if (!this.held) this.takeHold(this.focused);
    if (!this.held || (this.held.axis !== axis && this.held.cells !== 0)) return;

    this.holdAt(axis, this.held.cells + cells);
    this.marks.querySelector(".sc-focus")?.remove();

    const offer = this.offerIfReleased();
    if (!this.options.isForPlay || (offer && this.world.outcome(offer.to) !== 0)) this.release();
  }
}

/* exported NetworkView */
/* global Painter, SHAPE, darkTheme, make, pictureUrl */

/** Milliseconds of a frame that go to drawing layers. */
const TIME_SLICE = 6;
/** In pixels. */
const PICKING_REACH = 18;
const LONGEST_TAP = 5;
const KEY_STEP = 60;

/**
 * Pans, zooms and picks. The layers are drawn aside, a slice of time in each frame. Until they are done, earlier
 * pictures are shifted and scaled in their place, so a frame takes the same time at any size of network.
 */
class NetworkView {
  /**
   * @param {NetworkData} data
   * @param {string} label
   * @param {(state: number) => void} onPick
   */
  constructor(data, label, onPick) {
    this.data = data;
    this.onPick = onPick;
    this.side = 0;
    this.state = 0;
    /** @type {number[]} */
    this.pinned = [];
    /** @type {{route: number[], others: number[]}} The two ends of each move. */
    this.moves = { route: [], others: [] };
    /** @type {Camera} Its scale is 0 until the canvas has a size. */
    this.camera = { x: 0, y: 0, scale: 0 };
    /** @type {{canvas: HTMLCanvasElement, camera: Camera}[]} One of the whole network, and the latest. */
    this.pictures = [];
    /** @type {Generator<void> | null} */
    this.work = null;
    /** @type {Map<number, {x: number, y: number}>} */
    this.pointers = new Map();
    this.dragged = 0;
    this.frame = 0;
    this.areas = make("img", { onload: () => this.reset() });

    for (const { points } of data.sides.flatMap(({ layers }) => layers)) {
      for (let i = 2; i < points.length; i++) points[i] += points[i - 2];
    }

    this.canvas = make("canvas", { tabIndex: 0 });
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute("aria-label", label);
    this.canvas.onpointerdown = (event) => this.onPointerDown(event);
    this.canvas.onpointermove = (event) => this.onPointerMove(event);
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => this.onPointerUp(event);
    this.canvas.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    this.canvas.addEventListener("keydown", (event) => this.onKey(event));

    new ResizeObserver(() => this.reset()).observe(this.canvas);
    darkTheme.addEventListener("change", () => this.loadAreas());
    this.loadAreas();
  }

  loadAreas() {
    if (this.data.areas) this.areas.src = pictureUrl(this.data.areas);
    this.reset();
  }

  /** Forgets the pictures. */
  reset() {
    const { canvas } = this;
    if (canvas.clientWidth === 0) return;

    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    this.pictures = [];
    this.work = null;
    this.look(this.camera.scale ? this.camera : this.fitting(this.data.opening));
  }

  /** @param {Bounds} bounds */
  fitting([left, top, right, bottom] = this.data.bounds) {
    const forAxis = this.data.axis ? 38 : 0;
    const width = this.canvas.clientWidth - 50;
    const height = this.canvas.clientHeight - 50 - forAxis;
    const scale = Math.min(width / (right - left), Math.max(height, 1) / (bottom - top));
    return { x: (left + right) / 2, y: (top + bottom) / 2 + forAxis / 2 / scale, scale };
  }

  /** @param {Camera} camera */
  look(camera) {
    // The picture of the whole is finished first, since it fills whatever a drag uncovers.
    if (this.pictures.length > 0) this.work = null;
    this.camera = camera;
    this.redraw();
  }

  /** Pixels from the middle, as in all that follow. @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    const { x, y, scale } = this.camera;
    this.look({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  /** @param {number} factor */
  zoom(factor, pivot = { x: 0, y: 0 }) {
    const { x, y, scale: old } = this.camera;
    const whole = this.fitting().scale;
    const scale = Math.max(whole / 2, Math.min(Math.max(this.data.closestScale, whole), old * factor));
    this.look({ x: x + pivot.x / old - pivot.x / scale, y: y + pivot.y / old - pivot.y / scale, scale });
  }

  /** @param {number} state */
  spotOf(state) {
    const { x, y, scale } = this.camera;
    return { x: (this.data.xs[state] - x) * scale, y: (this.data.ys[state] - y) * scale };
  }

  /** Rings a state, and brings it into sight. @param {number} state */
  select(state) {
    const { x, y } = this.spotOf(state);
    const { clientWidth, clientHeight } = this.canvas;
    this.state = state;
    if (clientWidth > 0 && (Math.abs(x) > clientWidth / 2 || Math.abs(y) > clientHeight / 2)) this.pan(-x, -y);
    this.redraw();
  }

  /** @type {(spot: {x: number, y: number}, reach: number) => void} */
  pick(spot, reach) {
    let best = -1;
    this.data.shown.forEach((isShown, state) => {
      const { x, y } = this.spotOf(state);
      const distance = Math.hypot(x - spot.x, y - spot.y);
      if (isShown && distance < reach) [best, reach] = [state, distance];
    });
    if (best >= 0) this.onPick(best);
  }

  // Drawing

  /** @type {(camera: Camera, place: number) => Generator<void>} */
  *drawPicture(camera, place) {
    // A canvas in memory draws at once when it is read, so that the clock sees the work.
    const canvas = make("canvas", { width: this.canvas.width, height: this.canvas.height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    const painter = new Painter(pen, this.data, camera);
    const { areas, grainsPerPixel, sides } = this.data;

    const zoom = grainsPerPixel * camera.scale;
    if (areas) pen.drawImage(this.areas, painter.left, painter.top, areas.width * zoom, areas.height * zoom);

    for (const layer of sides[this.side].layers) {
      for (const paths = painter.layer(layer); !paths.next().done; ) {
        if (layer.points.length > 200) pen.getImageData(0, 0, 1, 1);
        yield;
      }
    }
    this.pictures[place] = { canvas, camera };
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (this.canvas.clientWidth === 0 || this.camera.scale === 0) return;

      this.advance();
      this.compose();
    });
  }

  advance() {
    const isDone = () => JSON.stringify(this.pictures.at(-1)?.camera) === JSON.stringify(this.camera);
    const slice = this.pictures.length === 0 ? 8 * TIME_SLICE : TIME_SLICE;

    for (const end = performance.now() + slice; (this.work || !isDone()) && performance.now() < end; ) {
      this.work ??= this.pictures.length ? this.drawPicture(this.camera, 1) : this.drawPicture(this.fitting(), 0);
      if (this.work.next().done) this.work = null;
    }

    this.canvas.setAttribute("aria-busy", String(!isDone()));
    if (!isDone()) this.redraw();
  }

  compose() {
    const { data, moves } = this;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    const painter = new Painter(pen, data, this.camera);

    for (const { canvas, camera } of this.pictures) {
      const width = (painter.width * painter.scale) / camera.scale;
      const height = (painter.height * painter.scale) / camera.scale;
      const x = painter.left + camera.x * painter.scale;
      const y = painter.top + camera.y * painter.scale;
      pen.drawImage(canvas, x - width / 2, y - height / 2, width, height);
    }

    // All else recedes behind a route that is picked.
    if (moves.route.length > 0) {
      pen.globalAlpha = 0.45;
      pen.fillRect(0, 0, painter.width, painter.height);
      painter.draw(SHAPE.lines, data.route, 0.6 * data.stroke, moves.others);
      pen.globalAlpha = 1;
      painter.draw(SHAPE.arrow, data.route, 1.8 * data.stroke, moves.route);
    }

    painter.draw(SHAPE.ring, data.muted, 5 * data.stroke, this.pinned);
    painter.labels();
    painter.draw(SHAPE.ring, data.ink, 9.5 * data.stroke, [this.state]);
    painter.draw(SHAPE.ring, data.route, 8 * data.stroke, [this.state]);
    painter.axis();
  }

  // Input

  /** @param {MouseEvent} event */
  spotUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  /** @param {PointerEvent} event */
  onPointerDown(event) {
    if (event.button !== 0) return;

    this.dragged = this.pointers.size === 0 ? 0 : Infinity;
    this.pointers.set(event.pointerId, this.spotUnder(event));
    this.canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  onPointerMove(event) {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;

    const to = this.spotUnder(event);
    const other = [...this.pointers.values()].find((spot) => spot !== from);
    this.pointers.set(event.pointerId, to);
    this.dragged += Math.hypot(to.x - from.x, to.y - from.y);
    this.pan((to.x - from.x) / this.pointers.size, (to.y - from.y) / this.pointers.size);

    if (other) {
      const [before, now] = [from, to].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
      this.zoom(now / before, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    }
  }

  /** @param {PointerEvent} event */
  onPointerUp(event) {
    const isTap = this.pointers.delete(event.pointerId) && event.type === "pointerup" && this.dragged < LONGEST_TAP;
    if (isTap) this.pick(this.spotUnder(event), PICKING_REACH);
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    event.preventDefault();
    this.zoom(Math.exp(-pixels / 400), this.spotUnder(event));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.pan(KEY_STEP, 0),
      ArrowRight: () => this.pan(-KEY_STEP, 0),
      ArrowUp: () => this.pan(0, KEY_STEP),
      ArrowDown: () => this.pan(0, -KEY_STEP),
      "+": () => this.zoom(1.5),
      "=": () => this.zoom(1.5),
      "-": () => this.zoom(1 / 1.5),
      0: () => this.look(this.fitting()),
      Enter: () => this.pick({ x: 0, y: 0 }, Infinity),
    };
    if (!actions[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;

    event.preventDefault();
    actions[event.key]();
  }
}

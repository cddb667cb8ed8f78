/* exported Painter, SHAPE, shade */
/* global darkTheme */

/** As in src/render/trace.h. From `lines` on, a shape takes two points. */
const SHAPE = {
  disc: 0, square: 1, triangle: 2, diamond: 3, cross: 4, ring: 5,
  discs: 6, squares: 7, lines: 8, band: 9, head: 10, closeHead: 11, arrow: 12,
};

/** A longer path is slow, since its parts are intersected with each other. */
const SHAPES_IN_PATH = 64;

/** @param {Shades} shades */
function shade(shades) {
  return shades[Number(darkTheme.matches)];
}

/** Draws a network's shapes on a canvas, as one camera sees them. */
class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {NetworkData} data
   * @param {Camera} camera
   */
  constructor(pen, data, camera) {
    this.pen = pen;
    this.data = data;
    this.scale = camera.scale;
    this.width = pen.canvas.width / devicePixelRatio;
    this.height = pen.canvas.height / devicePixelRatio;
    this.left = this.width / 2 - camera.x * camera.scale;
    this.top = this.height / 2 - camera.y * camera.scale;

    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.fillStyle = shade(data.paper);
    pen.fillRect(0, 0, this.width, this.height);
    pen.lineJoin = "round";
    pen.font = `${10 * data.stroke}px system-ui, sans-serif`;
    pen.textAlign = "center";
  }

  /** @param {number} point */
  x(point) {
    return this.left + this.data.xs[point] * this.scale;
  }

  /** @param {number} point */
  y(point) {
    return this.top + this.data.ys[point] * this.scale;
  }

  /** Pauses after each path. @param {Layer} layer */
  *layer({ shape, color, far, near, points }) {
    const { farScale, nearScale, headScale } = this.data;
    const size = far + (near - far) * Math.max(0, Math.min(1, (this.scale - farScale) / (nearScale - farScale)));
    const stride = shape >= SHAPE.lines ? 2 : 1;
    const reach = size + 20;
    if (shape === SHAPE.closeHead && this.scale < headScale) return;

    for (let i = 0; i < points.length; ) {
      this.pen.beginPath();
      for (let count = 0; i < points.length && count < SHAPES_IN_PATH; i += stride) {
        const x = this.x(points[i]);
        const y = this.y(points[i]);
        const toX = this.x(points[i + stride - 1]);
        const toY = this.y(points[i + stride - 1]);
        if (Math.max(x, toX) < -reach || Math.min(x, toX) > this.width + reach) continue;
        if (Math.max(y, toY) < -reach || Math.min(y, toY) > this.height + reach) continue;

        if (stride === 1) this.traceDot(shape, x, y, size);
        else this.traceLink(shape, x, y, toX - x, toY - y, size);
        count++;
      }
      this.paint(shape, shade(color), size);
      yield;
    }
  }

  /** @type {(shape: number, color: Shades, size: number, points: number[]) => void} */
  draw(shape, color, size, points) {
    Array.from(this.layer({ shape, color, far: size, near: size, points }));
  }

  /** @type {(x: number, y: number, radius: number, corners: number, angle?: number) => void} */
  tracePolygon(x, y, radius, corners, angle = 0) {
    this.pen.moveTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    for (let i = 1; i <= corners; i++) {
      const corner = angle + (2 * Math.PI * i) / corners;
      this.pen.lineTo(x + radius * Math.cos(corner), y + radius * Math.sin(corner));
    }
  }

  /** @type {(shape: number, x: number, y: number, radius: number) => void} */
  traceDot(shape, x, y, radius) {
    if (shape === SHAPE.square || shape === SHAPE.squares) {
      this.pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    } else if (shape === SHAPE.triangle || shape === SHAPE.diamond) {
      this.tracePolygon(x, y, radius, shape === SHAPE.triangle ? 3 : 4);
    } else if (shape === SHAPE.cross) {
      this.traceLink(SHAPE.lines, x - radius, y - radius, 2 * radius, 2 * radius, 0);
      this.traceLink(SHAPE.lines, x - radius, y + radius, 2 * radius, -2 * radius, 0);
    } else {
      this.pen.moveTo(x + radius, y);
      this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    }
  }

  /** @type {(shape: number, x: number, y: number, dx: number, dy: number, size: number) => void} */
  traceLink(shape, x, y, dx, dy, size) {
    const { pen } = this;
    if (shape <= SHAPE.band) {
      pen.moveTo(x, y);
      pen.lineTo(x + dx, y + dy);
      return;
    }

    const length = Math.hypot(dx, dy);
    if (shape === SHAPE.arrow) {
      const bend = Math.min(0.24, (12 * this.data.stroke) / length);
      pen.moveTo(x, y);
      pen.quadraticCurveTo(x + dx / 2 - dy * bend, y + dy / 2 + dx * bend, x + dx, y + dy);
      if (length > 10 * this.data.stroke) {
        this.tracePolygon(x + (dx - dy * bend) / 2, y + (dy + dx * bend) / 2, size, 3, Math.atan2(dy, dx));
      }
    } else if (length >= 1.6 * size) {
      const [alongX, alongY] = [(dx * size) / 2 / length, (dy * size) / 2 / length];
      pen.moveTo(x + dx / 2 + alongX, y + dy / 2 + alongY);
      pen.lineTo(x + dx / 2 - alongX - alongY, y + dy / 2 - alongY + alongX);
      pen.lineTo(x + dx / 2 - alongX + alongY, y + dy / 2 - alongY - alongX);
    }
  }

  /** @type {(shape: number, color: string, size: number) => void} */
  paint(shape, color, size) {
    const { pen, data } = this;
    const isOutline = shape === SHAPE.diamond || shape === SHAPE.cross || shape === SHAPE.ring;
    const isLine = shape === SHAPE.lines || shape === SHAPE.band || shape === SHAPE.arrow;
    const width = isOutline ? 1.1 * data.stroke : 0;
    pen.lineCap = shape === SHAPE.lines ? "butt" : "round";

    // A rim of paper sets a mark off from what is under it.
    if (shape <= SHAPE.ring) {
      pen.strokeStyle = shade(data.paper);
      pen.lineWidth = width + Math.min(data.stroke, size / 2);
      pen.stroke();
    }

    pen.fillStyle = pen.strokeStyle = color;
    pen.lineWidth = isLine ? size : width;
    if (isLine || isOutline) pen.stroke();
    else pen.fill();
  }

  /** Each stands above its point, and above those that are in its way. */
  labels() {
    const { pen, data } = this;
    const height = 15 * data.stroke;
    /** @type {{x: number, y: number, width: number}[]} */
    const placed = [];

    for (const { point, text, color } of data.labels) {
      const x = this.x(point);
      const width = pen.measureText(text).width + height / 2;
      if (x < 0 || x > this.width) continue;

      const y = this.y(point) - Math.min(width / 2, 2.5 * height);
      const box = { x: Math.max(width / 2, Math.min(this.width - width / 2, x)), y, width };
      const hits = (/** @type {typeof box} */ other) =>
        Math.abs(other.x - box.x) < (other.width + width) / 2 && Math.abs(other.y - box.y) < height;
      while (placed.some(hits)) box.y -= height / 3;
      placed.push(box);

      pen.beginPath();
      this.traceLink(SHAPE.lines, x, this.y(point), 0, box.y - this.y(point), 0);
      pen.roundRect(box.x - width / 2, box.y - height, width, height, 4);
      this.paint(SHAPE.lines, shade(color), 2);
      this.paint(SHAPE.discs, shade(data.paper), 0);
      pen.fillStyle = shade(color);
      pen.fillText(text, box.x, box.y - 0.27 * height);
    }
  }

  axis() {
    const { pen, data } = this;
    if (!data.axis) return;

    const { title, origin, step, most } = data.axis;
    pen.fillStyle = shade(data.paper);
    pen.fillRect(0, this.height - 38, this.width, 38);
    pen.fillStyle = shade(data.muted);
    pen.fillRect(0, this.height - 38, this.width, 1);
    pen.fillText(title, this.width / 2, this.height - 5);

    for (let distance = 0; distance <= most; distance += Math.ceil(34 / Math.abs(step * this.scale))) {
      pen.fillText(String(distance), this.left + (origin + step * distance) * this.scale, this.height - 22);
    }
  }
}

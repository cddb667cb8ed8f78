// The data of the interactive figure. A network's coordinates are grains, its scales pixels for a grain, and its
// sizes CSS pixels.

/** In the light theme and in the dark one. */
type Shades = [string, string];
/** Left, top, right and bottom. */
type Bounds = [number, number, number, number];

/** Shows the point (x, y) in the middle. */
interface Camera {
  x: number;
  y: number;
  scale: number;
}

interface Layer {
  /** As in src/render/trace.h. */
  shape: number;
  color: Shades;
  /** The size up to `farScale`, and from `nearScale` on. */
  far: number;
  near: number;
  /** In the file, each is less the last but one. */
  points: number[];
}

interface NetworkData {
  /** Of the points. The first ones are the states. */
  xs: number[];
  ys: number[];
  /** For each state, 1 if it is drawn. */
  shown: number[];
  sides: { title: string; layers: Layer[] }[];
  labels: { point: number; text: string; color: Shades }[];
  axis?: { title: string; origin: number; step: number; most: number };
  areas?: Picture;
  bounds: Bounds;
  opening: Bounds;
  stroke: number;
  /** Of `areas`. */
  grainsPerPixel: number;
  farScale: number;
  nearScale: number;
  headScale: number;
  closestScale: number;
  paper: Shades;
  ink: Shades;
  muted: Shades;
  route: Shades;
}

interface Walk {
  title: string;
  states: number[];
  strategy?: number;
  /** The regions that a strategy passes. */
  way?: string;
}

interface Legend {
  picture: Picture;
  words: string;
}

interface FigureData {
  title: string;
  note: string;
  /** Says that states are left out. */
  part: string | null;
  finding: string;
  opensWithMap: boolean;
  words: Record<string, string>;
  world: WorldData;
  network: NetworkData;
  /** For each state, the moves to the goal; -1 in a dead end, and -2 if unknown. */
  distances: number[];
  regions: number[];
  solutions: Walk[];
  strategies: Walk[];
  attempts: Walk[];
  pins: { state: number; picture: Picture }[];
  /** For a desktop and for a phone. */
  widths: {
    legend: Legend;
    map: Picture;
    mapLegend: Legend;
    cards: { x: number; y: number; width: number; height: number; words: string; state: number }[];
  }[];
}

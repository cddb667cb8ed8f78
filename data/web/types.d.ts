// The data that src/web writes. Lengths on a board are cells.

/** The same drawing for both themes, as the texts of SVG files. */
interface Picture {
  width: number;
  height: number;
  light: string;
  dark: string;
}

interface Sprite {
  role: "piece" | "field" | "other";
  isHero: boolean;
  name: string | null;
  width: number;
  height: number;
  picture: Picture;
}

interface BoardData {
  columns: number;
  rows: number;
  /** Round the ground and each sprite. */
  margin: number;
  ground: Picture;
  /** So many of the first slots are part of the ground. */
  groundSlots: number;
  sprites: Sprite[];
  /** A sprite's number, and its x and y. */
  shapes: [number, number, number][];
  /** From back to front. Each has every state's shape, or -1 for none; or a single one for all states. */
  slots: number[][];
}

/** A move, and the gestures that make it. */
interface Move {
  text: string;
  words: string;
  /** How many moves it counts as. */
  count: number;
  /** Of the piece to drag or the field to press; or -1. */
  slot: number;
  /** A drag along this axis, by `low` to `high` cells. */
  axis?: "x" | "y";
  low?: number;
  high?: number;
  /** At the field. Without it, the field is tapped. */
  typed?: string;
  /** That steers: a character, or "left", "up", "right" or "down". */
  key?: string;
}

interface WorldData {
  boards: BoardData;
  /** All that steer. One that has no move in a state is a put-back. */
  keys: string[];
  /** What can be typed at a field. The last one erases. */
  keypad: string;
  /** Whether the hero goes to a cell that is tapped. */
  walks: boolean;
  /** For each state: 0 if it is open, 1 if solved, 2 after a wrong answer. */
  outcomes: number[];
  /** For each state, the number of its moves. */
  degrees: number[];
  /** For each move of each state: its target less the one before it, or less the state. */
  jumps: number[];
  moveOf: number[];
  moves: Move[];
}

interface Offer<State> {
  move: Move;
  to: State;
}

/** States are equal if they are `===`. */
interface World<State> {
  data: WorldData;
  start: State;
  offers(state: State): Offer<State>[];
  /** The shape in each slot. */
  board(state: State): number[];
  outcome(state: State): number;
}

interface BoardOptions<State> {
  label: string;
  /** For a participant, keys hold a piece until Enter, so that a long slide is one move. */
  isForPlay?: boolean;
  /** The times are `performance.now()`. The handler shows the new state, if it takes the move. */
  onMove(offer: Offer<State>, began: number, ended: number): void;
  onPutBack?(): void;
}

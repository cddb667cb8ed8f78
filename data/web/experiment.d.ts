// The data that src/web/publish.c writes, and the results that src/study/results.c reads.

type Aid = "assistant" | "restart" | "undo" | "hints";

interface Question {
  name: string;
  prompt: string;
  numeric: boolean;
  choices: string[];
}

interface Design {
  /** Tells this experiment's stored progress from another's. */
  id: string;
  language: string;
  /** Translated texts. */
  words: Record<string, string>;
  consent: string;
  instructions: string;
  questions: Question[];
  /** Levels go by fingerprints, since a name may tell how hard one is. */
  practice: string | null;
  levels: string[];
  isRandom: boolean;
  leastLevels: number;
  /** Seconds, or 0. */
  timeLimit: number;
  asksReasons: boolean;
  given: Aid[];
  balanced: Aid[];
  sendTo: string | null;
  completion: string | null;
}

interface LevelData {
  world: WorldData;
  /** One answer settles it. */
  isAnswered: boolean;
  legend?: Picture;
  /** For each state, the target of the hint, or -1. Only if someone may ask for hints. */
  hints?: number[];
  /** For a form: the fingerprint of its solution; and, only if someone may ask for hints, its moves. */
  goal?: string;
  solution?: string[];
}

/** A world that knows hints. */
interface PlayWorld<State> extends World<State> {
  hint(state: State): Offer<State> | undefined;
}

/** Times are milliseconds since 1970, on a clock that never runs backwards. */
type PlayEvent = { at: number } & (
  | { kind: "show"; trial: number }
  | { kind: "move"; move: string; began: number }
  | { kind: "hint"; move: string }
  | { kind: "reason"; text: string }
  | { kind: "rate"; rating: number }
  | { kind: "undo" | "put_back" | "restart" | "skip" | "timeout" | "finish" }
);

interface Results {
  statescape_results: 1;
  player: string;
  consented: number;
  assignment: "balanced" | "random";
  aids: Aid[];
  balanced: Aid[];
  least_levels: number;
  time_limit_s: number;
  asks_reasons: boolean;
  practice: string | null;
  levels: string[];
  /** Null until the questions are answered. */
  answers: Record<string, string> | null;
  events: PlayEvent[];
}

/** Where results go. */
interface Host {
  /** Tells apart the people who use one browser. */
  visitor: string;
  /** Returns how many came before, if the host can count. */
  enrol?(player: string): Promise<number | undefined>;
  /** Takes all results so far, in place of the earlier ones. Without it, they are not sent. */
  send?(text: string): Promise<unknown>;
  /** Takes over from the last screen. The results are null if consent was refused. */
  leave?(results: Results | null): void;
  /** Whether `leave` takes the results, so that no file is needed. */
  keepsResults?: boolean;
}

/** What src/web/publish.c puts before the scripts. */
declare const PUBLISHED: { design: string; levels: Record<string, string>; style: string };

declare const jatos: {
  urlQueryParameters: Record<string, string>;
  studyResultId: number;
  batchSession: { get(name: string): unknown; set(name: string, value: unknown): PromiseLike<unknown> };
  onLoad(callback: () => void): void;
  submitResultData(text: string): PromiseLike<unknown>;
  endStudy(): void;
  endStudyAndRedirect(url: string): void;
};

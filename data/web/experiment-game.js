/* exported Game, worldOf */
/* global GraphWorld */

/**
 * As `fingerprint` of src/web/play-level.c. It hides a solution from a glance at the page's source.
 * @param {string} text
 */
function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16);
}

/**
 * A level with too many states to list, whose fields are filled independently of each other. Its graph has the start
 * and each single entry, and a state is a list of such entries.
 * @implements {PlayWorld<string>}
 */
class FormWorld {
  /** @param {LevelData} level */
  constructor(level) {
    this.level = level;
    this.data = level.world;
    this.graph = new GraphWorld(level.world);
    this.start = "";
    /** The move that makes each entry. */
    this.moves = new Map(this.graph.offers(0).map(({ move, to }) => [to, move]));
  }

  /** @param {string} state */
  entries(state) {
    return state ? state.split(",").map(Number) : [];
  }

  /** @param {string} state */
  offers(state) {
    const entries = this.entries(state);
    const filled = new Set(entries.map((entry) => this.moves.get(entry)?.slot));

    // The graph leads from an entry only to the others of its field, and to the start.
    const fresh = this.graph.offers(0).filter(({ move }) => !filled.has(move.slot));
    const changed = entries.flatMap((entry) => this.graph.offers(entry));

    return [...fresh, ...changed].map(({ move, to }) => {
      const others = entries.filter((entry) => this.moves.get(entry)?.slot !== move.slot);
      return { move, to: (to === 0 ? others : [...others, to]).sort().join(",") };
    });
  }

  /** @param {string} state */
  board(state) {
    const empty = this.graph.board(0);
    const boards = this.entries(state).map((entry) => this.graph.board(entry));
    return empty.map((shape, slot) => boards.find((board) => board[slot] !== shape)?.[slot] ?? shape);
  }

  /** @param {string} state */
  texts(state) {
    return this.entries(state).map((entry) => this.moves.get(entry)?.text);
  }

  /** @param {string} state */
  outcome(state) {
    return Number(fingerprint(this.texts(state).sort().join("\n")) === this.level.goal);
  }

  /** @param {string} state */
  hint(state) {
    const missing = this.level.solution?.find((text) => !this.texts(state).includes(text));
    return this.offers(state).find(({ move }) => move.text === missing);
  }
}

/** @implements {PlayWorld<number>} */
class ListedWorld extends GraphWorld {
  /** @param {LevelData} level */
  constructor(level) {
    super(level.world);
    this.hints = level.hints;
  }

  /** @param {number} state */
  hint(state) {
    return this.offers(state).find(({ to }) => to === this.hints?.[state]);
  }
}

/**
 * @param {LevelData} level
 * @returns {PlayWorld<unknown>}
 */
function worldOf(level) {
  return level.goal ? new FormWorld(level) : new ListedWorld(level);
}

/** One level in play. It follows the events, so a page that is loaded again comes to the same position. */
class Game {
  /**
   * @param {PlayWorld<unknown>} world
   * @param {boolean} asksReasons
   */
  constructor(world, asksReasons) {
    this.world = world;
    this.asksReasons = asksReasons;
    /** @type {number | null} When the move was made whose reason is awaited. */
    this.askedAt = null;
    /** The milliseconds that the earlier reasons took. */
    this.pauses = 0;
    this.state = world.start;
    this.count = 0;
    /** @type {{from: unknown, count: number}[]} The moves that can be undone. */
    this.made = [];
    /** @type {{from?: unknown, to: unknown}[]} All steps of the level. An attempt's start has no `from`. */
    this.trail = [{ to: world.start }];
  }

  /** @param {PlayEvent} event */
  follow(event) {
    const from = this.state;
    const offer = event.kind === "move" && this.world.offers(from).find(({ move }) => move.text === event.move);
    const undone = event.kind === "undo" && this.made.pop();

    if (offer) {
      this.made.push({ from, count: offer.move.count });
      this.arrive({ from, to: offer.to }, this.count + offer.move.count);
    } else if (undone) {
      this.arrive({ from, to: undone.from }, this.count + undone.count);
    } else if (event.kind === "restart") {
      this.made = [];
      this.arrive({ to: this.world.start }, 0);
    } else if (event.kind === "reason") {
      this.pauses += event.at - (this.askedAt ?? event.at);
      this.askedAt = null;
    }

    if (this.asksReasons && (offer || undone)) this.askedAt = event.at;
  }

  get awaitsReason() {
    return this.askedAt !== null;
  }

  /**
   * The time by the level's clock, which stands still while a reason is typed.
   * @param {number} now
   */
  clock(now) {
    return (this.askedAt ?? now) - this.pauses;
  }

  /**
   * @param {{from?: unknown, to: unknown}} step
   * @param {number} count
   */
  arrive(step, count) {
    this.trail.push(step);
    this.state = step.to;
    this.count = count;
  }

  timesSeenBefore() {
    return this.trail.filter(({ to }) => to === this.state).length - 1;
  }

  /** The moves that were made from this state before. */
  tried() {
    const ends = this.trail.filter(({ from }) => from === this.state).map(({ to }) => to);
    return this.world.offers(this.state).filter(({ to }) => ends.includes(to));
  }
}

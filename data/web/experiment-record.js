/* exported Recording */

/** Without vowels, a pseudonym spells no word. */
const PSEUDONYM_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

/** In milliseconds. */
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 30000;

/** @param {number} limit */
function randomBelow(limit) {
  return Math.floor((crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32) * limit);
}

/** One participant's results: kept in the browser after every event, and sent to the host until it has them. */
class Recording {
  /**
   * @param {Design} design
   * @param {Host} host
   */
  constructor(design, host) {
    this.design = design;
    this.host = host;
    this.key = `statescape ${design.id} ${host.visitor}`;

    /** @type {{results: Results, isEnrolled: boolean} | null} Nothing exists before consent. */
    this.kept = null;
    try {
      this.kept = JSON.parse(localStorage.getItem(this.key) ?? "null");
    } catch {
      // A browser that forbids storage can still take part, though not across a reload.
    }

    // The monotonic clock begins anew with each page, so the date at that moment joins the pages up.
    this.origin = Math.max(performance.timeOrigin, this.latest());
    this.delivered = "";
    this.isSending = false;
    /** Whether another delivery was asked for while one was under way. */
    this.isAwaited = false;
    this.hasFailed = false;
    this.retry = FIRST_RETRY;
    this.timer = 0;
    this.onDelivery = () => {};

    addEventListener("online", () => this.deliver());
    document.addEventListener("visibilitychange", () => this.deliver());
  }

  get results() {
    return this.kept?.results ?? null;
  }

  latest() {
    return this.results?.events.at(-1)?.at ?? 0;
  }

  /** A reading of `performance.now()` as a time of the results. Browsers round it, and events must stay in order. */
  time(reading = performance.now()) {
    return Math.round(1000 * Math.max(this.origin + reading, this.latest() + 0.001)) / 1000;
  }

  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      // As above.
    }
  }

  /** Draws the pseudonym, the conditions and the order. */
  async enrol() {
    const { design } = this;
    const player = Array.from({ length: 8 }, () => PSEUDONYM_LETTERS[randomBelow(PSEUDONYM_LETTERS.length)]).join("");
    const consented = this.time();

    let number;
    let isEnrolled = true;
    try {
      number = await this.host.enrol?.(player);
    } catch {
      isEnrolled = false;
    }

    // A cell has a bit for each balanced aid.
    const cell = number ?? randomBelow(2 ** design.balanced.length);
    const left = [...design.levels];

    /** @type {Results} */
    const results = {
      statescape_results: 1,
      player,
      consented,
      assignment: number === undefined ? "random" : "balanced",
      aids: [...design.given, ...design.balanced.filter((_, bit) => (cell >> bit) & 1)],
      balanced: design.balanced,
      least_levels: design.leastLevels,
      time_limit_s: design.timeLimit,
      asks_reasons: design.asksReasons,
      practice: design.practice,
      levels: design.levels.map(() => left.splice(design.isRandom ? randomBelow(left.length) : 0, 1)[0]),
      answers: design.questions.length > 0 ? null : {},
      events: [],
    };
    this.kept = { results, isEnrolled };
    this.save();
  }

  /** @param {PlayEvent} event */
  add(event) {
    this.results?.events.push(event);
    this.save();
  }

  text() {
    return `${JSON.stringify(this.results)}\n`;
  }

  isDelivered() {
    return this.delivered === this.text();
  }

  async deliver() {
    this.isAwaited = this.isSending;
    if (!this.kept || !this.host.send || this.isSending || this.isDelivered()) return;

    clearTimeout(this.timer);
    this.isSending = true;
    const text = this.text();
    try {
      if (!this.kept.isEnrolled) await this.host.enrol?.(this.kept.results.player);
      this.kept.isEnrolled = true;
      await this.host.send(text);
      this.delivered = text;
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }

    this.isSending = false;
    this.retry = this.hasFailed ? Math.min(2 * this.retry, LONGEST_RETRY) : FIRST_RETRY;
    if (this.hasFailed) this.timer = setTimeout(() => this.deliver(), this.retry);
    else if (this.isAwaited) this.deliver();
    this.onDelivery();
  }
}

/* exported Course */
/* global Game, PUBLISHED, PlayScreen, Recording, button, fill, make, unpack, worldOf */

/** In milliseconds. */
const LAST_LOOK = 800;
const TICK = 100;

/** One participant's way through the experiment. The screen always follows from the results so far. */
class Course {
  /**
   * @param {HTMLElement} root
   * @param {Design} design
   * @param {Host} host
   */
  constructor(root, design, host) {
    this.design = design;
    this.words = design.words;
    this.host = host;
    this.recording = new Recording(design, host);
    this.timer = 0;

    this.header = make("header");
    this.main = make("main");
    this.element = make("div", { className: "sc-experiment", lang: design.language }, this.header, this.main);
    root.replaceChildren(this.element);

    // Two tabs would write over each other's moves.
    addEventListener("storage", ({ key }) => {
      if (key !== this.recording.key) return;
      this.recording.kept = null;
      this.show("elsewhere", this.words.elsewhere);
    });
  }

  /**
   * @param {string} name
   * @param {string} title
   * @param {...(Node | string)} children
   */
  show(name, title, ...children) {
    clearTimeout(this.timer);
    this.element.querySelector("dialog")?.remove();
    this.element.dataset.screen = name;

    const heading = make("h1", { tabIndex: -1 }, title);
    const canStop = this.recording.results && name !== "end";
    this.header.replaceChildren(...(canStop ? [button(this.words.stop, () => this.askToStop(), "sc-quiet")] : []));
    this.main.replaceChildren(heading, ...children);
    heading.focus();
  }

  /** @param {...HTMLElement} buttons */
  row(...buttons) {
    return make("div", { className: "sc-row" }, ...buttons);
  }

  /**
   * @param {string} title
   * @param {string} body
   * @param {string} yes
   * @param {() => void} onYes
   */
  confirm(title, body, yes, onYes) {
    const dialog = make("dialog", { ariaLabel: title }, make("h2", {}, title), make("p", {}, body));
    dialog.append(this.row(button(this.words.cancel, () => dialog.close()), button(yes, onYes, "sc-main")));
    dialog.onclose = () => dialog.remove();
    this.element.append(dialog);
    dialog.showModal();
  }

  askToStop() {
    this.confirm(this.words.stopTitle, this.words.stopBody, this.words.stopYes, () => this.end("finish"));
  }

  /** @param {"skip" | "timeout" | "finish"} kind */
  end(kind) {
    this.recording.add({ kind, at: this.recording.time() });
    this.goOn();
  }

  async goOn() {
    const { results } = this.recording;
    this.recording.deliver();

    if (!results) this.showConsent();
    else if (results.events.at(-1)?.kind === "finish") this.showEnd(results);
    else if (!results.answers) this.showQuestions(results);
    else if (results.events.length === 0) this.showInstructions(results);
    else await this.resumeTrial(results);
  }

  // Before the levels

  showConsent() {
    const agree = button(this.words.agree, () => this.admit(), "sc-main");
    const refuse = button(this.words.refuse, () => this.showRefusal());
    const text = make("p", { className: "sc-text" }, this.design.consent);
    this.show("consent", this.words.welcome, text, this.row(refuse, agree));
  }

  async admit() {
    this.show("waiting", this.words.wait);
    await this.recording.enrol();
    await this.goOn();
  }

  showRefusal() {
    const leave = this.host.leave ? [button(this.words.goOn, () => this.host.leave?.(null))] : [];
    this.show("end", this.words.thanks, make("p", {}, this.words.nothingRecorded), this.row(...leave));
  }

  /**
   * @param {Question} question
   * @param {number} place
   */
  field({ prompt, numeric, choices }, place) {
    const name = `q${place}`;
    if (choices.length === 0) {
      const number = { inputMode: "decimal", pattern: "\\s*-?\\d+([.,]\\d+)?\\s*", title: this.words.number };
      return make("label", { className: "sc-question" }, prompt, make("input", { name, ...(numeric ? number : {}) }));
    }

    const options = ["", ...choices].map((value) =>
      make("label", {}, make("input", { type: "radio", name, value, checked: !value }), value || this.words.noChoice),
    );
    return make("fieldset", { className: "sc-question" }, make("legend", {}, prompt), ...options);
  }

  /** @param {Results} results */
  showQuestions(results) {
    const { questions } = this.design;
    const form = make("form", { autocomplete: "off" }, ...questions.map((question, i) => this.field(question, i)));
    form.append(this.row(make("button", { className: "sc-main" }, this.words.goOn)));

    form.onsubmit = (event) => {
      event.preventDefault();
      const given = new FormData(form);
      results.answers = Object.fromEntries(questions.map(({ name }, i) => [name, String(given.get(`q${i}`)).trim()]));
      this.recording.save();
      this.goOn();
    };
    this.show("questions", this.words.aboutYou, make("p", {}, this.words.optional), form);
  }

  /** @param {Results} results */
  showInstructions(results) {
    const { words } = this;
    const terms = [words.terms, ...results.aids.map((aid) => words[`may_${aid}`])];
    if (results.asks_reasons) terms.push(words.reasons);

    const begin = button(words.begin, () => this.showTrial(results, results.practice ? 0 : 1), "sc-main");
    const text = make("p", { className: "sc-text" }, this.design.instructions);
    this.show("instructions", words.howToPlay, text, make("p", {}, terms.join(" ")), this.row(begin));
  }

  // The levels

  /**
   * @param {Results} results
   * @param {number} trial
   */
  async load(results, trial) {
    const id = trial === 0 ? results.practice : results.levels[trial - 1];
    return /** @type {LevelData} */ (await unpack(PUBLISHED.levels[id ?? ""]));
  }

  /**
   * The level's clock starts when it is unpacked.
   * @param {Results} results
   * @param {number} trial
   */
  async showTrial(results, trial) {
    this.show("waiting", this.words.wait);
    this.header.replaceChildren();
    this.recording.deliver();
    const level = await this.load(results, trial);
    const game = new Game(worldOf(level), results.asks_reasons);

    this.recording.add({ kind: "show", trial, at: this.recording.time() });
    this.showGame(results, trial, level, game, this.recording.latest());
  }

  /** @param {Results} results */
  async resumeTrial(results) {
    const events = results.events.slice(results.events.map(({ kind }) => kind).lastIndexOf("show"));
    const [shown] = events;
    if (shown.kind !== "show") return;

    this.show("waiting", this.words.wait);
    const level = await this.load(results, shown.trial);
    const game = new Game(worldOf(level), results.asks_reasons);
    events.forEach((event) => game.follow(event));

    const left = events.find(({ kind }) => kind === "skip" || kind === "timeout")?.kind;
    const outcome = left ?? [undefined, "solved", "wrongAnswer"][game.world.outcome(game.state)];
    if (outcome && (left || !game.awaitsReason)) this.showOutcome(results, shown.trial, outcome);
    else this.showGame(results, shown.trial, level, game, shown.at);
  }

  /**
   * @param {Results} results
   * @param {number} trial
   */
  titleOf({ levels, least_levels }, trial) {
    if (trial === 0) return this.words.practice;
    return fill(least_levels >= levels.length ? this.words.puzzleOf : this.words.puzzle, trial, levels.length);
  }

  /**
   * @param {Results} results
   * @param {number} trial
   * @param {LevelData} level
   * @param {Game} game
   * @param {number} shownAt
   */
  showGame(results, trial, level, game, shownAt) {
    const { words } = this;
    const clock = make("span", { className: "sc-clock", role: "timer" });
    const askToSkip = () => this.confirm(words.skipTitle, words.skipBody, words.skipYes, () => this.end("skip"));
    const skip = button(words.skip, askToSkip, "sc-quiet");

    const screen = new PlayScreen(game, level, this.recording, (event) => {
      this.recording.add(event);
      game.follow(event);
      if (game.world.outcome(game.state) === 0) return;

      skip.disabled = true;
      clearTimeout(this.timer);
      if (!game.awaitsReason) this.timer = setTimeout(() => this.goOn(), LAST_LOOK);
    });

    this.show("play", this.titleOf(results, trial), screen.element);
    this.header.prepend(skip, clock);
    skip.disabled = game.world.outcome(game.state) !== 0;
    screen.refresh();
    if (trial > 0 && results.time_limit_s > 0) this.tick(clock, game, shownAt + 1000 * results.time_limit_s);
  }

  /**
   * @param {HTMLElement} clock
   * @param {Game} game
   * @param {number} deadline
   */
  tick(clock, game, deadline) {
    const seconds = Math.ceil((deadline - game.clock(this.recording.time())) / 1000);
    if (seconds <= 0) {
      this.end("timeout");
      return;
    }

    clock.textContent = fill(this.words.left, Math.floor(seconds / 60), String(seconds % 60).padStart(2, "0"));
    this.timer = setTimeout(() => this.tick(clock, game, deadline), TICK);
  }

  /**
   * @param {Results} results
   * @param {HTMLButtonElement[]} onwards They wait for the rating.
   */
  ratingScale(results, onwards) {
    const last = results.events.at(-1);
    const rated = last?.kind === "rate" ? last.rating : 0;
    onwards.forEach((onward) => (onward.disabled = rated === 0));

    const choices = [1, 2, 3, 4, 5].map((rating) => {
      const onchange = () => {
        this.recording.add({ kind: "rate", rating, at: this.recording.time() });
        onwards.forEach((onward) => (onward.disabled = false));
      };
      const input = make("input", { type: "radio", name: "rating", checked: rating === rated, onchange });
      return make("label", {}, input, String(rating));
    });

    const { easy, hard } = this.words;
    const ends = make("div", { className: "sc-ends" }, make("span", {}, easy), make("span", {}, hard));
    const legend = make("legend", {}, this.words.howHard);
    return make("fieldset", { className: "sc-rating" }, legend, this.row(...choices), ends);
  }

  /**
   * @param {Results} results
   * @param {number} trial
   * @param {string} outcome
   */
  showOutcome(results, trial, outcome) {
    const hasNext = trial < results.levels.length;
    const onwards = [];
    if (!hasNext || trial >= Math.max(results.least_levels, 1)) {
      onwards.push(button(this.words.finish, () => this.end("finish"), hasNext ? "" : "sc-main"));
    }
    if (hasNext) onwards.push(button(this.words.next, () => this.showTrial(results, trial + 1), "sc-main"));

    const isSolved = outcome === "solved";
    const scale = isSolved && trial > 0 ? [this.ratingScale(results, onwards)] : [];
    const title = isSolved && trial === 0 ? this.words.practiceSolved : this.words[`ended_${outcome}`];
    this.show("outcome", title, ...scale, this.row(...onwards));
  }

  // The end

  /** @param {Results} results */
  saveFile(results) {
    const href = URL.createObjectURL(new Blob([this.recording.text()], { type: "application/json" }));
    make("a", { href, download: `statescape-${results.player}.json` }).click();
    this.showEnd(results, true);
  }

  /** @param {Results} results */
  waysOut(results) {
    const { completion } = this.design;
    if (this.host.leave) return [button(this.words.goOn, () => this.host.leave?.(results), "sc-main")];
    if (!completion) return [];

    return [make("a", { href: completion, className: "sc-main", rel: "noreferrer" }, this.words.complete)];
  }

  /**
   * Nobody is sent on before the results are safe.
   * @param {Results} results
   */
  showEnd(results, isSaved = false) {
    const { words, recording, host } = this;
    const isSafe = recording.isDelivered() || host.keepsResults;
    const needsFile = !isSafe && (!host.send || recording.hasFailed);
    recording.onDelivery = () => this.showEnd(results, isSaved);

    let status = isSafe ? words.delivered : words.sending;
    if (needsFile) status = host.send ? words.notDelivered : words.pleaseSave;

    const buttons = [];
    if (needsFile) buttons.push(button(words.save, () => this.saveFile(results), isSaved ? "" : "sc-main"));
    if (isSafe || isSaved) buttons.push(...this.waysOut(results));

    const code = make("p", { className: "sc-code" }, results.player);
    this.show("end", words.thanks, make("p", {}, words.yourCode), code, make("p", {}, status), this.row(...buttons));
  }
}

/* exported PlayScreen, button */
/* global BoardView, fill, make, pictureUrl */

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/** As SC_LONGEST_REASON of src/play/game.h. */
const LONGEST_REASON = 1000;

/** A game's board with its counter, advice and controls. */
class PlayScreen {
  /**
   * @param {Game} game
   * @param {LevelData} level
   * @param {Recording} recording
   * @param {(event: PlayEvent) => void} act Records an event, and lets the game follow it.
   */
  constructor(game, level, recording, act) {
    this.game = game;
    this.level = level;
    this.recording = recording;
    this.act = act;
    this.words = recording.design.words;

    // An item that is answered at once has no moves to take back or hint at.
    this.aids = (recording.results?.aids ?? []).filter((aid) => !level.isAnswered || aid === "assistant");

    this.board = new BoardView(game.world, {
      label: this.words.board,
      isForPlay: true,
      onMove: (offer, began) => this.move(offer, began),
      onPutBack: () => act({ kind: "put_back", at: recording.time() }),
    });
    this.counter = make("p", { className: "sc-counter" });
    this.advice = make("p", { className: "sc-advice", role: "status" });
    this.choices = make("div", { className: "sc-row" });
    this.reason = make("input", { ariaLabel: this.words.reason, maxLength: LONGEST_REASON, autocomplete: "off" });
    this.sendReason = make("button", {}, this.words.goOn);
    this.undo = button(this.words.undo, () => this.use("undo"));
    this.restart = button(this.words.restart, () => this.use("restart"));
    this.hint = button(this.words.hint, () => this.giveHint());

    const { columns, rows } = level.world.boards;
    const frame = make("div", { className: "sc-frame" }, this.board.element);
    frame.style.setProperty("--proportions", String((columns + 0.5) / (rows + 0.5)));

    this.element = make("div", { className: "sc-play" }, frame, ...this.legend(), this.keypad(), this.choices);
    this.element.append(this.counter, ...this.reasonForm(), this.advice, this.aidButtons(), this.help());
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  legend() {
    const { legend } = this.level;
    return legend ? [make("img", { src: pictureUrl(legend), alt: this.words.legend, className: "sc-legend" })] : [];
  }

  keypad() {
    const keys = [...this.level.world.keypad];
    const buttons = keys.map((key, i) =>
      button(i === keys.length - 1 ? this.words.erase : key, () => this.board.type(key)),
    );
    return make("div", { className: "sc-row sc-keypad" }, ...buttons);
  }

  reasonForm() {
    if (!this.game.asksReasons) return [];

    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.act({ kind: "reason", text: this.reason.value, at: this.recording.time() });
      this.refresh();
    };
    return [make("form", { onsubmit, className: "sc-row sc-reason" }, this.reason, this.sendReason)];
  }

  aidButtons() {
    const buttons = { undo: this.undo, restart: this.restart, hints: this.hint, assistant: null };
    return make("div", { className: "sc-row" }, ...this.aids.flatMap((aid) => buttons[aid] ?? []));
  }

  help() {
    const { walks, keypad, moves } = this.level.world;
    let text = moves.some(({ slot }) => slot >= 0) ? this.words.howToChoose : "";
    if (keypad) text = this.words.howToType;
    if (moves.some(({ axis }) => axis)) text = walks ? this.words.howToWalk : this.words.howToDrag;
    return make("p", { className: "sc-help" }, text);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (this.game.awaitsReason) return;
    if (event.key === "z" && (event.ctrlKey || event.metaKey) && this.undo.isConnected) this.undo.click();
  }

  /**
   * @param {Offer<unknown>} offer
   * @param {number} began
   */
  move(offer, began = performance.now()) {
    this.act({ kind: "move", move: offer.move.text, began: this.recording.time(began), at: this.recording.time() });
    this.refresh();
  }

  /** @param {"undo" | "restart"} kind */
  use(kind) {
    this.act({ kind, at: this.recording.time() });
    this.refresh();
  }

  giveHint() {
    const offer = this.game.world.hint(this.game.state);
    this.advice.textContent = offer ? fill(this.words.hintIs, offer.move.words) : this.words.noHint;
    this.focus();
    if (!offer) return;

    this.act({ kind: "hint", move: offer.move.text, at: this.recording.time() });
    this.board.point(offer, true);
  }

  warnOfRepeat() {
    const times = this.game.timesSeenBefore();
    if (times === 0) return;

    const tried = this.game.tried();
    tried.forEach((offer) => this.board.point(offer, false));

    const lines = [fill(times === 1 ? this.words.seenOnce : this.words.seenOften, times)];
    if (tried.length > 0) lines.push(fill(this.words.tried, tried.map(({ move }) => move.words).join(", ")));
    this.advice.textContent = lines.join("\n");
  }

  /** @param {Offer<unknown>[]} offers */
  answerField(offers) {
    /** @param {string} text */
    const plain = (text) => text.toLowerCase().replace(/[\s,]/g, "");
    const input = make("input", { placeholder: this.words.typeAnswer, ariaLabel: this.words.typeAnswer });

    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const offer = offers.find(({ move }) => plain(move.text) === plain(input.value));
      if (offer) this.move(offer);
      else this.advice.textContent = this.words.noAnswer;
    };
    return make("form", { onsubmit, className: "sc-row" }, input, make("button", {}, this.words.answer));
  }

  /** Where the board takes no moves, an answer is typed, and any other move has a button. */
  offerMoves() {
    const offers = this.board.isFrozen ? [] : this.board.offers().filter(({ move }) => move.slot < 0 && !move.key);

    if (this.level.isAnswered && offers.length > 0) this.choices.replaceChildren(this.answerField(offers));
    else this.choices.replaceChildren(...offers.map((offer) => button(offer.move.words, () => this.move(offer))));
  }

  counterText() {
    const { count } = this.game;
    const isSolved = this.game.world.outcome(this.game.state) === 1;
    if (this.level.isAnswered && count > 0) return isSolved ? this.words.right : this.words.wrong;
    if (this.level.isAnswered) return "";

    return fill(count === 1 ? this.words.oneMove : this.words.moves, count);
  }

  focus() {
    const control = this.game.awaitsReason ? this.reason : this.choices.querySelector("input, button");
    (control instanceof HTMLElement ? control : this.board.element).focus({ preventScroll: true });
  }

  refresh() {
    const { awaitsReason } = this.game;
    const isFrozen = awaitsReason || this.game.world.outcome(this.game.state) !== 0;
    this.board.isFrozen = isFrozen;
    this.board.show(this.game.state);
    this.offerMoves();

    this.undo.disabled = isFrozen || this.game.made.length === 0;
    this.restart.disabled = isFrozen || this.game.count === 0;
    this.hint.disabled = isFrozen;
    this.counter.textContent = this.counterText();
    this.advice.textContent = awaitsReason ? this.words.why : "";

    this.reason.value = "";
    this.reason.disabled = !awaitsReason;
    this.sendReason.disabled = !awaitsReason;

    if (!isFrozen && this.aids.includes("assistant")) this.warnOfRepeat();
    this.focus();
  }
}

/* exported GraphWorld */

/**
 * A level whose states are numbers, with the moves between them.
 * @implements {World<number>}
 */
class GraphWorld {
  /** @param {WorldData} data */
  constructor(data) {
    this.data = data;
    this.start = 0;

    /** The moves of a state are those from `first[state]` up to `first[state + 1]`. */
    this.first = new Uint32Array(data.degrees.length + 1);
    this.targets = new Uint32Array(data.jumps.length);

    data.degrees.forEach((degree, state) => {
      this.first[state + 1] = this.first[state] + degree;

      let target = state;
      for (let arc = this.first[state]; arc < this.first[state + 1]; arc++) {
        target += data.jumps[arc];
        this.targets[arc] = target;
      }
    });
  }

  /** @param {number} state */
  offers(state) {
    const offers = [];
    for (let arc = this.first[state]; arc < this.first[state + 1]; arc++) {
      offers.push({ move: this.data.moves[this.data.moveOf[arc]], to: this.targets[arc] });
    }
    return offers;
  }

  /** @param {number} state */
  board(state) {
    return this.data.boards.slots.map((slot) => slot[slot.length > 1 ? state : 0]);
  }

  /** @param {number} state */
  outcome(state) {
    return this.data.outcomes[state];
  }
}

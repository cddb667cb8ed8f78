/* global BoardView, GraphWorld, NetworkView, darkTheme, fill, make, pictureUrl, shade, unpack */

/** Milliseconds for a move of a route that plays. */
const PACE = 550;

const phone = matchMedia("(max-width: 760px)");

/** @type {(text: string, onclick: () => void, label?: string) => HTMLButtonElement} */
function button(text, onclick, label) {
  const element = make("button", { onclick }, text);
  if (label) element.title = element.ariaLabel = label;
  return element;
}

/** The two ends of each move. @param {Walk} walk */
function movesOf({ states }) {
  return states.slice(1).flatMap((to, i) => (to === states[i] ? [] : [states[i], to]));
}

/** The interactive figure. It keeps the network, the map, the board and the address on one state. */
class Figure {
  /** @param {FigureData} data */
  constructor(data) {
    const { words } = data;
    this.data = data;
    this.state = 0;
    this.timer = 0;
    this.showsMap = false;
    this.walks = [...data.solutions, ...data.strategies, ...data.attempts];
    this.world = new GraphWorld(data.world);
    this.board = new BoardView(this.world, { label: words.board, onMove: ({ to }) => this.visit(to) });
    this.network = new NetworkView(data.network, words.network, (state) => this.visit(state));
    this.network.pinned = data.pins.map(({ state }) => state).filter((state) => state >= 0);

    this.tabs = [...data.network.sides.map(({ title }) => title), words.map].map((title, index) =>
      button(title, () => this.showTab(index)),
    );
    this.networkBox = make("div", { className: "network" }, this.network.canvas, this.makeZoomButtons());
    this.map = make("div", { className: "map" });
    this.mapBox = make("div", {}, make("p", {}, data.finding), this.map);
    this.legend = make("img");
    this.pins = make("div", { className: "row wrap" });
    this.status = make("p", { id: "status" });
    this.status.setAttribute("role", "status");
    this.offers = make("div", { id: "moves", className: "row wrap" });
    this.picker = this.makePicker();
    this.way = make("p", { className: "note" });
    this.player = button(words.play, () => this.setPlaying(!this.timer));
    this.slider = make("input", { type: "range", min: "0", ariaLabel: words.step });
    this.slider.oninput = () => this.showStep(this.slider.valueAsNumber, false);
    this.counter = make("span");
    this.transport = make("div", { className: "row", hidden: true }, this.player, this.slider, this.counter);

    this.assemble();
    this.showTab(data.opensWithMap ? this.tabs.length - 1 : 0);
    this.followLink();
    addEventListener("hashchange", () => this.followLink());
    darkTheme.addEventListener("change", () => this.showPictures());
    phone.addEventListener("change", () => this.showPictures());
  }

  assemble() {
    const { title, part, note, words } = this.data;
    const status = make("div", { className: "row" }, button(words.start, () => this.visit(0)), this.status);
    const moves = make("details", { open: !phone.matches }, make("summary", {}, words.moves), this.offers);

    document.title = title;
    document.body.append(
      make("header", {}, make("h1", {}, title), ...this.tabs),
      make("main", {}, make("p", { className: "part" }, part ?? ""), this.networkBox, this.mapBox),
      make("aside", {}, this.board.element, status, this.picker, this.transport, this.way, moves),
      make("footer", {}, this.legend, this.pins, make("p", { className: "note" }, note)),
    );
  }

  makeZoomButtons() {
    const { words } = this.data;
    return make(
      "div",
      { className: "row" },
      button("+", () => this.network.zoom(1.5), words.zoomIn),
      button("−", () => this.network.zoom(1 / 1.5), words.zoomOut),
      button(words.fit, () => this.network.look(this.network.fitting())),
    );
  }

  makePicker() {
    const { words, solutions, strategies, attempts } = this.data;
    /** @param {Walk[]} walks */
    const options = (walks) => walks.map(({ title }) => new Option(title));
    /** @type {(label: string, walks: Walk[]) => HTMLElement[]} */
    const group = (label, walks) => (walks.length ? [make("optgroup", { label }, ...options(walks))] : []);

    return make(
      "select",
      { ariaLabel: words.pick, hidden: this.walks.length === 0, onchange: () => this.pickWalk() },
      new Option(words.pick),
      ...options(solutions),
      ...group(words.strategies, strategies),
      ...group(words.attempts, attempts),
    );
  }

  /** The map's is the last. @param {number} index */
  showTab(index) {
    this.showsMap = index === this.tabs.length - 1;
    this.tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === index)));
    this.networkBox.hidden = this.showsMap;
    this.mapBox.hidden = !this.showsMap;
    if (!this.showsMap) this.network.side = index;

    this.network.reset();
    this.showPictures();
  }

  /** All that depends on the theme or the width. */
  showPictures() {
    const { network, widths, pins, words } = this.data;
    const { map, cards, legend, mapLegend } = widths[Number(phone.matches)];
    for (const name of /** @type {const} */ (["paper", "ink", "muted", "route"])) {
      document.documentElement.style.setProperty(`--${name}`, shade(network[name]));
    }

    const shown = this.showsMap ? mapLegend : legend;
    this.legend.src = pictureUrl(shown.picture);
    this.legend.alt = shown.words;

    this.pins.replaceChildren();
    for (const { state, picture } of pins) {
      const image = make("img", { src: pictureUrl(picture), alt: fill(words.state, state) });
      this.pins.append(make("button", { className: "pin", onclick: () => this.visit(state) }, image));
    }

    this.map.replaceChildren(make("img", { src: pictureUrl(map), alt: "" }));
    for (const { x, y, width, height, words, state } of cards) {
      const card = button("", () => this.visit(state), words);
      card.style.left = `${(100 * x) / map.width}%`;
      card.style.top = `${(100 * y) / map.height}%`;
      card.style.width = `${(100 * width) / map.width}%`;
      card.style.height = `${(100 * height) / map.height}%`;
      this.map.append(card);
    }
    this.markRegion();
  }

  markRegion() {
    const region = this.data.regions[this.state];
    this.map.querySelectorAll("button").forEach((card, i) => card.setAttribute("aria-current", String(i === region)));
  }

  /** @param {number} state */
  show(state) {
    const { words, distances } = this.data;
    const distance = distances[state];
    const parts = [fill(words.state, state)];
    if (distance > 0) parts.push(`${words.distance}: ${distance}`);
    if (distance === 0) parts.push(words.goal);
    if (distance === -1) parts.push(words.dead);

    this.state = state;
    this.status.textContent = parts.join(" · ");
    this.board.show(state);
    this.network.select(state);
    this.markRegion();

    const hadFocus = this.offers.contains(document.activeElement);
    const buttons = this.world.offers(state).map(({ move, to }) => button(move.text, () => this.visit(to), move.words));
    this.offers.replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? this.board.element).focus();
  }

  /** Where the reader goes. The browser's Back undoes it. @param {number} state */
  visit(state) {
    if (state < 0) return;

    this.setPlaying(false);
    this.show(state);
    location.hash = `state=${state}`;
  }

  followLink() {
    const asked = Number(/^#state=(\d+)$/.exec(location.hash)?.[1] ?? 0);
    const state = asked < this.data.distances.length ? asked : 0;
    if (state !== this.state || !this.status.textContent) this.show(state);
  }

  // Playing a route

  /** @returns {Walk | undefined} */
  walk() {
    return this.walks[this.picker.selectedIndex - 1];
  }

  pickWalk() {
    const walk = this.walk();
    const followers = this.data.attempts.filter(({ strategy }) => walk?.way && strategy === walk.strategy);

    this.setPlaying(false);
    this.transport.hidden = !walk;
    this.way.textContent = walk?.way ?? "";
    this.network.moves = { route: walk ? movesOf(walk) : [], others: followers.flatMap(movesOf) };
    this.network.redraw();
    if (!walk) return;

    this.slider.max = String(walk.states.length - 1);
    this.showStep(0, false);
  }

  /** @type {(step: number, goesOn: boolean) => void} */
  showStep(step, goesOn) {
    const states = this.walk()?.states ?? [0];
    const isLast = step === states.length - 1;
    this.slider.valueAsNumber = step;
    this.counter.textContent = `${step} / ${states.length - 1}`;
    this.show(states[step]);
    location.replace(`#state=${states[step]}`);
    if (isLast || !goesOn) this.setPlaying(false);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    const { slider } = this;
    const advance = () => this.showStep((slider.valueAsNumber + 1) % (Number(slider.max) + 1), true);

    clearInterval(this.timer);
    this.timer = isPlaying ? setInterval(advance, PACE) : 0;
    this.player.textContent = isPlaying ? this.data.words.pause : this.data.words.play;
    if (isPlaying) advance();
  }
}

// The data's JSON comes in pieces. A number repeats an earlier one.
unpack(document.getElementById("data")?.textContent ?? "").then((list) => {
  const pieces = /** @type {(string | number)[]} */ (list);
  new Figure(JSON.parse(pieces.map((piece) => (typeof piece === "number" ? pieces[piece] : piece)).join("")));
});

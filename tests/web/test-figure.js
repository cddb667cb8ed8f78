// The interactive figure, clicked through as a reader does.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const zlib = require("node:zlib");
const { PHONE, cli, launch, run, scratch, screenshot } = require("./browser.js");

// B and C slide down by three to clear the way for X.
const SMALL = "...BC....BC.XX.BC...................";
const MARKUP = "<img src=x onerror=alert(1)></script>";

let browser;
before(async () => {
  browser = await launch();
  write("graph.txt", "a b\nb c\nc d\na e\ne d\n");
  write("levels.csv", `name,board\n${MARKUP},${SMALL}\n`);
  const moves = ["alice,B+3", "alice,C+3", "robert,X+1", "robert,B+3", "robert,C+3"];
  write("plays.csv", `player,move,level\n${moves.map((row) => `${row},${MARKUP}\n`).join("")}`);
});
after(() => browser.close());

function write(name, text) {
  fs.writeFileSync(path.join(scratch, name), text);
}

function dataOf(name) {
  const [, packed] = /id="data">([^<]*)</.exec(fs.readFileSync(path.join(scratch, name), "utf8"));
  const pieces = JSON.parse(zlib.gunzipSync(Buffer.from(packed, "base64")));
  return pieces.map((piece) => (typeof piece === "number" ? pieces[piece] : piece)).join("");
}

// The test fails if the page makes a request or reports an error.
async function open(context, name, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(path.join(scratch, name)).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(data:|file:.*\.html)/.test(request.url()) || faults.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(url);
  await page.waitForSelector("canvas[aria-busy=false]");
  return page;
}

function status(page) {
  return page.locator("#status").textContent();
}

// What stands on the board, in cells, as measured on the screen. The ground has a margin of a quarter of a cell.
function shapesOn(page) {
  return page.locator(".sc-board").evaluate((board) => {
    const frame = board.getBoundingClientRect();
    const cell = frame.width / board.style.getPropertyValue("--columns");
    return [...board.querySelectorAll("img[class]")].map((image) => {
      const { x, y, width, height } = image.getBoundingClientRect();
      const size = { width: width / cell - 0.5, height: height / cell - 0.5 };
      return { x: (x - frame.x) / cell, y: (y - frame.y) / cell, ...size, name: image.alt.replace(/ \([^(]*$/, "") };
    });
  });
}

function isSame(a, b) {
  const isNear = (key) => Math.abs(a[key] - b[key]) < 0.02;
  return (a.name ?? "") === (b.name ?? "") && ["x", "y", "width", "height"].every(isNear);
}

const LEVELS = {
  "rush-hour": "lot-08",
  klotski: "classic",
  towers: "hanoi:4",
  sokoban: "depot-06",
  sudoku: "grid-2",
  mastermind: "item-5",
  graph: "graph.txt",
};

for (const [puzzle, level] of Object.entries(LEVELS)) {
  test(`the boards of ${puzzle} are the puzzle's own`, async (context) => {
    cli("figure", level, "--puzzle", puzzle, "-o", `${puzzle}.html`);
    const boards = JSON.parse(run(process.env.PRINT_BOARDS, puzzle, level));
    const steps = boards.slice(1);
    const page = await open(context, `${puzzle}.html`);
    const isGround = (shape) => boards.every(({ shapes }) => shapes.some((other) => isSame(shape, other)));
    assert.ok(steps.length > 0);

    for (const { move, state, shapes } of steps) {
      await page.locator("#moves").getByText(move, { exact: true }).first().click();
      assert.match(await status(page), new RegExp(`^State ${state}\\b`));

      const shown = await shapesOn(page);
      assert.ok(shown.length > 0);
      assert.deepEqual(shown.filter((shape) => !shapes.some((other) => isSame(shape, other))), []);
      assert.deepEqual(shapes.filter((shape) => !isGround(shape) && !shown.some((other) => isSame(shape, other))), []);
    }
    await screenshot(page, `figure-${puzzle}`);
  });
}

test("a drag, a click, keys and a link each reach a state", async (context) => {
  cli("figure", SMALL, "-o", "small.html");
  const page = await open(context, "small.html");
  assert.equal(await status(page), "State 0 · Moves to the goal: 2");

  const truck = await page.getByAltText(/^B /).boundingBox();
  await page.mouse.move(truck.x + truck.width / 2, truck.y + truck.height / 2);
  await page.mouse.down();
  await page.mouse.move(truck.x + truck.width / 2, truck.y + 1.5 * truck.height, { steps: 3 });
  await page.mouse.up();
  assert.match(await status(page), /goal: 1$/);

  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  assert.match(await status(page), /goal: 1$/);

  await page.locator(".sc-board").press("c");
  await page.keyboard.press("Shift+ArrowDown");
  assert.match(await status(page), /Goal$/);

  // The canvas fits the network's bounds with a margin of 25 pixels.
  const { xs, ys, bounds: [left, top, right, bottom] } = JSON.parse(dataOf("small.html")).network;
  const { width, height } = await page.locator("canvas").boundingBox();
  const scale = Math.min((width - 50) / (right - left), (height - 50) / (bottom - top));
  const x = width / 2 + (xs[2] - (left + right) / 2) * scale;
  const y = height / 2 + (ys[2] - (top + bottom) / 2) * scale;
  await page.locator("canvas").press("ArrowLeft");
  await page.locator("canvas").press("ArrowRight");
  await page.locator("canvas").click({ position: { x, y } });
  assert.match(await status(page), /^State 2 /);
});

test("an attempt plays on a dark phone, and the map follows", async (context) => {
  cli("figure", "levels.csv", "--plays", "plays.csv", "--real-ids", "-o", "ids.html");
  const page = await open(context, "ids.html", { ...PHONE, colorScheme: "dark" });
  assert.equal(await page.locator("h1").textContent(), MARKUP);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

  await page.locator("select").selectOption({ label: "robert #1: 3 moves, solved" });
  await page.getByRole("button", { name: "Map", exact: true }).tap();
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await page.getByText("3 / 3").waitFor();
  assert.match(await status(page), /Goal$/);
  assert.equal(await page.locator(".map [aria-current=true]").count(), 1);

  await page.locator(".map button").first().tap();
  assert.match(await status(page), /^State 0 /);
});

test("players have pseudonyms, even in a report that has ids", async (context) => {
  cli("figure", "levels.csv", "--plays", "plays.csv", "--player", "alice", "-o", "hidden.html");
  assert.equal(JSON.parse(dataOf("hidden.html")).attempts.length, 1);
  assert.doesNotMatch(dataOf("hidden.html"), /alice|robert/);

  cli("report", "levels.csv", "plays.csv", "-o", "report");
  const [, link] = /href="(interactive\/[^"]*)"/.exec(fs.readFileSync(path.join(scratch, "report/index.html"), "utf8"));
  assert.doesNotMatch(dataOf(`report/${link}`), /alice|robert/);

  const page = await open(context, `report/${link}`);
  const [alice] = JSON.parse(dataOf("hidden.html")).attempts;
  assert.deepEqual(await page.locator("optgroup[label=Attempts] option").first().textContent(), alice.title);
});

test("a report's page of a large level holds a part, and says so", async (context) => {
  // Nine discs on three pegs have 3⁹ states. The one best way has 2⁹.
  cli("report", "hanoi:9", "--puzzle", "towers", "--through-finals", "-o", "large");
  const [name] = fs.readdirSync(path.join(scratch, "large/interactive"));
  const page = await open(context, `large/interactive/${name}`);
  assert.match(await page.locator(".part").textContent(), /only 512 of the 19683 states/);
});

test("options that a page cannot obey are refused", () => {
  assert.throws(() => cli("figure", SMALL, "--dpi", "300", "-o", "no.html"), /--dpi does not bear/);
  assert.throws(() => cli("figure", SMALL, "--real-ids", "-o", "no.pdf"), /needs -o FILE.html/);
});

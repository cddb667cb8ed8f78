// A stand-in host on the loopback address, and what a participant does on a published experiment's screens.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { screenshot } = require("./browser.js");

// Serves a folder and `extra` files, and keeps what is posted. While `host.isDown`, it refuses that.
async function startHost(folder, extra = {}) {
  const host = { posts: [], nRefused: 0, isDown: false, counts: true };

  const server = http.createServer(async (request, response) => {
    const name = path.basename(new URL(request.url, host.url).pathname) || "index.html";
    let body = "";
    for await (const chunk of request) body += chunk;

    if (request.method !== "POST") {
      const file = path.join(folder, name);
      response.setHeader("Content-Type", name.endsWith(".html") ? "text/html" : "text/javascript; charset=utf-8");
      response.end(extra[name] ?? (fs.existsSync(file) ? fs.readFileSync(file) : ""));
    } else if (host.isDown) {
      host.nRefused++;
      response.writeHead(503).end();
    } else {
      const number = host.posts.filter((post) => post.includes("statescape_enrolment")).length;
      host.posts.push(body);
      response.end(host.counts ? JSON.stringify({ number }) : "thanks");
    }
  });

  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  host.url = `http://127.0.0.1:${server.address().port}/`;
  return host;
}

async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

class Participant {
  static async open(browser, url, options = {}) {
    const self = new Participant();
    self.context = await browser.newContext(options);
    self.page = await self.context.newPage();
    self.page.setDefaultTimeout(120000);
    self.page.on("pageerror", (error) => assert.fail(error));
    await self.page.goto(url);
    return self;
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async at(screen, picture) {
    await this.page.waitForSelector(`[data-screen=${screen}]`);
    if (picture) await screenshot(this.page, picture);
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  // Up to the first board, without answering.
  async begin() {
    await this.press("I Agree");
    await this.press("Continue");
    await this.press("Begin");
    // On a busy machine, a short time limit can pass before the board is seen.
    await this.page.waitForSelector("[data-screen=play], [data-screen=outcome]");
  }

  // In pixels. A shape's picture has a margin of a quarter cell.
  async cell() {
    const board = this.page.locator(".sc-board");
    const box = await board.boundingBox();
    const size = box.width / Number(await board.evaluate((element) => element.style.getPropertyValue("--columns")));
    return { size, at: (column, row) => [box.x + (column + 0.75) * size, box.y + (row + 0.75) * size] };
  }

  // A move of Rush Hour, such as "B+2", by mouse or with a finger.
  async slide(move, byTouch = false) {
    const [, name, cells] = /^(\w)([-+]\d+)$/.exec(move);
    const piece = this.page.locator(`.sc-piece[alt^="${name} "]`);
    await piece.evaluate((image) => Promise.all(image.getAnimations().map(({ finished }) => finished)));

    const box = await piece.boundingBox();
    const shift = (await this.cell()).size * Number(cells);
    const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const to = box.width > box.height ? { x: from.x + shift, y: from.y } : { x: from.x, y: from.y + shift };

    if (byTouch) {
      const session = await this.context.newCDPSession(this.page);
      for (const [type, touchPoints] of [["touchStart", [from]], ["touchMove", [to]], ["touchEnd", []]]) {
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      return;
    }

    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async skip() {
    await this.press("Skip This Puzzle…");
    await this.press("Skip");
  }

  async rate(rating) {
    await this.at("outcome");
    await this.page.getByRole("radio", { name: String(rating) }).check();
  }

  // Saves the results, and returns their file.
  async save() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Save the Results")]);
    return download.path();
  }
}

module.exports = { Participant, startHost, until };

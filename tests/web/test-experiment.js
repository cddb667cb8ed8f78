// Published experiments: every puzzle, every kind of input, and every host.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const zlib = require("node:zlib");
const { PHONE, cli, launch, run, scratch } = require("./browser.js");
const { Participant, startHost } = require("./participant.js");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

// B up and C down solve it.
const LOT = "........B...AAB.C.....C...DD........";

const table = (...parameters) => JSON.parse(cli(...parameters, "--format", "json"));

function scratchFile(name, text) {
  fs.writeFileSync(path.join(scratch, name), text);
  return path.join(scratch, name);
}

// A study of one level. With settings its experiment has no questions, since it is then written by hand.
function studyOf(name, puzzle, level, settings) {
  const study = path.join(scratch, `${name}.statescape`);
  cli("import", study, level, "--puzzle", puzzle, "--no-layouts");

  const script = `import json, sqlite3, sys
with sqlite3.connect(sys.argv[1]) as study:
    study.executemany("INSERT INTO settings VALUES ('experiment', ?, ?)", json.loads(sys.argv[2]).items())
    study.execute("INSERT INTO experiment_levels SELECT place, name FROM levels")
    study.execute("INSERT INTO questions VALUES (1, 'remark', '<b>Why?</b>', 0, '')")`;
  if (settings) run("python3", "-c", script, study, JSON.stringify(settings));
  return study;
}

function publish(study, ...options) {
  cli("publish", study, "-o", `${study}-pages`, ...options);
  return `${study}-pages`;
}

// Plays the one level from the disk, without any server, and imports the saved file.
async function playAlone(study, options, play) {
  const person = await Participant.open(browser, `file://${publish(study)}/index.html`, options);
  await person.begin();
  await play(person);
  await person.at("outcome");
  if (await person.page.getByRole("radio").count()) await person.rate(2);
  await person.press("Finish");

  cli("import", study, await person.save(), "--no-layouts");
  await person.context.close();
  return { attempts: table("routes", study), moves: table("routes", study, "--per", "move").map(({ move }) => move) };
}

const ALL_AIDS = { assistant: "on", restart: "on", undo: "on", hints: "on" };

test("Rush Hour by touch on a phone, with a hint and the assistant", async () => {
  const study = studyOf("touch", "rush-hour", LOT, ALL_AIDS);
  const { attempts, moves } = await playAlone(study, { ...PHONE, colorScheme: "dark" }, async (person) => {
    await person.slide("D+2", true);
    await person.press("Undo");
    assert.match(await person.text(".sc-advice"), /1 time before.\nAlready tried from here: D right 2/);
    await person.at("play", "phone-rush-hour");
    await person.press("Hint");
    await person.slide("B-1", true);
    await person.slide("C+1", true);
  });

  assert.deepEqual(moves, ["D+2", "D-2", "B-1", "C+1"]);
  assert.deepEqual([attempts[0].solved, attempts[0].warnings, attempts[0].hints, attempts[0].rating], [true, 1, 1, 2]);
});

test("a reason is asked after each move, also after a reload, and its time is not the next move's", async () => {
  const study = studyOf("reasons", "rush-hour", LOT, { reasons: "1", undo: "on" });
  const { moves } = await playAlone(study, PHONE, async (person) => {
    const reason = person.page.getByLabel("Reason");
    await person.slide("B-1", true);
    await person.slide("C+1", true);
    await person.page.keyboard.press("Control+z");
    await reason.fill('<b>"B"</b>, weil größer');
    await person.at("play", "phone-reason");
    await reason.press("Enter");
    await person.slide("C+1", true);
    await person.page.reload();
    await reason.fill("the last");
    await reason.press("Enter");
  });

  const rows = table("routes", study, "--per", "move");
  assert.deepEqual(moves, ["B-1", "C+1"]);
  assert.deepEqual([rows[0].stated_reason, rows[1].stated_reason], ['<b>"B"</b>, weil größer', "the last"]);

  const script = `import sqlite3, sys
query = "SELECT ended_ms - at_ms FROM moves, aids WHERE (moves.step, aids.step) = (2, 1)"
print(*sqlite3.connect(sys.argv[1]).execute(query).fetchone())`;
  assert.ok(Math.abs(run("python3", "-c", script, study) - 1000 * rows[1].time_s) < 1);
});

test("Rush Hour by keyboard, where a long slide is one move and Escape puts back", async () => {
  const { attempts, moves } = await playAlone(studyOf("keys", "rush-hour", LOT), {}, (person) =>
    person.type(
      "d",
      "ArrowLeft",
      "Escape",
      "ArrowLeft",
      "ArrowLeft",
      "Enter",
      "b",
      "ArrowUp",
      "Enter",
      "c",
      "ArrowDown",
    ),
  );

  assert.deepEqual(moves, ["D-2", "B-1", "C+1"]);
  assert.equal(attempts[0].put_backs, 1);
});

test("Sokoban by keys and taps, with a bump and a push that is taken back", async () => {
  const study = studyOf("sokoban", "sokoban", "######|#----#|#@$-.#|######", ALL_AIDS);
  const { attempts, moves } = await playAlone(study, PHONE, async (person) => {
    const cell = await person.cell();
    await person.type("ArrowLeft");
    await person.page.touchscreen.tap(...cell.at(3, 2));
    await person.type("ArrowLeft", "Control+z");
    await person.at("play", "phone-sokoban");
    await person.press("Restart");
    await person.page.touchscreen.tap(...cell.at(2, 2));
    await person.type("ArrowRight");
  });

  assert.deepEqual(moves, ["u", "r", "r", "d", "L", "undo", "R", "R"]);
  assert.deepEqual([attempts[0].put_backs, attempts[0].fatal_moves, attempts[1].optimal], [1, 1, true]);
});

// Hints lead along a shortest solution, and the page outlines each.
for (const [puzzle, level] of [
  ["klotski", "five"],
  ["towers", "hanoi-3"],
  ["graph", "river"],
]) {
  test(`${puzzle} by following hints`, async () => {
    const { attempts } = await playAlone(studyOf(puzzle, puzzle, level, ALL_AIDS), PHONE, async (person) => {
      await person.at("play", `phone-${puzzle}`);
      while (await person.page.getByRole("button", { name: "Hint" }).isEnabled()) await followHint(person);
    });
    assert.equal(attempts[0].optimal, true);
  });
}

// Presses the field that is outlined, or tries to drag each piece there.
async function followHint(person) {
  await person.press("Hint");
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const target = await person.page.locator(".sc-hint").boundingBox();
  const name = /Hint: (\w*)/.exec(await person.text(".sc-advice"))[1];
  const piece = person.page.locator(`.sc-piece[alt^="${name} "]`);

  await person.page.mouse.move(...middle((await piece.count()) ? await piece.boundingBox() : target));
  await person.page.mouse.down();
  await person.page.mouse.move(...middle(target));
  await person.page.mouse.up();
  await person.page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
}

const SOLVED_GRID = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

test("Sudoku by keypad and keys, with a wrong digit", async () => {
  const study = studyOf("sudoku", "sudoku", `..${SOLVED_GRID.slice(2)}`);
  const { attempts, moves } = await playAlone(study, PHONE, async (person) => {
    await person.page.touchscreen.tap(...(await person.cell()).at(0, 0));
    await person.press("7");
    await person.at("play", "phone-sudoku");
    await person.type("ArrowRight", "3", "ArrowLeft", "Backspace", "5");
  });

  assert.deepEqual(moves, ["r1c1=7", "r1c2=3", "r1c1=0", "r1c1=5"]);
  assert.equal(attempts[0].solved, true);
});

test("Mastermind by a wrong choice, and by a typed answer", async () => {
  const chosen = await playAlone(studyOf("chosen", "mastermind", "2:aa=gr,ab=oo"), PHONE, async (person) => {
    await person.at("play", "phone-mastermind");
    await person.type("ArrowDown", "Enter");
  });
  assert.deepEqual([chosen.moves, chosen.attempts[0].solved], [["aa"], false]);

  const typed = await playAlone(studyOf("typed", "mastermind", "4:abc=ggg"), {}, async (person) => {
    await person.type("z", "Enter");
    assert.equal(await person.text(".sc-advice"), "That is no answer.");
    await person.type("Backspace", "A", "b", "c", "Enter");
  });
  assert.deepEqual([typed.moves, typed.attempts[0].solved], [["abc"], true]);
});

test("a level runs out of time", async () => {
  const { attempts } = await playAlone(studyOf("timed", "rush-hour", LOT, { time_limit_s: "0.5" }), {}, (person) =>
    person.page.getByText("Time Is Up").waitFor(),
  );
  assert.equal(attempts[0].timed_out, 1);
});

function unpackedData(study) {
  const script = fs.readFileSync(path.join(publish(study), "statescape.js"), "utf8");
  return [...script.matchAll(/"(H4sI[^"]+)"/g)]
    .map(([, packed]) => zlib.gunzipSync(Buffer.from(packed, "base64")))
    .join();
}

test("without hints a page holds no name, distance or solution", () => {
  assert.doesNotMatch(unpackedData(studyOf("secret", "sokoban", "depot-13")), /depot|"hints":|to_goal/);
  assert.match(unpackedData(studyOf("open", "sokoban", "depot-13", ALL_AIDS)), /"hints":\[/);
  assert.match(unpackedData(studyOf("form", "sudoku", `..${SOLVED_GRID.slice(2)}`)), /"solution":\[\]/);
});

test("what cannot be published is refused", () => {
  const study = studyOf("refused", "rush-hour", LOT);
  assert.throws(() => publish(study, "--send-to", "http://example.org/x"), /must begin with https/);
  assert.throws(() => publish(study, "--completion", "javascript:alert(1)"), /must begin with https/);
  assert.throws(() => publish(studyOf("large", "towers", "hanoi:12")), /has 531441 states/);

  scratchFile("index.html", "mine");
  assert.throws(() => cli("publish", study, "-o", scratch), /choose another folder/);
});

async function solveAndFinish(person) {
  await person.slide("B-1");
  await person.slide("C+1");
  await person.rate(1);
  await person.press("Finish");
}

test("a host that counts balances the conditions, and the methods say so", async () => {
  const settings = { undo: "balanced", hints: "balanced", consent: "<img src=x onerror=alert(1)>" };
  const study = studyOf("balanced", "rush-hour", LOT, settings);
  const host = await startHost(publish(study, "--send-to", "./results"));

  for (let i = 0; i < 5; i++) {
    host.counts = i < 4;
    const person = await Participant.open(browser, host.url);
    assert.equal(await person.text(".sc-text"), settings.consent);
    await person.begin();
    await solveAndFinish(person);
    await person.page.getByText("Your results are saved").waitFor();
    await person.context.close();
  }

  // What was sent in the middle of things is completed by what came later.
  cli("import", study, scratchFile("early.jsonl", host.posts.slice(0, -1).join("")));
  cli("import", study, scratchFile("all.jsonl", host.posts.join("")));
  const attempts = table("routes", study);
  assert.equal(attempts.length, 5);
  assert.equal(new Set(attempts.slice(0, 4).map(({ group }) => group)).size, 4);

  cli("report", study, "-o", "report", "--no-networks");
  assert.match(
    fs.readFileSync(path.join(scratch, "report/methods.txt"), "utf8"),
    /count for 4, and drawn at random for 1/,
  );

  const forged = scratchFile("forged.jsonl", `\n${host.posts.at(-1).replace("C+1", "C+9")}`);
  assert.throws(() => cli("import", study, forged), /forged.jsonl:2: participant [A-Z]{8}, event 3/);
});

// It follows the reference of jatos.js. Its first change of the batch's session meets someone else's.
const JATOS = `let count = 6, hasClashed = false;
window.jatos = {
  studyResultId: 7, onLoad: (callback) => setTimeout(callback),
  batchSession: {
    get: () => count,
    set: async () => { if (!hasClashed) { hasClashed = true; count++; throw "version"; } },
  },
  submitResultData: (text) => fetch("submit", { method: "POST", body: text }),
  endStudyAndRedirect: (url) => (document.title = url),
};`;

test("under a stand-in for JATOS", async () => {
  const study = studyOf("jatos", "rush-hour", LOT, { undo: "balanced" });
  const host = await startHost(publish(study, "--completion", "https://example.org/done"), { "jatos.js": JATOS });
  const person = await Participant.open(browser, `${host.url}jatos.html`);
  await person.begin();
  await solveAndFinish(person);
  await person.press("Continue");
  assert.equal(await person.page.title(), "https://example.org/done");

  fs.mkdirSync(path.join(scratch, "export/study_result_7/comp-result_7"), { recursive: true });
  scratchFile("export/study_result_7/comp-result_7/data.txt", host.posts.at(-1));
  scratchFile("export/metadata.json", "{}");
  cli("import", study, "export");
  assert.equal(table("routes", study)[0].group, "undo");
});

const TIMELINE = `<!DOCTYPE html><script src="statescape.js"></script><script src="jspsych.js"></script>
<body></body><script>
const jsPsych = initJsPsych({ on_finish: (data) => (window.saved = [data.json(), data.csv()]) });
jsPsych.run([{ type: jsPsychStatescape, ask_consent: false }]);
</script>`;

test("as a plugin in real jsPsych", async () => {
  const study = studyOf("plugin", "rush-hour", LOT);
  const library = fs.readFileSync(path.join(__dirname, "node_modules/jspsych/dist/index.browser.js"));
  const host = await startHost(publish(study), { "lab.html": TIMELINE, "jspsych.js": library });
  const person = await Participant.open(browser, `${host.url}lab.html`);

  await person.press("Continue");
  await person.press("Begin");
  await person.at("play", "jspsych");
  const types = await person.page.evaluate("[jsPsychModule.ParameterType.BOOL, jsPsychModule.ParameterType.OBJECT]");
  const info = await person.page.evaluate("jsPsychStatescape.info");
  assert.deepEqual([info.parameters.ask_consent.type, info.data.statescape.type], types);

  await solveAndFinish(person);
  await person.press("Continue");
  const [json, csv] = await (await person.page.waitForFunction("window.saved")).jsonValue();

  for (const [name, text] of [
    ["data.json", json],
    ["data.csv", csv],
  ]) {
    const copy = path.join(scratch, `${name}.statescape`);
    fs.copyFileSync(study, copy);
    cli("import", copy, scratchFile(name, text));
    assert.equal(table("routes", copy)[0].optimal, true);
  }
});

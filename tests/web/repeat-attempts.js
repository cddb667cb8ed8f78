// Publishes a study of Rush Hour, and makes in a browser the attempts that it holds. On the way the page is loaded
// again and the host fails. Usage: repeat-attempts.js STUDY PRACTICE_LEVEL RESULTS_FILE
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { cli, launch, scratch } = require("./browser.js");
const { Participant, startHost, until } = require("./participant.js");

const [study, practice, resultsFile] = process.argv.slice(2);
const table = (...parameters) => JSON.parse(cli(...parameters, "--format", "json"));

async function enter(person, attempts) {
  await person.at("consent", "online-consent");
  assert.equal(
    await person.page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length),
    0,
  );
  await person.press("I Agree");

  await person.page.getByLabel("How old are you?").fill("old");
  await person.press("Continue");
  await person.page.getByLabel("How old are you?").fill(String(attempts[0].age));
  await person.page.getByRole("radio", { name: attempts[0].gender }).check();
  await person.at("questions", "online-questions");
  await person.press("Continue");

  await person.at("instructions", "online-instructions");
  await person.press("Begin");
  await person.at("play");
  for (const move of table("solve", study, "--level", practice)[0].solution.split(" ")) await person.slide(move);
}

async function repeat(person, attempt, moves) {
  for (const [step, { move }] of moves.entries()) {
    await person.slide(move);
    if (step === 1 && attempt.position === 4) {
      await person.page.reload();
      await person.at("play");
    }
    if (step === 1) await person.at("play", `online-level-${attempt.position}`);
  }

  if (attempt.ending === "restart") await person.press("Restart");
  if (attempt.ending === "skip") await person.skip();
  if (attempt.ending === "solved") await person.rate(attempt.rating);
}

async function main() {
  const attempts = table("routes", study);
  const moves = table("routes", study, "--per", "move");
  const folder = path.join(scratch, "pages");
  cli("publish", study, "-o", folder, "--send-to", "./results", "--completion", "https://example.org/done");

  const host = await startHost(folder);
  const browser = await launch();
  const person = await Participant.open(browser, `${host.url}?PROLIFIC_PID=5f00ba&STUDY_ID=s1&SESSION_ID=x`);
  await enter(person, attempts);

  for (const attempt of attempts) {
    if (attempt.attempt === "1") await person.press("Next Puzzle");
    await person.at("play");
    host.isDown = attempt.position === 2 || attempt === attempts.at(-1);
    await repeat(
      person,
      attempt,
      moves.filter((row) => row.level === attempt.level && row.attempt === attempt.attempt),
    );
  }

  await person.at("outcome", "online-rating");
  await person.press("Finish");
  await person.page.getByText("could not be sent yet").waitFor();
  await person.at("end", "online-not-sent");
  assert.equal(await person.page.getByRole("link").count(), 0);

  host.isDown = false;
  await person.page.reload();
  assert.equal(await person.page.getByRole("link").getAttribute("href"), "https://example.org/done");
  await person.at("end", "online-end");
  await until(() => host.posts.at(-1).includes("finish"));

  assert.ok(host.nRefused > 0);
  assert.deepEqual(host.posts.map((post) => post.includes("5f00ba")).lastIndexOf(true), 0);
  fs.writeFileSync(resultsFile, host.posts.join(""));
  await browser.close();
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});

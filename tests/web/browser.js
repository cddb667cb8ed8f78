// What the tests of pages share: the command line, a scratch folder and Chromium.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { chromium } = require("playwright-core");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "statescape-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

// Runs a program that must succeed, with a home of its own, and returns its output.
function run(program, ...parameters) {
  const env = { ...process.env, XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch, XDG_STATE_HOME: scratch };
  return execFileSync(program, parameters, { cwd: scratch, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e9 });
}

function cli(...parameters) {
  return run(process.env.STATESCAPE_CLI, ...parameters);
}

function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

// With SC_SCREENSHOTS=FOLDER, the tests keep their screens.
async function screenshot(page, name) {
  const folder = process.env.SC_SCREENSHOTS;
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`), animations: "disabled" });
}

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

module.exports = { PHONE, cli, launch, run, scratch, screenshot };

/* exported ownHost, jatosHost */
/* global jatos */

/** In milliseconds. A participant waits for the enrolment, and not for the results. */
const LONGEST_ENROLMENT = 5000;
const LONGEST_SENDING = 30000;

/** Prolific's ids go only into the enrolment, and never into the results. */
function recruitment() {
  const parameters = [...new URLSearchParams(location.search)];
  return Object.fromEntries(parameters.filter(([name]) => ["PROLIFIC_PID", "STUDY_ID", "SESSION_ID"].includes(name)));
}

/**
 * As plain text, which another origin takes without asking first.
 * @param {string} address
 * @param {string} body
 * @param {number} timeout
 */
async function post(address, body, timeout) {
  const response = await fetch(address, {
    method: "POST",
    body,
    // The page's own address may hold Prolific's ids.
    referrerPolicy: "no-referrer",
    // Browsers let only a small request outlast its page.
    keepalive: body.length < 30000,
    signal: AbortSignal.timeout(timeout),
  });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.text();
}

/**
 * The researcher's address, if there is one.
 * @param {Design} design
 * @returns {Host}
 */
function ownHost({ sendTo }) {
  const visitor = recruitment().PROLIFIC_PID ?? "";
  if (!sendTo) return { visitor };

  return {
    visitor,
    send: (text) => post(sendTo, text, LONGEST_SENDING),
    async enrol(player) {
      const enrolment = { statescape_enrolment: 1, player, ...recruitment() };
      const answer = await post(sendTo, `${JSON.stringify(enrolment)}\n`, LONGEST_ENROLMENT);
      const number = /"number"\s*:\s*(\d+)/.exec(answer);
      return number ? Number(number[1]) : undefined;
    },
  };
}

/** JATOS refuses a change of the batch's session if someone else has just made one. */
async function countInBatch() {
  const deadline = performance.now() + LONGEST_ENROLMENT;

  while (performance.now() < deadline) {
    const number = Number(jatos.batchSession.get("statescape_enrolled") ?? 0);
    try {
      await jatos.batchSession.set("statescape_enrolled", number + 1);
      return number;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 100 + 400 * Math.random()));
    }
  }
  return undefined;
}

/**
 * JATOS keeps the parameters of the address itself, beside the results.
 * @param {Design} design
 * @returns {Host}
 */
function jatosHost({ completion }) {
  return {
    visitor: String(jatos.studyResultId),
    enrol: countInBatch,
    send: async (text) => jatos.submitResultData(text),
    leave: (results) => (results && completion ? jatos.endStudyAndRedirect(completion) : jatos.endStudy()),
  };
}

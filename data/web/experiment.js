/* global Course, PUBLISHED, jatos, jatosHost, make, ownHost, unpack */

/**
 * @param {HTMLElement} root
 * @param {(design: Design) => Host} hostOf
 * @param {boolean} hasConsent
 */
async function run(root, hostOf, hasConsent = false) {
  const design = /** @type {Design} */ (await unpack(PUBLISHED.design));
  document.head.append(make("style", {}, PUBLISHED.style));

  const course = new Course(root, design, hostOf(design));
  await (hasConsent && !course.recording.results ? course.admit() : course.goOn());
}

/** The whole experiment as one trial of jsPsych 8. */
class StatescapePlugin {
  // The types are those of jsPsych's ParameterType, whose script may come after this one.
  static info = {
    name: "statescape",
    version: "1.0.0",
    parameters: { ask_consent: { type: 0, default: true } },
    data: { statescape: { type: 12 } },
  };

  /** @param {{finishTrial(data: object): void}} jsPsych */
  constructor(jsPsych) {
    this.jsPsych = jsPsych;
  }

  /**
   * @param {HTMLElement} display
   * @param {{ask_consent: boolean}} trial
   */
  trial(display, trial) {
    /** @param {Results | null} results */
    const leave = (results) => this.jsPsych.finishTrial({ statescape: results });
    run(display, (design) => ({ ...ownHost(design), leave, keepsResults: true }), !trial.ask_consent);
  }
}

Object.assign(window, {
  jsPsychStatescape: StatescapePlugin,
  Statescape: {
    runAlone: () => run(document.body, ownHost),
    runInJatos: () => jatos.onLoad(() => run(document.body, jatosHost)),
  },
});

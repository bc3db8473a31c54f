import { byId, make, whenChanged, write } from "../dom.js";
import { poll } from "../poll.js";
import { request } from "../requests.js";
import { showPlan, showStep } from "./picture.js";

/**
 * What SetupPage.java sends.
 * @typedef {object} Screen
 * @property {number} serial which question is up
 * @property {string} title
 * @property {{ tone: string, text: string }[]} lines
 * @property {string[]} buttons the likeliest last
 * @property {number} step the one to do now, if `lit`; else how many are done
 * @property {boolean} lit
 * @property {string} plan changes with what is being built; empty before that is known
 * @property {boolean} playing
 */

const LOOK_MS = 120;

const showButtons = whenChanged((/** @type {[number, string[]]} */ [serial, words]) => {
  const buttons = words.map((word) => {
    const button = make("button", word === "Back" ? "back" : "", word);
    button.addEventListener("click", () => {
      byId("buttons").replaceChildren();
      request("POST", "/setup/answer", { serial: String(serial), button: word });
    });
    return button;
  });
  byId("buttons").replaceChildren(...buttons);
  buttons.filter((button) => button.textContent !== "Back").at(-1)?.focus();
});

const usePlan = whenChanged(showPlan);

/** @param {Screen} screen */
function show(screen) {
  if (screen.playing) {
    location.assign("/");
  }
  write("title", screen.title);
  byId("lines").replaceChildren(...screen.lines.map(({ tone, text }) => make("li", tone, text)));
  byId("lines").lastElementChild?.scrollIntoView({ block: "nearest" });
  showButtons([screen.serial, screen.buttons]);
  usePlan(screen.plan);
  showStep(screen.step, screen.lit);
}

byId("print").addEventListener("click", () => print());
poll("/setup/screen.json", LOOK_MS, show);

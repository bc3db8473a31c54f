import { byId, make } from "../dom.js";
import { poll } from "../poll.js";
import { classPanels } from "./class.js";
import { pupilPanels } from "./trials.js";

/**
 * Fills #lab with the pupils' trials and the class's times, and keeps them up to date.
 * @param {() => boolean} wanted whether they are on show
 */
export function watchLab(wanted) {
  const trouble = Object.assign(make("p", ""), { id: "trouble", role: "alert" });
  const pupils = make("div", "pupils");
  const theClass = make("div", "class");
  byId("lab").replaceChildren(trouble, pupils, theClass);
  poll("/lab/trials.json", 300, (data) => pupils.replaceChildren(...pupilPanels(data.pupils)), wanted);
  poll("/lab/class.json", 2000, (data) => theClass.replaceChildren(...classPanels(data)), wanted);
}

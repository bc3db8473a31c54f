import { byId } from "../dom.js";
import { showLinks } from "../links.js";
import { watchLab } from "./lab.js";

const paths = await showLinks();
if (paths.includes("/lab")) {
  watchLab(() => document.body.dataset.game === "reaction" && !byId("desk").inert);
}

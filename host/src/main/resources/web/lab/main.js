import { showLinks } from "../links.js";
import { watchLab } from "./lab.js";

showLinks();
watchLab(() => true);

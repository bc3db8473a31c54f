import { whenChanged, write } from "./dom.js";
import { request } from "./requests.js";

const STOPPED = "arcade has stopped. Start it again, and this page will follow.";

/**
 * Keeps a drawing up to date while it is wanted. What goes wrong is written in #trouble.
 * @template Data
 * @param {string} path of a JSON route, which is given this page's query
 * @param {number} milliseconds between one answer and the next question
 * @param {(data: Data) => void} draw
 * @param {() => boolean} wanted
 */
export async function poll(path, milliseconds, draw, wanted = () => true) {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const update = whenChanged(draw);
  const report = whenChanged((/** @type {string} */ trouble) => write("trouble", trouble));
  for (;;) {
    if (wanted() && !document.hidden) {
      await request("GET", path, query).then(
        (data) => {
          update(data);
          report("");
        },
        (failure) => report(failure instanceof TypeError ? STOPPED : failure.message),
      );
    }
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }
}

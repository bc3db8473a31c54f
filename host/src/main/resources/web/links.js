import { byId, make } from "./dom.js";
import { request } from "./requests.js";

/**
 * Fills #links with the server's other pages, and returns all their paths. Each opens in a tab of
 * its own, so that a game's page stays open.
 */
export async function showLinks() {
  /** @type {{ links: { title: string, path: string }[] }} */
  const { links } = await request("GET", "/links.json");
  const others = links.filter(({ path }) => path !== document.body.dataset.path);
  byId("links").replaceChildren(
    ...others.map(({ title, path }) => Object.assign(make("a", "", title), { href: path, target: path })),
  );
  return links.map(({ path }) => path);
}

import { givePlainMatches } from "./deck/matcher.js";
import { call, limits, reasonsOf } from "./frame/api.js";
import { outline } from "./frame/game.js";
import { enter, go } from "./frame/place.js";
import { onKey, shell } from "./frame/shell.js";
import { loadViews } from "./frame/views.js";
import { adoptUnsaved, flush } from "./frame/writes.js";
import { h } from "./ui/dom.js";
import { follow } from "./ui/feed.js";
import { setLink } from "./ui/server.js";
import { afterDraw, show } from "./ui/store.js";
import { sentence } from "./ui/words.js";
import { setArrival } from "./views/start/arrival.js";
import { startPage } from "./views/start/page.js";

/** @param {Api.Greeting} greeting */
async function openGame({ game, views }) {
  setLink({ game });
  enter(game);
  await Promise.all([loadViews(views), adoptUnsaved(game)]);
  addEventListener("keydown", onKey);
  show(shell);
  follow();
}

/**
 * The start page has had the server open a game.
 * @param {string} last the game that was open before
 * @param {Api.Begun} [begun] if it is a new one
 */
async function arrive(last, begun) {
  const greeting = await call("hello", {});
  history.pushState(null, "", location.pathname);
  if (greeting.game !== last) sessionStorage.clear();
  enter(greeting.game);
  if (begun) go({ view: begun.view });
  setArrival({ isCopy: Boolean(begun?.copy) });
  await openGame(greeting);
  if (!begun?.copy) return;
  const whenLoaded = () => (outline()?.loads ? givePlainMatches() : afterDraw(whenLoaded));
  afterDraw(whenLoaded);
}

addEventListener("hashchange", () => flush().then(() => location.reload()));
// A file that is dropped beside its target must not take the page's place.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
try {
  const greeting = await call("hello", {});
  limits.uploadBytes = greeting.upload_bytes;
  if (greeting.game && location.hash !== "#games") await openGame(greeting);
  else show(() => startPage(greeting, (begun) => arrive(greeting.game, begun)));
} catch (error) {
  const [{ message, hint }] = reasonsOf(error);
  show(() => h("div.nothing", h("h2", sentence(message)), h("p.aside", hint)));
}

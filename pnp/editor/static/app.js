import { chooseLook } from "./deck/looks.js";
import { call, limits, reasonsOf } from "./frame/api.js";
import { pile } from "./frame/game.js";
import { enter, go } from "./frame/place.js";
import { onKey, shell } from "./frame/shell.js";
import { loadViews } from "./frame/views.js";
import { adoptUnsaved } from "./frame/writes.js";
import { h } from "./ui/dom.js";
import { follow } from "./ui/feed.js";
import { setLink } from "./ui/server.js";
import { once, show } from "./ui/store.js";
import { sentence } from "./ui/words.js";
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

/** @param {Api.Begun} begun */
async function openNewGame(begun) {
  go({ view: "design", deck: "", row: "", side: "front" });
  await openGame(await call("hello", {}));
  once(pile, ({ usual, front }) => {
    if (usual && !begun.designed) chooseLook();
    else if (front === "image") go({ view: "proof" });
  });
}

// A file that is dropped beside its target must not take the page's place.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
try {
  const greeting = await call("hello", {});
  limits.uploadBytes = greeting.upload_bytes;
  if (greeting.game) await openGame(greeting);
  else show(() => startPage(greeting, openNewGame));
} catch (error) {
  const [{ message, hint }] = reasonsOf(error);
  show(() => h("div.nothing", h("h2", sentence(message)), h("p.aside", hint)));
}

import { arrange, el } from "../../preview/static/dom.js";
import { follow, live } from "../../preview/static/store.js";
import { call, limits, reasonsOf } from "./api.js";
import { cardsView } from "./cards.js";
import { designView } from "./design.js";
import { gameView } from "./game.js";
import { chooseLook } from "./looks.js";
import { notice, sentence } from "./notices.js";
import { proofView } from "./proof.js";
import { rulesView } from "./rules.js";
import { startPage } from "./start.js";
import { drawWith, go, pile, refresh, state } from "./state.js";
import { drawTopBar, onKey, topBar } from "./top_bar.js";
import { flush, isSaved } from "./writing.js";

async function openGame() {
  state.schema = await call("properties");
  const views = {
    design: designView(),
    cards: cardsView(),
    game: gameView(),
    rules: rulesView(),
    proof: proofView(),
  };
  const main = el("main");
  const draw = () => {
    drawTopBar();
    arrange(main, [views[state.view].element]);
    views[state.view].draw();
  };
  document.body.replaceChildren(topBar, main, notice);
  drawWith(draw);
  addEventListener("keydown", onKey);
  addEventListener("focus", refresh);
  addEventListener("beforeunload", (event) => isSaved() || (flush(), event.preventDefault()));
  // A save in another program starts a pass of the preview, so each of its phases is a cue to look.
  let cue = "";
  follow(() => {
    if (cue !== (cue = `${live.status.phase} ${live.connected}`)) refresh();
    draw();
  });
  await refresh();
}

async function start() {
  /** @type {Greeting} */
  const greeting = await call("hello");
  limits.uploadBytes = greeting.uploadBytes;
  if (greeting.open) return openGame();
  const page = startPage(greeting, async ({ designed, notes }) => {
    Object.assign(state, { view: "design", index: 0, side: "front" });
    await openGame();
    if (!designed && pile()?.usual) chooseLook(notes);
    else if (!state.print?.template) go({ view: "proof" });
  });
  document.body.replaceChildren(page, notice);
}

// A file that is dropped beside its target must not take the page's place.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
start().catch((error) => {
  const [{ message, hint }] = reasonsOf(error);
  document.body.replaceChildren(
    el("div", "nothing", el("h2", "", sentence(message)), el("p", "aside", hint)),
  );
});

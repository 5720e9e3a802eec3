import { filters, toolBar, topBar } from "./bars/bars.js";
import { downloads } from "./bars/downloads.js";
import { shifts } from "./bars/inks.js";
import { choice, followSelection, isConnected, shownPiece } from "./choices.js";
import { gallery, keepFocus, tellView } from "./gallery/gallery.js";
import { viewer } from "./gallery/viewer.js";
import { help, onKey } from "./keys.js";
import { documents } from "./pages/documents.js";
import { arrive, writeAddress } from "./place.js";
import { notice } from "./problems/notice.js";
import { problems, tally } from "./problems/problems.js";
import { h } from "./ui/dom.js";
import { follow, live } from "./ui/feed.js";
import { afterDraw, show } from "./ui/store.js";

show(() => {
  const [{ view }, { title }, { error }, piece] = [choice, live.game, tally(), shownPiece()];
  document.title = `${error ? `(${error}) ` : ""}${title ? `${title} · ` : ""}pnp preview`;
  document.body.dataset.phase = isConnected() ? live.status.phase : "stopped";
  afterDraw(tellView);
  afterDraw(writeAddress);
  return [
    topBar(),
    view !== "problems" && [toolBar(), choice.cmyk && shifts()],
    h("main", view === "cards" ? gallery() : view === "problems" ? problems() : documents(view)),
    piece ? viewer(piece, notice()) : notice(), // all else is hidden behind the large view
    downloads(),
    help(),
    filters(),
  ];
});
document.body.classList.toggle("framed", window !== window.top);
addEventListener("keydown", onKey);
follow((lastOrder) => {
  arrive();
  followSelection(lastOrder);
  keepFocus();
});

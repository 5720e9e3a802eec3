// The strip under the view that says why it is not the game as saved. It covers nothing.

import { $, differs, el } from "./dom.js";
import { problemEntry } from "./problems.js";
import { choice, choose, live } from "./store.js";

const notice = $("broken");
let closed = ""; // the news that the user has put away

export function drawNotice() {
  const { blockers, connected } = live;
  const { crash } = live.status;
  const news = JSON.stringify([blockers.map((found) => found.message), crash]);
  if (news !== closed) closed = "";
  // These errors are listed in Problems, in the large view, and above pages that are out of date.
  const saidElsewhere = choice.view !== "cards" || choice.open;
  const broken = Boolean(crash) || (blockers.length > 0 && !saidElsewhere);
  notice.hidden = connected && (!broken || Boolean(closed));
  // All that lies outside the large view is hidden behind it.
  const home = choice.open && live.pieces.has(choice.selected) ? $("table") : document.body;
  if (notice.parentElement !== home) home.append(notice);
  const kept = [...live.pieces.values()].some((piece) => piece.held && piece.faces.length);
  if (notice.hidden || !differs(notice, connected, blockers, crash, kept)) return;
  if (!connected) {
    notice.replaceChildren(
      el("h2", "", "The preview has stopped, so this may be out of date"),
      el("p", "hint", "Run pnp preview again, on the same port, and this page carries on."),
    );
    return;
  }
  const title = crash
    ? "pnp itself failed on this save. This is a bug"
    : kept
      ? "This save has errors. The faded cards are as they last were"
      : "The cards cannot be drawn yet";
  const close = el("button", "close", "×");
  close.ariaLabel = "Close this notice";
  close.onclick = () => {
    closed = news;
    choose({});
  };
  notice.replaceChildren(
    close,
    el("h2", "", title),
    ...(crash ? [el("pre", "", crash)] : blockers.slice(0, 20).map(problemEntry)),
  );
}

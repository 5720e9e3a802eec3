import { drawBar } from "./bar.js";
import { drawDocuments } from "./documents.js";
import { drawGallery, tellView } from "./gallery.js";
import { onKey } from "./keys.js";
import { drawBroken, drawProblems } from "./problems.js";
import { choice, follow } from "./store.js";
import { drawViewer } from "./viewer.js";

function draw() {
  drawBar();
  drawBroken();
  if (choice.view === "cards") drawGallery();
  else if (choice.view === "problems") drawProblems();
  else drawDocuments(choice.view);
  drawViewer();
  tellView();
}

addEventListener("keydown", onKey);
addEventListener("resize", draw);
follow(draw);

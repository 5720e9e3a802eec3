import { drawBar } from "./bar.js";
import { drawDocuments } from "./documents.js";
import { drawGallery, tellView } from "./gallery.js";
import { drawInks } from "./inks.js";
import { onKey } from "./keys.js";
import { drawNotice } from "./notice.js";
import { arrive, keepPlace } from "./place.js";
import { drawProblems } from "./problems.js";
import { choice, follow } from "./store.js";
import { drawViewer } from "./viewer.js";

function draw() {
  arrive();
  drawBar();
  drawInks();
  drawNotice();
  if (choice.view === "cards") drawGallery();
  else if (choice.view === "problems") drawProblems();
  else drawDocuments(choice.view);
  drawViewer();
  tellView();
  keepPlace();
}

document.body.classList.toggle("framed", window !== window.top);
addEventListener("keydown", onKey);
addEventListener("resize", draw);
follow(draw);

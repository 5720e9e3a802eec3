// A text file, written at each pause in the typing.

import { differs, el } from "../../preview/static/dom.js";
import { call, reasonsOf } from "./api.js";
import { sentence } from "./notices.js";
import { alsoRefreshed, writes } from "./state.js";
import { button } from "./widgets.js";
import { flush, gesture, postpone, write } from "./writing.js";

const PAUSE = 300; // ms
const NEW_STEP = 2000; // ms without typing, after which undo stops here

export class Source {
  #input = el("textarea");
  #gutter = el("pre", "gutter");
  #trouble = Object.assign(el("div", "trouble"), { role: "alert", hidden: true });
  /** @type {Basis} */
  #basis = { file: "", digest: "" };
  #wanted = "";
  #isTouched = false;
  #isSaving = false;
  #step = { merge: "", at: 0 };
  #line = 0; // to go to, once the file is here
  element;

  /** @param {boolean} isProse whether its lines wrap, and so have no numbers */
  constructor(isProse) {
    const input = Object.assign(this.#input, {
      wrap: isProse ? "soft" : "off",
      spellcheck: isProse,
    });
    this.#gutter.ariaHidden = "true";
    this.element = el(
      "div",
      isProse ? "source prose" : "source",
      this.#trouble,
      el("div", "paper", !isProse && this.#gutter, input),
    );
    input.onscroll = () => (this.#gutter.scrollTop = input.scrollTop);
    input.oninput = () => {
      const isNew = Date.now() - this.#step.at > NEW_STEP;
      [this.#isTouched, this.#step] = [
        true,
        { merge: isNew ? gesture() : this.#step.merge, at: Date.now() },
      ];
      this.#number();
      if (this.#trouble.hidden) postpone(this, () => this.#save(), PAUSE);
    };
    addEventListener("beforeunload", (event) => this.#isTouched && event.preventDefault());
    alsoRefreshed.push(async () => void (this.element.isConnected && (await this.#load())));
  }

  /**
   * @param {string} name
   * @param {number} [line] to select
   */
  open(name, line = 0) {
    this.#line = line || this.#line;
    if (name === this.#wanted) return this.#select();
    this.#wanted = name;
    flush().then(() => this.#load());
  }

  async #load() {
    const [name, count] = [this.#wanted, writes.count];
    if (this.#isTouched || !name) return;
    try {
      const { file, digest, text } = await call("source", { name });
      if (this.#isTouched || name !== this.#wanted || writes.pending || count !== writes.count)
        return;
      const [shown, input] = [text.replace(/\r\n?/g, "\n"), this.#input];
      if (input.value !== shown) {
        const caret = file === this.#basis.file ? firstDifference(input.value, shown) : 0;
        input.value = shown;
        input.setSelectionRange(caret, caret);
      }
      Object.assign(input, { readOnly: false, ariaLabel: file });
      [this.#basis, this.#trouble.hidden] = [{ file, digest }, true];
      this.#number();
      this.#select();
    } catch (error) {
      Object.assign(this.#input, { value: "", readOnly: true });
      this.#explain(reasonsOf(error)[0]);
    }
  }

  /** One at a time, as each needs the digest that the last one left. */
  #save() {
    if (this.#isSaving) return postpone(this, () => this.#save(), PAUSE);
    this.#isSaving = true;
    this.#write().finally(() => (this.#isSaving = false));
  }

  async #write() {
    const [text, basis] = [this.#input.value, this.#basis];
    const request = {
      label: `Edit ${basis.file.split("/").at(-1)}`,
      text,
      merge: this.#step.merge,
    };
    try {
      const { file, digest } = await write("write-source", basis, request, true);
      if (this.#wanted === basis.file) this.#wanted = file;
      [this.#basis, this.#isTouched, this.#trouble.hidden] = [
        { file, digest },
        this.#input.value !== text,
        true,
      ];
    } catch (error) {
      const [reason] = reasonsOf(error);
      const theirs = button("Load the file, and drop my typing", () => {
        this.#isTouched = false;
        this.#load();
      });
      const isClash = reason.code === "edit-conflict";
      const mine = button(isClash ? "Replace it with mine" : "Try again", async () => {
        if (isClash) this.#basis = await call("source", { name: basis.file });
        this.#step.merge = gesture();
        this.#save();
      });
      this.#explain(
        { ...reason, hint: isClash ? "What you typed here is not saved." : reason.hint },
        theirs,
        mine,
      );
    }
  }

  /**
   * @param {Diagnostic} reason
   * @param {...Node} choices
   */
  #explain({ message, hint }, ...choices) {
    this.#trouble.replaceChildren(
      el("p", "", el("b", "", sentence(message)), ` ${hint ?? ""}`),
      ...choices,
    );
    this.#trouble.hidden = false;
  }

  #number() {
    const count = this.#input.value.split("\n").length;
    if (differs(this.#gutter, count))
      this.#gutter.textContent = Array.from({ length: count + 3 }, (_, n) =>
        n < count ? n + 1 : "",
      ).join("\n");
  }

  #select() {
    const input = this.#input;
    if (!this.#line || this.#basis.file !== this.#wanted) return;
    const lines = input.value.split("\n");
    const start = lines.slice(0, this.#line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    input.focus();
    input.setSelectionRange(start, start + (lines[this.#line - 1]?.length ?? 0));
    input.scrollTo(0, (input.scrollHeight * this.#line) / lines.length - input.clientHeight / 2);
    this.#line = 0;
  }
}

/**
 * @param {string} one
 * @param {string} other
 */
function firstDifference(one, other) {
  let index = 0;
  while (index < one.length && one[index] === other[index]) index += 1;
  return index;
}

// Moving among many buttons with the keyboard.

/**
 * Properties that make a group of buttons one stop for Tab, with the arrow keys moving inside it.
 * @param {string} label
 * @returns {import("../ui/dom.js").Props}
 */
export const arrowed = (label) => ({
  role: "group",
  "aria-label": label,
  drawn(/** @type {HTMLElement} */ group) {
    const all = [...group.querySelectorAll("button")];
    const stop =
      all.find((one) => one === document.activeElement) ??
      all.find((one) => one.ariaPressed === "true");
    for (const one of all) one.tabIndex = one === (stop ?? all[0]) ? 0 : -1;
  },
  onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step || event.shiftKey) return;
    const all = [...event.currentTarget.querySelectorAll("button")];
    const [from, to] = [
      /** @type {HTMLElement} */ (event.target),
      all[all.indexOf(event.target) + step],
    ];
    event.preventDefault();
    if (!to) return;
    [from.tabIndex, to.tabIndex] = [-1, 0];
    to.focus();
  },
});

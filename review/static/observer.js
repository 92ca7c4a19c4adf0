// Who is reviewing. It lasts as long as the tab, so that the next person at a shared computer is asked afresh.

import { ask } from "./dialogs.js";
import { $ } from "./dom.js";

const current = () => sessionStorage.getItem("observer");
const show = () => ($("#observer").textContent = current() ? `Observer: ${current()}` : "Set observer");

async function change() {
  const name = await ask({
    title: "Who is reviewing?",
    text: "Your name or initials are stored with each correction. Spell them the same way every time.",
    confirm: "Continue",
    input: { value: current() ?? "", required: true },
  });
  if (name) sessionStorage.setItem("observer", name);
  show();
  return name;
}

/** Asks the first time. Empty if the question is dismissed. */
export const observer = async () => current() ?? change();

$("#observer").onclick = change;
show();

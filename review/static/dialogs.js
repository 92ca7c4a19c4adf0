// Questions and passing messages.

import { $ } from "./dom.js";
import { sentence } from "./words.js";

for (const button of document.querySelectorAll("[data-close]"))
  button.onclick = () => button.closest("dialog").close("");

/** Gives null if declined; otherwise the text typed where there is an `input`, or true. */
export function ask({ title, text = "", confirm, input }) {
  const dialog = $("#question");
  if (dialog.open) return Promise.resolve(null);
  const field = dialog.querySelector("input");
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("p").textContent = text;
  dialog.querySelector(".primary").textContent = confirm;
  Object.assign(field, { hidden: !input, value: "", placeholder: "", required: false, maxLength: 100 }, input);
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? (input ? field.value.trim() : true) : null);
  });
}

let timer;

export function toast(message, kind = "") {
  Object.assign($("#toast"), { textContent: sentence(message), className: `shown ${kind}` });
  clearTimeout(timer);
  timer = setTimeout(() => $("#toast").classList.remove("shown"), kind === "bad" ? 8000 : 2500);
}

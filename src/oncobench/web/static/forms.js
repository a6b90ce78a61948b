// Forms are sent in the background, and a page is left only once it is saved: an error loses nothing typed.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

async function send(form, body) {
  try {
    const headers = { "X-Requested-With": "fetch" };
    return await (await fetch(form.getAttribute("action"), { method: "POST", body, headers })).json();
  } catch {
    return { plain: document.body.dataset.offline };
  }
}

// The keyboard stays in the row, so that Tab goes on from there.
function replaceRow(row, html) {
  const holder = Object.assign(document.createElement("tbody"), { innerHTML: html });
  const [fresh, focused] = [holder.firstElementChild, row.contains(document.activeElement)];
  const left = document.querySelector("[data-open]");
  left.textContent = Number(left.textContent) + fresh.matches(".open") - row.matches(".open");
  row.replaceWith(fresh);
  if (focused) fresh.querySelector("[aria-pressed=true], .choices > *")?.focus({ preventScroll: true });
}

// Saves that must be over before the page is left. It resolves to whether all of them succeeded.
let allSaved = async () => true;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.getAttribute("method") !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const reply = (await allSaved()) ? await send(form, new FormData(form, event.submitter)) : {};
  if (reply.go) forgetDraft(form);
  if (reply.go) return location.assign(reply.go);
  if (reply.row) return replaceRow(form.closest("tr"), reply.row);
  form.ariaBusy = null;
  showProblem(form, reply);
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  source.select();
  // Browsers offer the clipboard API only on loopback or HTTPS.
  if (navigator.clipboard) await navigator.clipboard.writeText(source.value);
  else document.execCommand("copy");
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = button.dataset.copied;
  await pause(1500);
  button.textContent = label;
}
all("[data-copy]").forEach((button) => button.addEventListener("click", () => copy(button)));

async function fetchPage(address) {
  try {
    const response = await fetch(address);
    return response.ok ? new DOMParser().parseFromString(await response.text(), "text/html").body : null;
  } catch {
    return null;
  }
}

async function poll(box) {
  await pause(400);
  const fresh = await fetchPage(box.dataset.poll);
  const next = fresh?.querySelector("[data-poll]");
  if (next || !fresh) {
    box.replaceChildren(...(next ? next.childNodes : [document.body.dataset.offline]));
    return poll(box);
  }
  if (box.dataset.then) location.replace(box.dataset.then);
  else box.replaceWith(...fresh.childNodes);
}
all("[data-poll]").forEach(poll);

// The time of a pasted answer starts as the moment of pasting.
all("[data-now]").forEach((time) =>
  time.form.elements.answer.addEventListener("input", () => {
    time.value ||= new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 16);
  }),
);

if (location.hash) document.getElementById(location.hash.slice(1))?.setAttribute("open", "");

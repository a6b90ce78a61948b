// What is half typed in a form with `data-draft` outlives a reload. It is kept in this tab alone, until it is saved.

const draftKey = (form, name) => `${form.dataset.draft}/${name}`;
const typedInto = (form) => all("textarea, select, input:not([type=hidden], [type=file], [data-no-draft])", form);

function forgetDraft(form, name) {
  if (!form.dataset.draft) return;
  for (const each of name ? [name] : typedInto(form).map((input) => input.name)) sessionStorage.removeItem(draftKey(form, each));
}

const restored = [];
for (const form of all("form[data-draft]")) {
  form.addEventListener("input", ({ target }) => {
    // The time of a paste is filled in by script, which fires no event.
    for (const input of typedInto(form).filter((each) => each === target || each.matches("[data-now]")))
      sessionStorage.setItem(draftKey(form, input.name), input.type === "checkbox" && !input.checked ? "" : input.value);
  });
  for (const input of typedInto(form)) {
    const kept = sessionStorage.getItem(draftKey(form, input.name));
    if (kept === null) continue;
    if (["radio", "checkbox"].includes(input.type)) input.checked = input.value === kept;
    else input.value = kept;
    input.closest("details")?.setAttribute("open", "");
    restored.push(input);
  }
}

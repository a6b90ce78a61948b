// Her own patient: the pasted report fills in the facts, and the editor keeps its points in view.

function watchFacts(form) {
  const [report, marked] = [form.elements.report, document.getElementById("marked")];
  const note = (control, kind) => control.closest(".fact").querySelector(`[data-${kind}]`);
  async function ask(path, fields) {
    const body = new URLSearchParams({ csrf: form.elements.csrf.value, ...fields });
    const headers = { "X-Requested-With": "fetch" };
    const offline = () => ({ plain: document.body.dataset.offline });
    return fetch(path, { method: "POST", body, headers }).then((reply) => reply.json()).catch(offline);
  }

  async function read() {
    const text = report.value;
    const found = await ask("/cases/read", { report: text });
    if (text !== report.value) return;
    if (found.plain) return marked.replaceChildren(element("p", { className: "fault", textContent: found.plain }));
    marked.innerHTML = found.marked;
    marked.querySelector("[data-clean]")?.addEventListener("click", () => {
      if (text === report.value) report.value = found.cleaned;
      report.dispatchEvent(new Event("input"));
      report.focus({ preventScroll: true });
    });
    for (const control of all(".fact [name]", form)) {
      note(control, "source").textContent = note(control, "source").title = found.notes[control.name] ?? "";
      if (found.notes[control.name]) control.closest("details")?.setAttribute("open", "");
      // What she has corrected stays hers.
      if (control.value !== (control.dataset.read ?? "")) continue;
      control.value = control.dataset.read = found.facts[control.name] ?? "";
    }
  }
  let timer;
  report.addEventListener("input", (event) => {
    // The form keeps a draft of what it hears of, and the report must be kept nowhere.
    event.stopPropagation();
    clearTimeout(timer);
    timer = setTimeout(read, 200);
  });

  for (const input of all(".fact input", form)) {
    input.addEventListener("input", async () => {
      const typed = input.value;
      await pause(350);
      const reply = typed.trim() && typed === input.value ? await ask("/cases/typed", { fact: input.name, typed }) : {};
      if (typed !== input.value || input.ariaInvalid) return;
      note(input, "taken").textContent = reply.note ?? reply.plain ?? "";
      note(input, "taken").className = reply.note ? "" : "unread";
    });
  }
}
all("[data-facts] form").forEach(watchFacts);

function watchKey(form) {
  const sum = form.querySelector("[data-sum]");
  const counts = (item) => !item.matches("[data-penalty], :has([data-remove]:checked)") && item.querySelector("[data-new]")?.value !== "";
  const weights = () => all("[data-item]", form).filter(counts).map((item) => item.querySelector("[data-weight]"));
  const hundredths = (value) => Math.round(value * 100) / 100;
  function show() {
    sum.value = hundredths(weights().reduce((total, input) => total + Number(input.value), 0));
    for (const item of all("[data-item]:not(.spare)", form)) {
      item.classList.toggle("changed", all("select", item).some((choice) => choice.selectedIndex > 0));
    }
  }
  form.addEventListener("input", show);
  form.querySelector("[data-rescale]").addEventListener("click", () => {
    const [inputs, total] = [weights(), Number(sum.value)];
    if (total <= 0) return;
    inputs.forEach((input) => (input.value = hundredths((100 * input.value) / total)));
    show();
    const heaviest = inputs.reduce((most, input) => (Number(input.value) > Number(most.value) ? input : most));
    heaviest.value = hundredths(Number(heaviest.value) + 100 - sum.value);
    [...inputs, sum].forEach((input) => input.dispatchEvent(new Event("input", { bubbles: true })));
  });
  show();
}
all("form:has([data-sum])").forEach(watchKey);

// Her word on the answers is about the edit that she was told of, and no later one.
all("[data-asks]").forEach((asked) =>
  ["input", "submit"].forEach((kind) => asked.closest("form").addEventListener(kind, () => (asked.hidden = true))),
);

// Work in the background shows how far it has got, and the page goes on when it is done.

async function waitFor(box) {
  for (let next; (next = (await fetchPage(box.dataset.wait))?.querySelector("[data-wait]")); await pause(300)) {
    box.dataset.wait = next.dataset.wait;
    box.replaceChildren(...next.childNodes);
  }
}

all("[data-wait]").forEach(async (box) => {
  await waitFor(box);
  location.replace(box.dataset.wait);
});

// A link to a file that must first be made.
all("[data-making]").forEach((link) =>
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (link.ariaBusy) return;
    link.ariaBusy = "true";
    const box = element("p", { className: "waiting making", role: "status" });
    box.dataset.wait = link.dataset.making;
    document.body.append(box);
    await waitFor(box);
    box.remove();
    link.ariaBusy = null;
    location.assign(link.href);
  }),
);

// The report's own button knows how to print its conclusion alone.
document.querySelector("[data-print]")?.addEventListener("click", async () => {
  const frame = document.querySelector("iframe").contentWindow;
  while (frame.location.href === "about:blank" || frame.document.readyState !== "complete") await pause(100);
  const button = frame.document.querySelector("button.print");
  if (button) button.click();
  else frame.print();
});

// Shows how far an import has got. Without this, the same form is sent and simply takes its time.
const form = document.getElementById("import"), panel = document.getElementById("progress");
const [words, bar] = panel.children;

function tell(text, busy = true) {
  panel.hidden = false;
  words.textContent = text;
  bar.hidden = !busy;
  bar.removeAttribute("value");
  panel.scrollIntoView({ block: "nearest" });
}

async function store() {
  const body = new FormData(form);
  body.set("store", "y");
  const response = await fetch(form.action, { method: "POST", body, headers: { Live: 1 } });
  if (!response.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return tell(page.querySelector(".problems, .lead")?.textContent ?? "That didn’t work. Nothing was stored.", false);
  }
  const lines = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = "", chunk; !(chunk = await lines.read()).done; ) {
    const whole = (text + chunk.value).split("\n");
    text = whole.pop();
    for (const step of whole.map((line) => JSON.parse(line))) {
      if (step.next) return location.assign(step.next);
      if (step.problem) return tell(step.problem, false);
      tell(`Storing ${step.done} of ${step.of} games…`);
      bar.value = step.done / (step.of || 1);
    }
  }
  throw new Error("cut off");
}

// What is stored must be what was previewed, so a changed reading is checked again first.
form.addEventListener("input", ({ target }) => {
  const check = document.getElementById("check");
  panel.hidden = true;
  if (!check || target.name == "as_written") return;
  document.getElementById("store")?.remove();
  check.classList.add("main", "pinned");
  check.textContent = "Check my changes";
});

form.addEventListener("submit", async (event) => {
  const { submitter } = event;
  if (form.file?.files[0]?.size > form.dataset.largest) {
    event.preventDefault();
    return tell(form.dataset.tooLarge, false);
  }
  tell("Reading the file…");
  if (submitter?.id != "store") return;
  event.preventDefault();
  submitter.disabled = true;
  await store().catch(() => tell("The connection dropped. Try again: no game is ever added twice.", false));
  submitter.disabled = false;
});
addEventListener("pageshow", () => (panel.hidden = true));

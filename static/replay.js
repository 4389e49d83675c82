// Steps through a downloaded conversation, which has no server to ask.
const parts = [...document.querySelectorAll("[data-seq], [data-at]")];
const seqOf = (part) => Number(part.dataset.seq ?? part.dataset.at);
const stops = [...document.querySelectorAll("[data-seq]")].map(seqOf);
let step = stops.length - 1;

function move(by) {
  step = Math.max(0, Math.min(step + by, stops.length - 1));
  for (const part of parts) part.hidden = seqOf(part) > stops[step];
  for (const end of document.querySelectorAll(".verdicts, .meter")) end.hidden = step < stops.length - 1;
  for (const pane of document.querySelectorAll(".follows")) pane.scrollTop = pane.scrollHeight;
}

for (const button of document.querySelectorAll("[data-move]")) {
  button.addEventListener("click", () => move(Number(button.dataset.move)));
}
document.addEventListener("keydown", (event) => {
  const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };
  if (!(event.key in by)) return;
  event.preventDefault();
  move(by[event.key]);
});

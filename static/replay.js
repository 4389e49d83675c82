// Steps through a downloaded conversation, which has no server to ask.
const read = (id) => JSON.parse(document.getElementById(id).textContent);
const [stops, shared, events] = [read("stops"), read("shared"), read("events").flat()];
const position = document.getElementById("position");
const lastStep = stops.length - 1;
if (position.dataset.conclusion) stops.push(stops[lastStep] + 1);
const eventAt = (seq) => events[seq - 1];
let step = 0;

// A card is pending until the step that decides it.
for (const settled of document.querySelectorAll("[data-replaces]")) {
  const pending = document.getElementById(settled.dataset.replaces);
  if (!pending) settled.remove();
  else (pending.dataset.until = settled.dataset.at), pending.after(settled);
}

function move(by) {
  step = Math.max(0, by === Infinity ? lastStep : Math.min(step + by, stops.length - 1));
  const cursor = stops[step];
  for (const part of document.querySelectorAll("[data-seq], [data-at], [data-until]")) {
    const { seq, at = seq ?? 0, until = Infinity } = part.dataset;
    const isHidden = cursor < at || cursor >= until;
    if (part.hidden !== isHidden) part.hidden = isHidden;
  }
  document.querySelector(".newest")?.classList.remove("newest");
  document.getElementById(`t${cursor}`)?.classList.add("newest");
  position.textContent = step > lastStep ? position.dataset.conclusion : position.dataset.step.replace("#", step + 1);
  drawMeter(events.findLast((event) => event.type === "round" && event.seq <= cursor));
  for (const pane of document.querySelectorAll(".follows")) pane.scrollTop = pane.scrollHeight;
  const verdict = document.querySelector("#screen-chat .verdicts p");
  const answer = [...document.querySelectorAll("#screen-chat .prose")].pop();
  if (verdict?.offsetParent) for (const part of [answer, verdict]) part?.scrollIntoView({ block: "nearest" });
}

function drawMeter(round) {
  const meter = document.querySelector(".meter");
  meter.hidden = !round;
  if (!round) return;
  meter.querySelector("span").textContent = document.querySelector(`#t${round.seq} summary .muted`).textContent;
  Object.assign(meter.querySelector("progress"), { max: round.cap, value: round.number });
}

const pretty = (value) => JSON.stringify(value, null, 2);

// As messages_sent does in reservo/engine/history.py.
function messagesSent(round, since) {
  const own = events.slice(0, round.seq - 1).filter((event) => event.agent === round.agent);
  const dropped = own.findLast((event) => event.type === "guard" && event.name === "thinking_dropped");
  const fresh = Math.max(round.prompt_seq, dropped?.seq ?? 0);
  return own
    .filter((event) => event.type === "message" && event.seq >= since)
    .map(({ role, content, seq }) => ({ role, content: content.filter(({ type }) => seq >= fresh || !type.endsWith("thinking")) }))
    .filter(({ content }) => content.length);
}

function exchange(round) {
  const drawn = document.getElementById("exchange").content.cloneNode(true);
  const [system, tools, sent, replied, noReply] = drawn.children;
  const { prompt } = eventAt(round.prompt_seq);
  const messages = messagesSent(round, prompt.since);
  const reply = round.told_at && events.slice(round.seq, round.told_at).find((event) => event.role === "assistant");
  const fill = (part, note, text) => {
    part.querySelector("span").textContent = note;
    part.querySelector("pre").textContent = text;
  };
  fill(system, prompt.model, shared[prompt.system]);
  fill(tools, shared[prompt.tools].length, pretty(shared[prompt.tools]));
  fill(sent, messages.length, pretty(messages));
  if (!reply) return replied.remove(), drawn;
  fill(replied, reply.stop_reason, pretty(reply.content));
  replied.querySelector(".edited").hidden = !reply.edited;
  replied.dataset.at = noReply.dataset.until = round.told_at;
  replied.hidden = stops[step] < round.told_at;
  noReply.hidden = !replied.hidden;
  return drawn;
}

function unfold({ target: part }) {
  const event = part.matches(".step:not(.handoff, .aside) > details") && eventAt(part.parentElement.dataset.seq);
  if (!event || part.querySelector("pre")) return;
  if (event.type === "round") part.querySelector(".exchange").append(exchange(event));
  else part.append(Object.assign(document.createElement("pre"), { tabIndex: 0, textContent: pretty(event) }));
}
document.addEventListener("toggle", unfold, { capture: true });

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, summary");
  if (control?.dataset.move) move(Number(control.dataset.move));
  if (event.detail) control?.blur(); // or it would take Space for itself

  const link = event.target.closest('a[href^="#"]');
  const source = link && document.getElementById(link.hash.slice(1));
  if (!source) return;
  event.preventDefault();
  if (source.matches("dialog")) return source.showModal();
  document.querySelector(".cited")?.classList.remove("cited");
  source.classList.add("cited");
  source.querySelector("details").open = true;
  source.scrollIntoView();
});

document.addEventListener("keydown", (event) => {
  const by = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };
  const isActivating = event.key === " " && event.target.matches("button, summary");
  if (!(event.key in by) || isActivating || event.altKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  move(by[event.key]);
});

move(0);

// Lets people read while the page changes: their scroll position and selection stay put, nothing
// appears twice, and a screen reader hears each finished part once.
(() => {
  const NEAR_THE_END = 48;
  const panes = () => [...document.querySelectorAll(".follows")];
  const scrolledBack = new WeakSet();
  const heard = new WeakSet(document.querySelectorAll("[data-announce]"));
  let selected = null;
  let opening = false; // a round is being opened, and should stay where it is

  const atTheEnd = (pane) => pane.scrollHeight - pane.scrollTop - pane.clientHeight < NEAR_THE_END;

  function follow(pane) {
    const selection = getSelection();
    const selecting = !selection.isCollapsed && pane.contains(selection.anchorNode);
    const notBegun = pane.querySelector("#chat-log:not(:has(li))"); // a welcome is read from its top
    if (scrolledBack.has(pane) || selecting || notBegun) return;
    pane.scrollTop = pane.scrollHeight;
    // A fork's first difference, and the top of a form to fill in, matter more than the end.
    const first = pane.querySelector(".model-form, #workspace .differs:not(:has(~ [data-event='user_message']))");
    const above = first && pane.getBoundingClientRect().top - first.getBoundingClientRect().top + 40;
    if (above > 0) pane.scrollTop -= above;
    // On a screen, so do a lesson's answer and verdicts, more than the reasons under them.
    const verdict = pane.querySelector("#screen-chat .verdicts p");
    const answer = verdict && [...pane.querySelectorAll(".prose")].pop();
    for (const part of [answer, verdict]) part?.scrollIntoView({ block: "nearest" });
  }

  // The open answer is redrawn as it grows, so a selection in it is kept as character offsets.
  function saveSelection() {
    const selection = getSelection();
    const bubble = document.querySelector("#draft [data-say]");
    if (!bubble || selection.isCollapsed || !selection.containsNode(bubble, true)) return null;
    const place = (node, offset) => {
      if (!bubble.contains(node)) return { node, offset };
      const range = new Range();
      range.setStart(bubble, 0);
      range.setEnd(node, offset);
      return { characters: range.toString().length };
    };
    const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
    const ends = [place(anchorNode, anchorOffset), place(focusNode, focusOffset)];
    return { say: bubble.dataset.say, ends };
  }

  function restoreSelection({ say, ends }) {
    const bubble = document.querySelector(`[data-say="${say}"]`);
    if (!bubble) return;
    const find = ({ node, offset, characters }) => {
      if (node) return [node, offset];
      const texts = document.createTreeWalker(bubble, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        if (characters <= texts.currentNode.length) return [texts.currentNode, characters];
        characters -= texts.currentNode.length;
      }
      return [bubble, bubble.childNodes.length];
    };
    getSelection().setBaseAndExtent(...ends.flatMap(find));
  }

  function announce() {
    for (const part of document.querySelectorAll("[data-announce]")) {
      if (heard.has(part)) continue;
      heard.add(part);
      const line = document.createElement("p");
      line.textContent = part.dataset.announce || part.textContent;
      document.getElementById("announcer").append(line);
      setTimeout(() => line.remove(), 30_000);
    }
  }

  document.addEventListener("htmx:before:swap", ({ detail: { tasks, ctx } }) => {
    opening = tasks.some((task) => task.target?.matches?.(".exchange, .source, #what-if, #code"));
    if (opening) return;
    // Sending something, or a presenter's step, is a wish to see what comes of it.
    const acted = ctx.request?.method === "POST" || tasks.some((task) => task.target?.id === "screen");
    for (const pane of panes().filter((pane) => pane.offsetParent)) {
      if (acted || atTheEnd(pane)) scrolledBack.delete(pane);
      else scrolledBack.add(pane);
    }
    selected = saveSelection();
    // A reply and a stream can overlap by a few events.
    for (const task of tasks.filter((task) => task.swapSpec?.style === "beforeend")) {
      for (const item of [...task.fragment.children]) {
        if (item.id && document.getElementById(item.id)) item.remove();
      }
    }
  });

  document.addEventListener("htmx:finally:swap", () => {
    if (selected) restoreSelection(selected);
    selected = null;
    if (!opening) panes().forEach(follow);
    announce();
  });

  // Also runs at load, and when a tab reveals a pane.
  const resized = new ResizeObserver((entries) => entries.forEach(({ target }) => follow(target)));
  for (const pane of panes()) {
    resized.observe(pane);
    pane.addEventListener("scroll", () => {
      if (atTheEnd(pane)) scrolledBack.delete(pane);
      else scrolledBack.add(pane);
    });
  }
})();

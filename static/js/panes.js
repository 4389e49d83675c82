// Tabs, the day grid, links from a figure to its source, and "are you sure?".
(() => {
  const workspace = document.getElementById("workspace");
  const agenda = document.getElementById("agenda");
  const phone = matchMedia("(max-width: 759px)");
  const REFRESH_MS = 30_000;
  let seeking = false; // a receipt asked for its day, and the booking may be far down the grid
  let address = location.href; // the first message changes it
  let returning = false; // the tab's history entry is being dropped

  function show(view) {
    if (!workspace) return;
    const coversChat = view === "menu" || view === "code";
    draw(coversChat && workspace.dataset.view === view ? "chat" : view);
    keepHistory();
  }

  // On a phone, every tab but the chat shares one history entry, so that Back returns to the chat.
  function keepHistory() {
    const { view } = workspace.dataset;
    if (returning) return;
    if (!history.state?.view) {
      if (view !== "chat" && phone.matches) history.pushState({ htmx: true, view }, "");
    } else if (view === "chat") {
      returning = true;
      history.back();
    } else history.replaceState({ htmx: true, view }, "");
  }

  function draw(view) {
    workspace.dataset.view = view;
    if (view !== "chat" && view !== "menu") workspace.dataset.side = view === "code" ? "trace" : view;
    markTabs();
    refreshAgenda();
  }

  function markTabs() {
    const current = phone.matches ? workspace.dataset.view : workspace.dataset.side;
    for (const tab of document.querySelectorAll(".tabs > [data-show]")) {
      tab.setAttribute("aria-pressed", tab.dataset.show === current);
    }
    document.querySelector('[data-show="code"]')?.setAttribute("aria-pressed", workspace.dataset.view === "code");
  }

  function refreshAgenda(day) {
    if (!agenda) return;
    if (day) document.getElementById("agenda-day").value = day;
    if (agenda.offsetParent && !document.hidden) htmx.trigger(agenda, "refresh");
  }

  document.addEventListener("click", (event) => {
    const { show: view, day } = event.target.closest("[data-show], [data-day]")?.dataset ?? {};
    if (day) refreshAgenda(day);
    if (view) show(view);
    seeking = Boolean(day && view);

    const figure = event.target.closest("a[data-figure]");
    const source = figure && document.getElementById(figure.hash.slice(1));
    if (!source) return;
    event.preventDefault();
    show("trace");
    document.querySelector(".cited")?.classList.remove("cited");
    source.classList.add("cited");
    source.querySelector("details").open = true;
    source.querySelector("summary").focus({ preventScroll: true });
    requestAnimationFrame(() => source.scrollIntoView({ block: "center" }));
  });

  document.addEventListener("submit", (event) => {
    const question = event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });

  if (!workspace) return;
  document.addEventListener("htmx:after:swap", () => {
    const changed = document.querySelector("[data-changed-day]");
    changed?.remove();
    if (changed) refreshAgenda(changed.dataset.changedDay);
  });
  agenda?.addEventListener("htmx:after:swap", () => {
    if (seeking) agenda.querySelector(".grid .own")?.scrollIntoView({ block: "center" });
    seeking = false;
  });
  addEventListener("popstate", ({ state }) => {
    history.replaceState(state, "", address);
    if (!returning) return draw(state?.view ?? "chat");
    returning = false;
    keepHistory();
  });
  document.addEventListener("htmx:before:history:restore", (event) => event.preventDefault()); // a reload
  document.addEventListener("htmx:before:history:update", (event) => {
    if (event.detail.history.type !== "replace") return;
    event.preventDefault(); // htmx would drop the entry's view
    address = event.detail.history.path;
    history.replaceState(history.state, "", address);
  });
  if (history.state?.view) draw(history.state.view);
  markTabs();
  phone.addEventListener("change", markTabs);
  matchMedia("(min-width: 1700px)").addEventListener("change", () => refreshAgenda());
  document.addEventListener("DOMContentLoaded", () => setTimeout(refreshAgenda));
  document.addEventListener("visibilitychange", () => refreshAgenda());
  setInterval(refreshAgenda, REFRESH_MS);
})();

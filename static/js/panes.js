// Tabs, the day grid, links from a figure to its source, and "are you sure?".
(() => {
  const workspace = document.getElementById("workspace");
  const agenda = document.getElementById("agenda");
  const phone = matchMedia("(max-width: 759px)");
  const REFRESH_MS = 30_000;
  let seeking = false; // a receipt asked for its day, and the booking may be far down the grid

  function show(view) {
    if (!workspace) return;
    const coversChat = view === "menu" || view === "code";
    workspace.dataset.view = coversChat && workspace.dataset.view === view ? "chat" : view;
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
  markTabs();
  phone.addEventListener("change", markTabs);
  matchMedia("(min-width: 1700px)").addEventListener("change", () => refreshAgenda());
  document.addEventListener("DOMContentLoaded", () => setTimeout(refreshAgenda));
  document.addEventListener("visibilitychange", () => refreshAgenda());
  setInterval(refreshAgenda, REFRESH_MS);
})();

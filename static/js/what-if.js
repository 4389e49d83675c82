// The "What if…?" dialog and the code pane.
(() => {
  const on = (name, listener) => document.addEventListener(name, listener);
  on("htmx:finally:swap", () => document.querySelector(".screen .code mark")?.scrollIntoView({ block: "nearest" }));

  const dialog = document.getElementById("what-if");
  if (!dialog) return;

  on("htmx:after:settle", ({ target }) => {
    if (target === dialog && !dialog.open) dialog.showModal();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && !dialog.querySelector("[open]") && dialog.close());
  dialog.addEventListener("htmx:before:request", () => dialog.querySelector('[role="alert"]').replaceChildren());
  dialog.addEventListener("htmx:after:request", ({ detail }) => detail.ctx.response.status < 400 && dialog.close());
  const showOpenChange = () => dialog.querySelector("[data-change][open]")?.scrollIntoView({ block: "nearest" });
  function foldTheOthers({ target }) {
    if (!target.open || !target.dataset.change) return;
    for (const change of dialog.querySelectorAll("[data-change]")) change.open = change === target;
    showOpenChange();
  }
  dialog.addEventListener("toggle", foldTheOthers, { capture: true });
  dialog.addEventListener("change", ({ target }) => {
    if (target.name === "policy") target.form.elements.text.value = target.selectedOptions[0].dataset.text;
  });

  // The page behind the dialog is dimmed, so its notices are shown inside.
  const notice = document.getElementById("notice");
  new MutationObserver(() => {
    if (!dialog.open || !notice.firstChild) return;
    dialog.querySelector('[role="alert"]').replaceChildren(...notice.childNodes);
    showOpenChange();
  }).observe(notice, { childList: true });

  // Outside presenter mode, the code follows the step that was last opened, or else the newest.
  const code = document.querySelector("#workspace #code");
  function light(step) {
    if (!step || !code?.offsetParent || code.dataset.seq === step.dataset.seq) return;
    code.dataset.seq = step.dataset.seq;
    htmx.ajax("GET", `${code.dataset.url}?seq=${step.dataset.seq}`, { source: code });
  }
  const newest = () => [...document.querySelectorAll("#trace-log > [data-seq]")].pop();
  on("click", ({ target }) => {
    if (target.closest('[data-show="code"]')) light(newest());
    else if (target.closest("#trace-log summary")) light(target.closest("[data-seq]"));
  });
  on("htmx:after:settle", ({ target }) => target.id === "cursor" && light(newest()));
})();

// The calls in a reply form. What the person who is the model has written survives a reload.
(() => {
  const on = (name, listener) => document.addEventListener(name, listener);
  const TYPED_IN = "label > :is(input, textarea)";
  const modelForm = () => document.querySelector(".model-form");
  const draftKey = (form) => `reservo-reply ${form.getAttribute("action")}`;

  function addCall(button) {
    const calls = button.form.querySelector(".calls");
    calls.append(button.nextElementSibling.content.cloneNode(true));
    return calls.lastElementChild;
  }

  function saveDraft() {
    const form = modelForm();
    if (!form) return;
    const tools = new FormData(form).getAll("tool");
    const values = [...form.querySelectorAll(TYPED_IN)].map((field) => field.value);
    sessionStorage.setItem(draftKey(form), JSON.stringify({ round: form.id, tools, values }));
  }

  const restored = new WeakSet();
  function restoreDraft() {
    const form = modelForm();
    if (!form || restored.has(form)) return;
    restored.add(form);
    const draft = JSON.parse(sessionStorage.getItem(draftKey(form)));
    if (draft?.round !== form.id) return;
    for (const tool of draft.tools) addCall(form.querySelector(`[data-add-call="${CSS.escape(tool)}"]`));
    form.querySelectorAll(TYPED_IN).forEach((field, index) => (field.value = draft.values[index]));
  }

  on("click", ({ target }) => {
    target.closest("[data-remove-call]")?.closest(".call").remove();
    const button = target.closest("[data-add-call]");
    if (!button) return;
    const call = addCall(button);
    call.querySelector(TYPED_IN)?.focus({ preventScroll: true });
    call.scrollIntoView({ block: "nearest" });
  });
  on("click", saveDraft);
  on("input", saveDraft);
  on("htmx:finally:swap", restoreDraft);
  restoreDraft();
})();

// Writing and sending. The draft is cleared only once the server has taken it.
(() => {
  const box = document.getElementById("composer");
  if (!box) return;
  const form = box.form;
  const DRAFT = "reservo-draft";
  const AUTHOR = "reservo-draft-author";
  const write = (text) => {
    box.value = text;
    sessionStorage.setItem(DRAFT, text);
  };

  // A tab outlives a sign-in, so a draft is kept only for the member who wrote it.
  if (sessionStorage.getItem(AUTHOR) !== box.dataset.member) sessionStorage.removeItem(DRAFT);
  sessionStorage.setItem(AUTHOR, box.dataset.member);
  document.addEventListener("submit", ({ target }) => {
    if (target.getAttribute("action") === "/sign-out") write("");
  });

  box.value ||= sessionStorage.getItem(DRAFT) ?? "";
  if (matchMedia("(hover: hover)").matches) box.focus();
  box.addEventListener("input", () => sessionStorage.setItem(DRAFT, box.value));

  box.addEventListener("keydown", (event) => {
    const composing = event.isComposing || event.keyCode === 229; // Safari reports only the code
    if (event.key !== "Enter" || event.shiftKey || composing) return;
    event.preventDefault();
    const justSent = !box.value && document.querySelector("[data-running]");
    if (!event.repeat && !justSent) form.requestSubmit();
  });

  // Stop appears where Send was, and the log moves under a suggestion, so the second half of a
  // double click would land on another button. Phones do not count taps, so those are timed.
  const SECOND_TAP_MS = 800;
  let takenAt = -Infinity;
  let isSecondTap = false;
  form.addEventListener("pointerdown", ({ pointerType }) => {
    isSecondTap = pointerType === "touch" && performance.now() - takenAt < SECOND_TAP_MS;
  });
  function ignoreSecondClick(event) {
    const tappedStop = isSecondTap && event.detail && event.target.closest(".while-running");
    if (!tappedStop && (event.detail < 2 || !event.target.closest("button"))) return;
    event.preventDefault();
    event.stopPropagation();
  }
  (form.closest(".chat") ?? form).addEventListener("click", ignoreSecondClick, { capture: true });

  let sent = "";
  form.addEventListener("htmx:before:request", ({ target }) => {
    if (target === form) sent = box.value;
  });
  form.addEventListener("htmx:after:request", ({ target, detail: { ctx } }) => {
    const taken = target === form && ctx.response.status < 400;
    if (!taken) return;
    takenAt = performance.now();
    if (box.value.startsWith(sent)) write(box.value.slice(sent.length));
  });

  // The grid drafts requests. One replaces the last, never what was typed, and a free slot
  // completes a move that is waiting for its place.
  let drafted = "";
  let moving = "";
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-draft]");
    if (!button) return;
    const { draft, place, needsPlace } = button.dataset;
    const untouched = drafted && box.value.endsWith(drafted);
    const typed = (untouched ? box.value.slice(0, -drafted.length) : box.value).trim();
    if (!untouched || !place) moving = needsPlace === undefined ? "" : draft;
    const forWhom = document.getElementById("book-for")?.value ?? "";
    drafted = !place ? draft : moving ? moving + place : draft + forWhom;
    write(typed ? `${typed}\n${drafted}` : drafted);
    document.querySelector('[data-show="chat"]').click();
    box.focus();
  });

  // A button that was just used is often replaced; the keyboard goes back to the composer.
  document.addEventListener("htmx:after:swap", () => {
    const lost = document.activeElement === document.body || !document.activeElement.offsetParent;
    if (lost && getSelection().isCollapsed && matchMedia("(hover: hover)").matches) {
      box.focus({ preventScroll: true });
    }
  });
})();

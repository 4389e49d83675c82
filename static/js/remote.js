// The presenter's keys, playing and full screen. A button's aria-keyshortcuts lists its keys.
(() => {
  const play = document.getElementById("play");
  if (!play) return;
  let timer = null;

  function setPlaying(playing) {
    clearInterval(timer);
    play.setAttribute("aria-pressed", playing);
    if (playing) timer = setInterval(advance, document.getElementById("speed").value);
  }
  const isPlaying = () => play.getAttribute("aria-pressed") === "true";
  const advance = () => {
    if (document.querySelector("[data-at-end]")) setPlaying(false);
    else document.getElementById("remote").requestSubmit(document.querySelector('#remote [value="next"]'));
  };

  play.addEventListener("click", () => setPlaying(!isPlaying()));
  document.getElementById("speed").addEventListener("change", ({ target }) => {
    setPlaying(isPlaying());
    target.blur(); // or the clicker's keys would go on changing the speed
  });
  const fullscreen = document.getElementById("fullscreen");
  fullscreen.hidden = fullscreen.disabled = !document.fullscreenEnabled; // an iPhone has none
  fullscreen.addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });

  document.addEventListener("keydown", (event) => {
    const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const inField = event.target.matches("input, select, textarea") && event.target.offsetParent;
    const typing = inField && !key.startsWith("Page");
    if (document.querySelector("dialog[open]:not(.popup)")) return;
    const activating = key === "Space" && event.target.matches("button, summary");
    if (typing || activating || event.ctrlKey || event.metaKey || event.altKey) return;
    const button = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });

  // Going back, or asking the class, stops the play. A button left focused
  // by the mouse would take Space for itself.
  document.addEventListener("click", (event) => {
    if (event.target.closest('#remote :is([value="back"], [value="first"], [value="ask"])')) setPlaying(false);
    if (event.detail) event.target.closest("button, summary")?.blur();
  });

  document.addEventListener("htmx:after:request", ({ target, detail: { ctx } }) => {
    if (ctx.response.status >= 400) return;
    target.closest(".popup")?.close();
    if (target.id === "composer-form") target.reset(), document.activeElement.blur();
  });

  // The browser's Back returns from a fork, or from a new run, to the step that was on screen.
  document.addEventListener("htmx:before:history:update", ({ detail }) => {
    const { stage, resume } = document.getElementById("scene").dataset;
    if (stage && detail.history.type === "push") history.replaceState(history.state, "", resume);
  });

  document.addEventListener("htmx:after:settle", ({ target }) => {
    if (target.id === "stepper" && target.querySelector("[data-at-end]")) setPlaying(false);
  });
})();

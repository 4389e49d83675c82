// The presenter's keys, playing and full screen. A button's aria-keyshortcuts lists its keys.
(() => {
  const play = document.getElementById("play");
  if (!play) return;
  const next = document.querySelector('#remote [value="next"]');
  let timer = null;

  function setPlaying(playing) {
    clearInterval(timer);
    play.setAttribute("aria-pressed", playing);
    if (playing) timer = setInterval(advance, document.getElementById("speed").value);
  }
  const isPlaying = () => play.getAttribute("aria-pressed") === "true";
  const advance = () => (document.querySelector("[data-at-end]") ? setPlaying(false) : next.click());

  play.addEventListener("click", () => setPlaying(!isPlaying()));
  document.getElementById("speed").addEventListener("change", ({ target }) => {
    setPlaying(isPlaying());
    target.blur(); // or the clicker's keys would go on changing the speed
  });
  document.getElementById("fullscreen").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });

  document.addEventListener("keydown", (event) => {
    const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const typing = event.target.matches("input, select") && !key.startsWith("Page");
    const activating = key === "Space" && event.target.matches("button, summary");
    if (typing || activating || event.ctrlKey || event.metaKey || event.altKey) return;
    const button = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
    if (!button) return;
    event.preventDefault();
    button.click();
  });
})();

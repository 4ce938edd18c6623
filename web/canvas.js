// Where a page must help Ebitengine's canvas along.

export const frames = async (count) => {
  while (count-- > 0) await new Promise(requestAnimationFrame);
};

export function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

export function adopt(canvas) {
  // A screen reader passes keys on to an application.
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", "Parlor. Arrow keys move, Enter chooses, and Escape opens the menu.");
  // The whole page goes fullscreen, or the live region would fall silent. An iPhone has
  // no fullscreen, and every browser refuses it until the player has done something.
  canvas.requestFullscreen = () => document.documentElement.requestFullscreen?.().catch(() => "refused");
  const intercept = (type, listener) => addEventListener(type, listener, true);

  // Ebitengine swallows every key. These stay the browser's.
  intercept("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    if (["F5", "F6", "F12"].includes(event.key) || (command && /^[rl0=+-]$/i.test(event.key))) event.stopPropagation();
  });

  // Ebitengine would stop at something with no file behind it, such as a picture dragged
  // from another page.
  intercept("drop", (event) => {
    if ([...event.dataTransfer.items].some((item) => item.kind === "file" && !item.webkitGetAsEntry())) {
      event.preventDefault();
      event.stopPropagation();
    }
  });

  keepQuickTaps(canvas, intercept);
}

// Ebitengine looks at the fingers once a tick, and so misses a tap that begins and ends
// within one slow frame. Such a finger is held down until it has been seen.
function keepQuickTaps(canvas, intercept) {
  const framesToATick = 3; // on a screen of up to 180 Hz
  let down = [];
  let seen; // a promise, while a finger may still be unseen
  const showing = (event, touches) => Object.defineProperty(event, "targetTouches", { value: { length: touches.length, item: (i) => touches[i] } });
  const lift = () => canvas.dispatchEvent(showing(new Event("touchend"), down));
  const follow = (type, then) => intercept(type, (event) => {
    if (!event.isTrusted || event.target !== canvas) return;
    const before = down;
    down = Array.from(event.targetTouches, ({ identifier, clientX, clientY }) => ({ identifier, clientX, clientY }));
    then?.(event, before);
  });
  follow("touchstart", () => {
    const waiting = (seen = frames(framesToATick).then(() => seen === waiting && (seen = undefined)));
  });
  follow("touchmove");
  follow("touchend", (event, before) => {
    if (!seen) return;
    showing(event, before); // the event itself goes on, since it is what lets sound start
    seen.then(lift);
  });
  follow("touchcancel", lift); // which Ebitengine does not listen for
}

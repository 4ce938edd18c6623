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
}

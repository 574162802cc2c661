// Optional, for pages that embed Combat Calculator: fits each of its frames to its content.
"use strict";
(() => {
  const site = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const frames = () => [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(site));

  addEventListener("message", ({ source, data }) => {
    if (data?.type !== "combat-calc:height" || !Number.isFinite(data.height)) return;
    const frame = frames().find((frame) => frame.contentWindow === source);
    if (!frame) return;
    frame.style.boxSizing = "content-box";
    frame.style.height = `${Math.ceil(data.height)}px`;
  });
  // A frame may have posted its height before this script arrived.
  for (const frame of frames()) frame.contentWindow?.postMessage({ type: "combat-calc:measure" }, "*");
})();

// A plain script, since a browser that needs it cannot load the page's modules, and would show nothing at all.
if (!("supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap"))) {
  addEventListener("DOMContentLoaded", () => {
    for (const notice of document.getElementsByClassName("old-browser")) notice.removeAttribute("hidden");
  });
}

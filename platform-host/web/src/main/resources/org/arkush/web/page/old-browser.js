// A plain script, since a browser that needs it may not load the page's modules, and would show nothing at all.
// Import maps mark the oldest browsers that the page is made for.
if (!("supports" in HTMLScriptElement && HTMLScriptElement.supports("importmap"))) {
  for (const notice of document.getElementsByClassName("old-browser")) notice.removeAttribute("hidden");
}

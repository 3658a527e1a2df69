// A plain script, since a browser that needs it may not load the page's modules, and would show nothing at all.
// It asks for the newest features that the page cannot do without.
if (
  !(
    "with" in Array.prototype &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height: 1dvh") &&
    CSS.supports("width: 1cqw") &&
    CSS.supports("color: color-mix(in srgb, red, blue)")
  )
) {
  for (const notice of document.getElementsByClassName("old-browser")) notice.removeAttribute("hidden");
}

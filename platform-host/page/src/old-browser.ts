// This is a plain script of its own, since a browser that needs it may not be able to read the page's modules.
// Each browser is recognised by a CSS feature that came in the oldest version that the page works in.
import browsers from "../browsers.json";

if (!browsers.every(({ firstToSupport }) => CSS.supports(firstToSupport))) {
  for (const notice of document.getElementsByClassName("old-browser")) notice.removeAttribute("hidden");
}

// Lists what a player could not see or reach at this moment without scrolling.
(() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.closest("dialog"));
  const name = (element) => `${element.className} "${element.textContent.trim().slice(0, 60)}"`;
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");

  const parts = all(".banner, .participants, .news, .others > *, .say, .papers, .hand-over, .tray");
  const buttons = all(".tray :is(button, a, input), .banner button, .mine, .thumbnail, .overview, .zoom, .more-news").filter((each) => each.offsetParent);
  for (const element of [...parts, ...buttons]) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(`${name(element)} is off the screen`);
  }
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1 && !other.contains(one) && !one.contains(other)) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  for (const button of buttons) {
    const { left, top, width, height } = button.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    // A button that is letting a double tap go by hands the point to what holds it.
    if (!button.contains(hit) && !hit?.contains(button)) faults.push(`${name(button)} is covered`);
    if (Math.min(width, height) < 36) faults.push(`${name(button)} is too small for a finger`);
  }
  for (const text of all(".news:not(:has(+ .more-news)), .say, .hand-over")) {
    if (text.scrollHeight > text.clientHeight + 4 || text.scrollWidth > text.clientWidth + 4) faults.push(`${name(text)} is cut off`);
  }
  for (const text of all(".say p:not(.unseen, :empty)")) {
    if (text.clientWidth < 36) faults.push(`${name(text)} is hidden`);
  }
  for (const paper of all(".window")) {
    if (Math.min(paper.clientWidth, paper.clientHeight) < (all(".alphabet").length > 0 ? 200 : 240)) faults.push("the paper is too small");
  }
  if (all(".headline, .news").length !== 2 || all(".papers, .hand-over").length !== 1) faults.push("a part is missing");
  return faults;
})();

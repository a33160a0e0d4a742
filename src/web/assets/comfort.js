// Every page works without this.

// A menu closes on a click elsewhere, or on Escape.
function closeMenus(except) {
  for (const menu of document.querySelectorAll("details.dropdown[open]")) menu.open = menu.contains(except);
}
document.addEventListener("click", ({ target }) => closeMenus(target));
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}

// An address to share holds only the filters that are set.
for (const form of document.querySelectorAll("form.filters")) {
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
  });
}

// After a result, its board is where it was on the screen.
for (const board of document.querySelectorAll(".board")) {
  board.addEventListener("click", () => sessionStorage.setItem(board.id, board.getBoundingClientRect().top));
  const top = sessionStorage.getItem(board.id);
  sessionStorage.removeItem(board.id);
  if (top === null || location.hash !== `#${board.id}`) continue;
  board.style.scrollMarginBlockStart = `${top}px`;
  board.scrollIntoView();
}

// What is typed into the calculator, but not yet sent, goes along to another pool.
document.querySelector(".calculator form")?.addEventListener("input", ({ currentTarget }) => {
  for (const link of document.querySelectorAll(".pool-switch a")) {
    const query = new URLSearchParams(new FormData(currentTarget));
    query.set("pool", new URLSearchParams(link.search).get("pool") ?? "");
    link.search = query;
  }
});

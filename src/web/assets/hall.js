// The hall's screen turns its page in place, so that it outlasts a lapse of the network.
async function turnHall() {
  const hall = document.querySelector(".hall");
  if (!hall) return;
  await new Promise((resolve) => setTimeout(resolve, hall.dataset.seconds * 1000));
  try {
    const { next } = hall.dataset;
    const answer = await fetch(next, { signal: AbortSignal.timeout(10_000) });
    const turned = new DOMParser().parseFromString(await answer.text(), "text/html").querySelector(".hall");
    turned.querySelector("noscript").remove();
    hall.replaceWith(turned);
    history.replaceState(null, "", next);
  } catch {
    hall.classList.add("stale");
  }
  turnHall();
}
turnHall();

// Fills in the reference bot's results once they are there, and opens every table for printing.

const RETRY_AFTER = 2000;
const bots = document.getElementById("bots");

addEventListener("beforeprint", () => {
  for (const one of document.querySelectorAll("details")) one.open = true;
  for (const one of document.images) one.loading = "eager";
});

while (bots.querySelector("[data-pending]")) {
  // The server holds the answer back for a few seconds if the bots have not finished.
  const response = await fetch(`${location.pathname.replace(/\/$/, "")}/what-if`).catch(() => null);
  if (response && !response.ok && response.status < 500) break;
  const html = response?.ok ? await response.text().catch(() => "") : "";
  const fresh = new DOMParser().parseFromString(html, "text/html").body;
  if (html && !fresh.querySelector("[data-pending]")) bots.replaceChildren(...fresh.childNodes);
  else await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
}

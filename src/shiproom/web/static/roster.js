import { follow } from "./live.js";

if (document.body.dataset.page) follow(() => {});
document.getElementById("clear")?.addEventListener("submit", (event) => {
  if (!confirm(event.target.dataset.ask)) event.preventDefault();
});
document.getElementById("print")?.addEventListener("click", () => print());

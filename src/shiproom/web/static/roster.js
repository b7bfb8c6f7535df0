import { follow } from "./live.js";

if (document.body.dataset.page) follow(() => {});
document.getElementById("print")?.addEventListener("click", () => print());

// Asks before a host leaves wording that has not been saved.
const form = document.getElementById("editor");
let unsaved = "unsaved" in form.dataset;

form.addEventListener("input", () => { unsaved = true; });
form.addEventListener("submit", () => { unsaved = false; });
addEventListener("beforeunload", (event) => { if (unsaved) event.preventDefault(); });

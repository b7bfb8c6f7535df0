// Arrow keys and a presenter's clicker turn the slides.

const WAYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "prev", PageUp: "prev" };

addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey, repeat }) => {
  if (!(altKey || ctrlKey || metaKey || repeat)) document.querySelector(`[rel=${WAYS[key]}]`)?.click();
});

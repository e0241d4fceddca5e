// The browser steps through the slides on ↓ and ↑. Many clickers send → and ← instead.
addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (step && !altKey && !metaKey) scrollBy(0, step * innerHeight);
});

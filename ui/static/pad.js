// The score pad's own behaviour. Its forms are a panel's.
import "./awake.js";

// A rare line's link lies at the foot of a phone's screen, so its form would open out of sight.
document.addEventListener(
  "toggle",
  ({ target }) => target.matches(".pad .fold[open]") && target.scrollIntoView({ block: "nearest" }),
  { capture: true },
);

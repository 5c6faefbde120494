// Moves one thing across the felt, unless the visitor prefers that nothing moves.

const FLIGHT = 300;
const EASING = "cubic-bezier(.2, .7, .3, 1)";

// A style sheet can set --pace: 0 plays every scene at once.
export const pace = (root) => Number(getComputedStyle(root).getPropertyValue("--pace") || 1);

export const isStill = (root) => !pace(root) || matchMedia("(prefers-reduced-motion: reduce)").matches;

// The middle of an element and its width, which turning it does not change.
export function spotOf(node) {
  if (!node) return undefined;
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: node.offsetWidth };
}

// The style that shows what lies at `home` at `spot` instead.
export const shownAt = (spot, home) => ({
  translate: `${spot.x - home.x}px ${spot.y - home.y}px`,
  scale: String(spot.width / home.width || 1),
});

export const AT_HOME = { translate: "0px 0px", scale: "1" };

export const timing = (delay = 0, duration = FLIGHT) => ({ delay, duration, easing: EASING, fill: "backwards" });

// `node` comes from `spot`. Unless it was already on show there, it is unseen until it sets off.
export function comeFrom(node, spot, { delay = 0, wasSeen = false, home = spotOf(node) } = {}) {
  if (!spot) return appear(node, delay);
  const start = { ...shownAt(spot, home), opacity: wasSeen ? 1 : 0 };
  node.animate([start, { opacity: 1, offset: 0.15 }, AT_HOME], timing(delay));
}

export function appear(node, delay = 0) {
  node.animate({ opacity: [0, 1], scale: [0.88, 1] }, timing(delay, 220));
}

// A picture that is no longer in the scene goes through `spots`, and is gone.
export function sendAway(felt, image, spots, duration = FLIGHT) {
  const [home, frame] = [spots[0], felt.getBoundingClientRect()];
  const ghost = image.cloneNode();
  const [left, top] = [home.x - frame.left - felt.clientLeft, home.y - frame.top - felt.clientTop];
  ghost.className = "ghost";
  ghost.style.cssText = `left:${left - home.width / 2}px;top:${top - home.width * 0.7}px;width:${home.width}px`;
  felt.append(ghost);
  const path = spots.map((spot) => ({ ...shownAt(spot, home), easing: "ease-in-out" }));
  ghost.animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, duration);
  ghost.animate(path, duration).onfinish = () => ghost.remove();
}

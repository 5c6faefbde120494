// Slides each card from where the last scene had it to where the new one does.

const MILLISECONDS = 260;

// A style sheet can set --pace: 0 plays every scene at once.
export const pace = (root) => Number(getComputedStyle(root).getPropertyValue("--pace") || 1);

export function measure(felt) {
  return new Map([...felt.querySelectorAll(".card")].map((card) => [card.dataset.id, { card, box: card.getBoundingClientRect() }]));
}

function offset(from, to) {
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  return `translate(${x}px, ${y}px)`;
}

const seatOf = (felt, card) => felt.querySelector(`.seat.${card?.closest(".played")?.dataset.place}`);

export function slide(felt, before) {
  const duration = MILLISECONDS * Math.min(1, pace(felt));
  if (!before.size || !duration || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const timing = { duration, easing: "cubic-bezier(.2, .7, .3, 1)" };
  const now = measure(felt);
  for (const [id, { card, box }] of now) {
    const old = before.get(id)?.box;
    const origin = old ?? seatOf(felt, card)?.getBoundingClientRect() ?? box;
    card.animate({ transform: [offset(origin, box), "none"], opacity: [old ? 1 : 0, 1] }, timing);
  }
  // A finished trick goes to its winner.
  const gone = [...before].filter(([id, { card }]) => !now.has(id) && card.closest(".played"));
  const winner = seatOf(felt, gone.find(([, { card }]) => card.dataset.mark === "Wins")?.[1].card);
  if (!winner) return;
  const home = felt.getBoundingClientRect();
  for (const [, { card, box }] of gone) {
    const ghost = card.querySelector("img").cloneNode();
    ghost.className = "ghost";
    ghost.style.cssText = `left:${box.left - home.left}px;top:${box.top - home.top}px;width:${box.width}px`;
    felt.append(ghost);
    const flight = { transform: ["none", `${offset(winner.getBoundingClientRect(), box)} scale(.4)`], opacity: [1, 0] };
    ghost.animate(flight, { ...timing, duration: duration * 1.4 }).onfinish = () => ghost.remove();
  }
}

// Fits the table to the window. It measures, and the style sheets do the rest with --room, --wide, --circle and --squeeze.
import { main } from "../streamlit.js";
import { all } from "./elements.js";

// A table that starts further down than this is scrolled to, so what is above it takes no more of its room.
const LOWEST_TOP = 170;
const LEAST_SQUEEZE = 0.74;
const SQUEEZE_STEP = 0.065;

export const topOf = (root) => Math.min(LOWEST_TOP, Math.round(root.getBoundingClientRect().top + (main()?.scrollTop ?? 0)));

const bottomOf = (parts) => Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));

// The circle of seats takes whatever height is left. If that is too little, the tools go below the fold, and then the
// cards shrink. With no circle they shrink first.
export function fit(root) {
  const felt = root.querySelector(".felt");
  const set = (name, value) => root.style.setProperty(name, value);
  const isBeside = getComputedStyle(felt).getPropertyValue("--beside").trim() === "1";
  const room = innerHeight - topOf(root) - (isBeside ? 18 : 4);
  // A page that marks a `.fold-line` has chosen what must be in sight.
  const inSight = root.querySelector(".fold-line") ? ".fold-line" : ".felt, .message, .numbers, .choices, .panel:has(input)";
  const needed = isBeside ? [felt] : all(root, inSight);
  const wanted = isBeside ? needed : [...needed, ...all(root, ".tools")];
  const spare = (parts) => root.getBoundingClientRect().top + room - bottomOf(parts);

  set("--room", `${room}px`);
  const { paddingLeft, paddingRight } = getComputedStyle(felt);
  set("--wide", `${felt.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) || 0}px`);
  set("--circle", "0px");
  let squeeze = 1;
  set("--squeeze", squeeze);
  const circle = felt.querySelector(".circle");
  const toFit = circle ? needed : wanted;
  while (spare(toFit) < 0 && squeeze > LEAST_SQUEEZE + SQUEEZE_STEP / 2) set("--squeeze", (squeeze -= SQUEEZE_STEP));
  if (circle) set("--circle", `${Math.floor(circle.offsetHeight + spare(wanted))}px`);
}

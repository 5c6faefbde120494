// A scene's countdown. It runs on for as long as scenes give the same number of seconds.
import { element } from "./elements.js";

const LAST_SECONDS = 10;

export class Clock {
  constructor(onTimeUp) {
    this.face = element("span", "clock", [], { role: "timer" });
    this.onTimeUp = onTimeUp;
  }

  // Gives the element to show, if there is one.
  set(seconds) {
    if (seconds !== this.seconds) {
      clearTimeout(this.timer);
      Object.assign(this, { seconds, end: performance.now() + seconds * 1000, isDue: false });
      if (seconds !== undefined) this.tick();
    }
    return seconds !== undefined && this.face;
  }

  tick() {
    const left = Math.max(0, this.end - performance.now());
    const seconds = Math.ceil(left / 1000);
    this.face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.face.classList.toggle("late", seconds <= LAST_SECONDS);
    this.timer = setTimeout(() => (left ? this.tick() : this.runOut()), left && (left % 1000 || 1000));
  }

  runOut() {
    this.isDue = true;
    if (this.face.isConnected) this.onTimeUp();
  }
}

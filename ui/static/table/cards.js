// Draws the cards of one scene, face up and face down.
import { element, picture } from "./elements.js";

export class Cards {
  used = new Set();

  // `images` keeps each picture from scene to scene, so that it never blinks.
  constructor(scene, images, labels) {
    Object.assign(this, { scene, images, labels });
  }

  // Its id is the same in the next scene, which is how a card is followed across the table.
  image(deck, name, prefix = "") {
    let id = `${prefix}${deck}/${name}`;
    while (this.used.has(id)) id += "+";
    this.used.add(id);
    if (!this.images.has(id)) {
      const src = picture(deck, name === "back" ? name : name.slice(0, 2));
      this.images.set(id, element("img", "", [], { src, alt: "", draggable: false, decoding: "sync" }));
    }
    return { id, image: this.images.get(id) };
  }

  // `prefix` sets apart a second picture of a card that also lies elsewhere.
  face(face, prefix) {
    const { id, image } = this.image(face.deck ?? this.scene.deck, face.card, prefix);
    const tag = face.tag && element("span", "tag", [face.tag]);
    const card = element(face.action ? "button" : "div", "card", [image, tag], {
      "data-id": id,
      "data-card": face.card,
      "data-action": face.action,
      "data-mark": face.mark,
      "data-dim": face.dim,
      role: face.action ? null : "img",
      "aria-label": [face.placed ?? face.name, face.state].filter(Boolean).join(", "),
      "aria-pressed": face.action && this.scene.select ? Boolean(face.selected) : null,
    });
    const caption = face.caption && element("span", "caption", [face.caption], { "aria-hidden": true });
    return element("div", "slot", [card, caption]);
  }

  row({ faces = [], label, small }, className = "row", prefix = "") {
    const cards = spread("cards", faces.map((face) => this.face(face, prefix)));
    const title = label && element("div", "row-label", label);
    const name = title?.textContent ?? (faces.some((face) => face.action) ? this.labels.yourCards : this.labels.cards);
    return element("div", [className, small && "small"], [title, cards], { role: "group", "aria-label": name });
  }

  backs(className, count, label) {
    const back = () => element("div", "face-down", [this.image(this.scene.deck, "back").image]);
    return spread(className, Array.from({ length: count }, back), { role: "img", "aria-label": label });
  }
}

// The style sheet fans and stacks by --n, how many there are, and --i, each one's distance from the middle.
function spread(className, children, attributes) {
  children.forEach((child, at) => child.style.setProperty("--i", at - (children.length - 1) / 2));
  return element("div", className, children, { style: `--n:${children.length}`, ...attributes });
}

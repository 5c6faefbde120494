// The site's drawings come with its scripts, so a card never waits for a request. ui/assets.py writes drawings.js.
import { DRAWINGS } from "./drawings.js";

const SERVED = /\.\/_atout\/\w+\/([\w/-]+\.svg)/g;

const addresses = new Map();

// An address for the drawing that ui/art/served.py calls `name`, such as "standard/KH.svg".
export function pictureNamed(name) {
  if (!(name in DRAWINGS)) return new URL(name, import.meta.url).href;
  if (!addresses.has(name)) addresses.set(name, `data:image/svg+xml,${encodeURIComponent(DRAWINGS[name])}#${name}`);
  return addresses.get(name);
}

// Text from the server, in which each address of a drawing has given way to the drawing itself.
export const withPicturesInside = (text) => text.replace(SERVED, (_, name) => pictureNamed(name));

// Checks style sheets and scripts against MDN's data on the oldest Safari that the site supports.
// Usage: node safari.js FOLDER. A line that checks for a feature before it uses it ends in "// newer Safari".
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "acorn";
import { full } from "acorn-walk";
import postcss from "postcss";

const OLDEST = 16;
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isSupported(feature) {
  const statements = [feature.__compat.support.safari_ios].flat().filter((one) => !one.prefix && !one.alternative_name);
  return statements.some((one) => parseFloat(String(one.version_added).replace("≤", "")) <= OLDEST);
}

// Every name in a part of the data, however deep, that nothing of that name supports.
function unsupportedNames(...trees) {
  const names = new Map();
  const visit = (tree) => {
    for (const [key, feature] of Object.entries(tree)) {
      if (key === "__compat") continue;
      const name = key.replace(/_static$/, "");
      if (feature.__compat) names.set(name, names.get(name) || isSupported(feature));
      visit(feature);
    }
  };
  trees.forEach(visit);
  return new Set([...names].filter(([, supported]) => !supported).map(([name]) => name));
}

const NEW_FUNCTIONS = unsupportedNames(data.css.types);
const NEW_MEMBERS = unsupportedNames(data.api, data.javascript.builtins);
const isNew = (feature) => Boolean(feature?.__compat) && !isSupported(feature);
const words = (text, pattern) => [...text.replace(/"[^"]*"/g, "").matchAll(pattern)].map((found) => found[1]);

// What an old Safari ignores with no harm done.
const HARMLESS = new Set(["cursor", "forced-color-adjust", "overflow-anchor", "page", "scrollbar-color", "scrollbar-width", "size"]);

function* declarationFaults(declaration) {
  const { prop, value, parent } = declaration;
  const earlier = parent.nodes.slice(0, parent.index(declaration)).some((one) => one.prop === prop);
  const prefixed = parent.nodes.some((one) => one.prop === `-webkit-${prop}`);
  if (earlier || prefixed || HARMLESS.has(prop)) return;
  const property = data.css.properties[prop];
  if (isNew(property)) yield prop;
  yield* words(value, /([a-z-]+)\(/g).filter((name) => NEW_FUNCTIONS.has(name));
  yield* words(value, /(?:^|\s)([a-z-]+)(?=\s|$)/g).filter((keyword) => isNew(property?.[keyword]));
  if (prop === "content" && words(value, /(\/)/g).length) yield "content with alternative text";
}

function styleFaults(text) {
  const faults = [];
  postcss.parse(text).walk((node) => {
    const found = [];
    if (node.type === "decl") found.push(...declarationFaults(node));
    else if (node.type !== "comment" && node.parent.type === "rule") found.push("nesting");
    if (node.type === "rule") found.push(...words(node.selector, /:([a-z-]+)/g).filter((one) => isNew(data.css.selectors[one])));
    if (node.type === "atrule" && !HARMLESS.has(node.name) && isNew(data.css["at-rules"][node.name])) found.push(`@${node.name}`);
    if (node.type === "atrule" && node.name === "media" && /[<>]/.test(node.params)) found.push("range in a media query");
    faults.push(...found.map((what) => [node.source.start.line, what]));
  });
  return faults;
}

function scriptFaults(text) {
  const faults = [];
  const lines = text.split("\n");
  const tree = parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true });
  const ownNames = new Set();
  full(tree, (node) => {
    const declared = [node.id, node.local, ...(node.params ?? []), ...(node.specifiers ?? []).map((one) => one.local)];
    for (const one of [...declared, node.key, node.left?.object?.type === "ThisExpression" && node.left.property]) {
      if (one?.name) ownNames.add(one.name);
    }
  });
  full(tree, (node) => {
    const name = (node.type === "MemberExpression" && !node.computed && node.property.name) || node.callee?.name;
    const what =
      (NEW_MEMBERS.has(name) && !ownNames.has(name) && name) ||
      (node.type === "StaticBlock" && "static block") ||
      (/\(\?<[=!]/.test(node.regex?.pattern ?? "") && "lookbehind");
    if (what && !lines[node.loc.end.line - 1].endsWith("// newer Safari")) faults.push([node.loc.end.line, what]);
  });
  return faults;
}

// If the data changes shape, the checks must not pass for want of anything to find.
const canaries = [
  styleFaults("a { color: light-dark(red, blue); }"),
  styleFaults("a { b { top: 0; } }"),
  styleFaults('a::before { content: "x" / ""; }'),
  scriptFaults("box.checkVisibility();"),
  scriptFaults("Object.groupBy(a, b);"),
];
if (canaries.some((faults) => !faults.length)) throw new Error("A known fault was not found.");

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(css|js)$/.test(name));
for (const name of files) {
  const text = readFileSync(join(folder, name), "utf8");
  for (const [line, what] of name.endsWith(".css") ? styleFaults(text) : scriptFaults(text)) {
    console.error(`${join(folder, name)}:${line}: Safari ${OLDEST} lacks ${what}`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${files.length} files against Safari ${OLDEST}.`);

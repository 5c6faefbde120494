// What the visitor has typed, ticked or chosen in a panel, which must outlast a redrawing.

const FIELDS = 'input:not([type="hidden"], [type="file"]), select, textarea';

// The fields that have been changed since their form was last sent.
const edited = new WeakSet();

const isTick = (field) => field.matches('[type="checkbox"], [type="radio"]');
export const isText = (element) => element.matches(FIELDS) && !element.matches("select") && !isTick(element);

const entryOf = (field) => (isTick(field) ? field.checked : field.value);

// What the server's HTML says.
function defaultOf(field) {
  if (field.matches("select")) return (field.querySelector("[selected]") ?? field.options[0])?.value ?? "";
  return isTick(field) ? field.defaultChecked : field.defaultValue;
}

function enter(field, entry) {
  if (entryOf(field) !== entry) field[isTick(field) ? "checked" : "value"] = entry;
}

export const restore = (field) => enter(field, defaultOf(field));

export const noteEdit = (field) => edited.add(field);
export const noteSent = (form) => form.querySelectorAll(FIELDS).forEach((field) => edited.delete(field));

// Returns the fields that it has left alone.
export function resetUnedited(form) {
  const kept = [...form.querySelectorAll(FIELDS)].filter((field) => edited.has(field));
  const entries = kept.map(entryOf);
  form.reset();
  kept.forEach((field, place) => enter(field, entries[place]));
  return kept;
}

// Each field by a name that lasts: the keys of the parts round it, and its own name.
function fieldsOf(root) {
  const named = new Map();
  for (const field of root.querySelectorAll(FIELDS)) {
    let name = `${field.name}=${isTick(field) ? field.value : ""}`;
    for (let box = field; box !== root; box = box.parentElement) name += box.dataset.part ? `/${box.dataset.part}` : "";
    while (named.has(name)) name += "+";
    named.set(name, field);
  }
  return named;
}

// Calls `redraw`, and returns the new fields that it has filled in again. An entry gives way only to a new value from
// the server, once it has been sent and answered, or when a link has led `elsewhere`.
export function keepingEntries(root, redraw, { elsewhere, isPending }) {
  const before = [...fieldsOf(root)].map(([name, old]) => ({
    name,
    old,
    entry: entryOf(old),
    drawn: defaultOf(old),
    inUse: edited.has(old) || isPending(old.form) || (old.dataset.sends && old === document.activeElement),
  }));
  redraw();
  const fields = fieldsOf(root);
  const refilled = [];
  for (const { name, old, entry, drawn, inUse } of before) {
    const field = fields.get(name);
    if (!field) continue;
    const isNews = defaultOf(field) !== drawn;
    if (elsewhere ? isNews || field !== old : isNews && !inUse) {
      restore(field);
    } else if (entryOf(field) !== entry) {
      const isOffered = !field.matches("select") || [...field.options].some((option) => option.value === entry);
      if (isOffered) enter(field, entry);
      if (edited.has(old)) edited.add(field);
      refilled.push(field);
    }
  }
  return refilled;
}

// What this browser keeps: its tables' links, and its preferences.

// Where site data is blocked or full, values last only as long as the page.
const unsaved = new Map();

export function getStored(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function setStored(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

// Each table is { date, links: [{ name, key, seat }] }, newest first. The spectators' link has no name.
export const myTables = () => getStored("tables") ?? [];
const holds = (table, key) => table.links.some((link) => link.key === key);
export const tableOf = (key) => myTables().find((table) => holds(table, key));

export function rememberTable(links) {
  const tables = myTables();
  const known = tables.find((table) => links.some(({ key }) => holds(table, key)));
  if (known) known.links.unshift(...links.filter(({ key }) => !holds(known, key)));
  setStored("tables", known ? tables : [{ date: Date.now(), links }, ...tables]);
}

export const forgetTable = (key) => setStored("tables", myTables().filter((table) => !holds(table, key)));

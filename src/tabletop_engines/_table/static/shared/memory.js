// What this browser keeps: its tables' links, and its preferences.

export const recall = (name) => JSON.parse(localStorage.getItem(name));
export const keep = (name, value) => localStorage.setItem(name, JSON.stringify(value));

// Each table is { date, links: [{ name, key }] }, newest first. The spectators' link has no name.
export const myTables = () => recall("tables") ?? [];
const holds = (table, key) => table.links.some((link) => link.key === key);
export const tableOf = (key) => myTables().find((table) => holds(table, key));

export function rememberTable(links) {
  const tables = myTables();
  const known = tables.find((table) => links.some(({ key }) => holds(table, key)));
  if (known) known.links.unshift(...links.filter(({ key }) => !holds(known, key)));
  keep("tables", known ? tables : [{ date: Date.now(), links }, ...tables]);
}

export const forgetTable = (key) => keep("tables", myTables().filter((table) => !holds(table, key)));

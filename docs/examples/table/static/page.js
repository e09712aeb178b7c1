// What both pages use.

export const $ = (selector) => document.querySelector(selector);

// Strings become text nodes, so a player's name is never markup.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export async function api(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, body && { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.status === 204 ? null : response.json();
}

export function translate(lang) {
  document.documentElement.lang = lang;
  for (const each of document.querySelectorAll("[data-fr]")) {
    each.dataset.en ??= each.textContent;
    each.textContent = each.dataset[lang];
  }
}

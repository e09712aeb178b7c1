// A game's options, as fields made from their schema.

import { $, $$, element } from "../shared/dom.js";
import { language, say } from "../shared/i18n.js";

const readers = new WeakMap();

// Returns a control, and how to read it. An empty one leaves the game's own default.
function control(schema, wordFor) {
  const { type, minimum, maximum, enum: values } = schema.anyOf?.find((each) => each.type !== "null") ?? schema;
  const [usual, number] = [schema.default, type === "integer" || type === "number"];
  if (type === "boolean") return [element("input", { type: "checkbox", checked: usual === true }), (box) => box.checked];
  if (values) return [element("select", {}, ...values.map((each) => new Option(wordFor(each) ?? each, each, false, each === usual))), (menu) => values[menu.selectedIndex]];
  const limits = number ? { type: "number", min: minimum ?? "", max: maximum ?? "", step: type === "integer" ? 1 : "any" } : {};
  const placeholder = usual ?? (type === "array" ? say("commas") : "");
  const parsed = (text) => (number ? Number(text) : type === "array" ? text.split(",").map(listed) : text);
  return [element("input", { placeholder, ...limits }), ({ value }) => (value.trim() ? parsed(value) : undefined)];
}

const listed = (text) => (Number.isFinite(Number(text)) ? Number(text) : text.trim());

// A game's messages word an option. Without them it has its name, and its English docstring.
function field(name, schema, words) {
  const [input, read] = control(schema, (value) => words[`${name}.${value}`]);
  readers.set(Object.assign(input, { name }), read);
  const help = words[`${name}.help`];
  const title = element("span", {},
    element("b", {}, words[name] ?? name.replaceAll("_", " ")),
    element("small", { className: "faded", lang: help ? language() : "en" }, help ?? schema.description?.replaceAll("`", "")));
  return element("label", { className: "option" }, title, input);
}

// What the variant sets is not offered again.
export function offerOptions({ options, words, set, has_components }) {
  $(".options").replaceChildren(...Object.entries(options).filter(([name]) => !set.includes(name)).map(([name, schema]) => field(name, schema, words)));
  $(".components").hidden = !has_components;
}

export const chosenOptions = () => Object.fromEntries($$(".options [name]").map((input) => [input.name, readers.get(input)(input)]));

// A game's options, as fields made from their schema.

import { $, $$, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";

const readers = new WeakMap();

// Returns a control, and how to read it. An empty one leaves the game's own default.
function control(schema) {
  const { type, minimum, maximum, enum: values } = schema.anyOf?.find((each) => each.type !== "null") ?? schema;
  const [usual, number] = [schema.default, type === "integer" || type === "number"];
  if (type === "boolean") return [element("input", { type: "checkbox", checked: usual === true }), (box) => box.checked];
  if (values) return [element("select", {}, ...values.map((each) => new Option(each, each, false, each === usual))), (menu) => values[menu.selectedIndex]];
  const limits = number ? { type: "number", min: minimum ?? "", max: maximum ?? "", step: type === "integer" ? 1 : "any" } : {};
  const placeholder = usual ?? (type === "array" ? say("commas") : "");
  const parsed = (text) => (number ? Number(text) : type === "array" ? text.split(",").map(listed) : text);
  return [element("input", { placeholder, ...limits }), ({ value }) => (value.trim() ? parsed(value) : undefined)];
}

const listed = (text) => (Number.isFinite(Number(text)) ? Number(text) : text.trim());

function field([name, schema]) {
  const [input, read] = control(schema);
  readers.set(Object.assign(input, { name }), read);
  const title = element("span", {}, element("b", {}, name.replaceAll("_", " ")), element("small", { className: "faded", lang: "en" }, schema.description));
  return element("label", { className: "option" }, title, input);
}

// What the variant sets is not offered again.
export function offerOptions({ options, set, has_components }) {
  $(".options").replaceChildren(...Object.entries(options).filter(([name]) => !set.includes(name)).map(field));
  $(".components").hidden = !has_components;
}

export const chosenOptions = () => Object.fromEntries($$(".options [name]").map((input) => [input.name, readers.get(input)(input)]));

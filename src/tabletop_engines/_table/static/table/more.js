// While picks await confirmation, those that could join them stay outlined, and the preview says so.

import { $, element } from "../shared/dom.js";
import { say } from "../shared/i18n.js";
import { mayFollow, previewAfter } from "./acting.js";
import { choices, state } from "./state.js";
import { mark } from "./targets.js";

const DECIDED = ["not_your_turn", "not_now", "game_over"]; // Refusals that hold for every choice alike.

async function joining(basket) {
  const others = choices().filter((choice) => mayFollow(choice) && choice.targets.length && !basket.some((each) => each.choice === choice));
  const found = [];
  for (const choice of others) {
    try {
      await previewAfter(basket, choice);
      found.push(choice);
    } catch ({ refusal }) {
      if (!refusal || DECIDED.includes(refusal.type)) break;
    }
    if (basket !== state.basket) break;
  }
  return found;
}

export async function showMore() {
  const { basket } = state;
  const found = await joining(basket);
  if (!found.length || basket !== state.basket) return;
  const picked = basket.flatMap(({ choice }) => choice.targets);
  mark("open", found.flatMap(({ targets }) => targets).filter((id) => !picked.includes(id)));
  if (!$(".pick-more")) $(".preview h3").after(element("p", { className: "faded pick-more" }, say("pick_more")));
}

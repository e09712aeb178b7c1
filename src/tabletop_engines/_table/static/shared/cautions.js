// What a table's readers must be warned of, wherever its state or its result is shown.

import { element } from "./dom.js";
import { say } from "./i18n.js";

export const cautions = ({ stuck, unverified_step: step }) =>
  [stuck && say("stuck"), step !== null && say("unverified", { step })]
    .filter(Boolean)
    .map((text) => element("p", { className: "caution warning" }, text));

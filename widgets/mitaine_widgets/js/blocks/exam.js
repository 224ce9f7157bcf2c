// A question of the final test. Each new one takes the keyboard, ahead of its table and answers.

import { withCards } from "../card.js";
import { h } from "../dom.js";
import { define } from "../draw.js";

define("test-question", ({ key, text }, ui) =>
  h("p", { key: `question-${key}`, tabindex: -1, "data-focus": true }, withCards(text, ui)),
);

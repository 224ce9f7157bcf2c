// Buttons, links and forms.

import { icon } from "../art.js";
import { withCards } from "../card.js";
import { h } from "../dom.js";
import { alertOf, define } from "../draw.js";
import { once } from "../taps.js";

define("button", (block, ui) => {
  const press = () => block.act && ui.act(block.act, null, block.repeats);
  const attrs = {
    key: block.key,
    type: "button",
    class: `button ${block.style}`,
    lang: block.lang,
    "data-key": block.key,
    "data-focus": block.focus,
    // Not `disabled`, which would drop the keyboard's focus.
    "aria-disabled": !block.act && "true",
    "aria-pressed": block.pressed == null ? null : String(block.pressed),
    onclick: block.repeats ? press : once(press),
  };
  return h("button", attrs, icon(block.icon), h("span", {}, withCards(block.label, ui)));
});

/** The attributes of a link to a page. @param {string} route @param {import("../draw.js").Ui} ui */
export function linkTo(route, ui) {
  const follow = once(() => ui.go(route));
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (ui.page.site && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.stopPropagation();
    follow(event);
  };
  return { href: `#/${route}`, onclick };
}

define("link", ({ label, route, style, focus, current }, ui) => {
  const attrs = {
    key: route,
    class: style && (style === "tab" ? style : `button ${style}`),
    "data-focus": focus,
    "aria-current": current && "page",
  };
  return h("a", { ...attrs, ...linkTo(route, ui) }, withCards(label, ui));
});

define("share", ({ label, route }, ui) => {
  const url = ui.address(route);
  const copy = async () => {
    // There is no clipboard on plain HTTP, so the address is always shown too.
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    ui.local.shared = { url, said: ui.page.labels[copied ? "copied" : "copy-by-hand"] };
    ui.redraw();
  };
  const said = ui.local.shared?.url === url && ui.local.shared.said;
  const select = (/** @type {any} */ event) => event.target.select();
  return [
    h("button", { key: "share", type: "button", class: "button", onclick: copy }, label),
    h(
      "div",
      { key: "shared", class: "shared live", "aria-live": "polite" },
      said &&
        h(
          "label",
          { class: "field" },
          said,
          h("input", { readonly: true, value: url, onfocus: select }),
        ),
    ),
  ];
});

define("printer", ({ label }) =>
  h("button", { key: "print", type: "button", class: "button", onclick: () => print() }, label),
);

define("timer", (block, ui) => ui.wait(block));

define("choice", ({ key, label, options, act }, ui) => {
  const radio = (/** @type {any} */ { value, label, chosen }) => {
    const onchange = () => ui.act(act, value, true);
    const input = h("input", { type: "radio", name: ui.id + act, checked: chosen, onchange });
    return h("label", {}, input, h("span", {}, withCards(label, ui)));
  };
  return h(
    "fieldset",
    { key, class: "choice", "data-key": key },
    h("legend", {}, label),
    h("div", {}, options.map(radio)),
    alertOf(ui.problem(act)),
  );
});

define("toggle", ({ key, label, on, act }, ui) => {
  const onchange = (/** @type {any} */ event) => ui.act(act, event.target.checked, true);
  const box = h("input", { type: "checkbox", checked: on, onchange });
  return h(
    "label",
    { key, class: "toggle", "data-key": key },
    box,
    h("span", {}, withCards(label, ui)),
  );
});

define("form", ({ key, fields, submit, focus, act }, ui) => {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    // One character past the limit is enough for the kernel to refuse.
    const typed = fields.map((/** @type {any} */ { name, limit }) => [
      name,
      event.target.elements.namedItem(name).value.slice(0, limit + 1),
    ]);
    ui.act(act, Object.fromEntries(typed));
  };
  /** @type {(field: any, at: number) => any} */
  const box = ({ name, label, value, lines, hint }, at) =>
    h(
      "label",
      { key: name, class: "field" },
      h("span", {}, label),
      hint && h("span", { class: "quiet" }, hint),
      h(lines > 1 ? "textarea" : "input", {
        name,
        value,
        rows: lines > 1 && lines,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        "data-focus": focus && !at,
      }),
    );
  return h(
    "form",
    { key, class: "stack", "data-key": key, onsubmit },
    fields.map(box),
    alertOf(ui.problem(act)),
    h("div", { class: "row" }, h("button", { class: "button primary" }, submit)),
  );
});

define("upload", ({ key, label, limit, act }, ui) => {
  const onchange = (/** @type {any} */ { target }) => {
    const [file] = target.files;
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => ui.act(act, String(reader.result).split(",")[1] ?? "");
    if (file.size > limit) ui.act(act, file.size);
    else reader.readAsDataURL(file);
    target.value = "";
  };
  const input = h("input", { type: "file", class: "unseen", "data-key": key, onchange });
  return [h("label", { key, class: "button" }, input, label), alertOf(ui.problem(act))];
});

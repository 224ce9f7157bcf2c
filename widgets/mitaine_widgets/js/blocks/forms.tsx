// Choices, text boxes and files.

import type { TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Words } from "../card";
import { flag, Problem, useUi } from "../ui";
import type * as wire from "../wire";

export function Choice({ key, label, options, act }: wire.Choice) {
  const ui = useUi();
  return (
    <fieldset class="choice" data-key={key}>
      <legend>{label}</legend>
      <div>
        {options.map(({ value, label, chosen }) => (
          <label>
            <input
              type="radio"
              name={ui.id + act}
              checked={chosen}
              onChange={() => ui.act(act, value, true)}
            />
            <span>
              <Words text={label} />
            </span>
          </label>
        ))}
      </div>
      <Problem act={act} />
    </fieldset>
  );
}

export function Toggle({ key, label, on, act }: wire.Toggle) {
  const ui = useUi();
  return (
    <label class="toggle" data-key={key}>
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => ui.act(act, event.currentTarget.checked, true)}
      />
      <span>
        <Words text={label} />
      </span>
    </label>
  );
}

/** What was typed stays until the app sends another value. */
function Field({ name, label, value, lines, hint, focus }: wire.Field & { focus: boolean }) {
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = value;
  }, [value]);
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;
  const box = { ref, name, "data-focus": flag(focus), ...plain };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other.
    <label class="field">
      <span>{label}</span>
      {hint && <span class="quiet">{hint}</span>}
      {lines > 1 ? <textarea rows={lines} {...box} /> : <input {...box} />}
    </label>
  );
}

export function Form({ key, fields, submit, focus, act }: wire.Form) {
  const ui = useUi();
  const send = (event: TargetedEvent<HTMLFormElement>) => {
    event.preventDefault();
    const { elements } = event.currentTarget;
    // One character past the limit is enough for the app to refuse.
    const typed = fields.map(({ name, limit }) => [
      name,
      (elements.namedItem(name) as HTMLInputElement).value.slice(0, limit + 1),
    ]);
    ui.act(act, Object.fromEntries(typed));
  };
  return (
    <form class="stack" data-key={key} onSubmit={send}>
      {fields.map((field, at) => (
        <Field key={field.name} {...field} focus={focus && !at} />
      ))}
      <Problem act={act} />
      <div class="row">
        <button type="submit" class="button primary">
          {submit}
        </button>
      </div>
    </form>
  );
}

export function Upload({ key, label, limit, act }: wire.Upload) {
  const ui = useUi();
  const send = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => ui.act(act, String(reader.result).split(",")[1] ?? "");
    if (file.size > limit) ui.act(act, file.size);
    else reader.readAsDataURL(file);
    input.value = "";
  };
  return (
    <>
      <label class="button">
        <input type="file" class="unseen" data-key={key} onChange={send} />
        {label}
      </label>
      <Problem act={act} />
    </>
  );
}

// Choices, text boxes and files.

import type { TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Words } from "../card";
import { draft, keepDraft } from "../drafts";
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

type FieldProps = wire.Field & { focus: boolean; draftName: string };

/** What was typed stays, over a reload too, until the app takes it or sends another value. */
function Field({ name, label, value, lines, hint, numeric, date, focus, draftName }: FieldProps) {
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const filled = useRef(false);
  useLayoutEffect(() => {
    if (ref.current) ref.current.value = (filled.current ? null : draft(draftName)) ?? value;
    filled.current = true;
  }, [value]);
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;
  const onInput = () => keepDraft(draftName, ref.current?.value ?? null);
  const inputMode = numeric ? ("numeric" as const) : undefined;
  const box = { ref, name, onInput, inputMode, "data-focus": flag(focus), ...plain };
  const line = date ? <input type="date" {...box} /> : <input {...box} />;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other.
    <label class="field">
      <span>{label}</span>
      {hint && <span class="quiet">{hint}</span>}
      {lines > 1 ? <textarea rows={lines} {...box} /> : line}
    </label>
  );
}

export function Form({ key, fields, submit, focus, act }: wire.Form) {
  const ui = useUi();
  const ref = useRef<HTMLFormElement>(null);
  const sent = useRef<{ serial: number; typed: string[] }>(undefined);
  const input = (name: string) => ref.current?.elements.namedItem(name) as HTMLInputElement;
  const draftName = (name: string) => `${ui.profile} ${ui.site ? ui.route : ui.id} ${key} ${name}`;
  const send = (event: Event) => {
    event.preventDefault();
    if (!act) return;
    sent.current = { serial: ui.serial, typed: fields.map(({ name }) => input(name).value) };
    // One character past the limit is enough for the app to refuse.
    const typed = fields.map(({ name, limit }) => [name, input(name).value.slice(0, limit + 1)]);
    ui.act(act, Object.fromEntries(typed));
  };
  const forget = () => {
    for (const { name } of sent.current ? fields : []) keepDraft(draftName(name), null);
  };
  useLayoutEffect(() => forget, []);
  useLayoutEffect(() => {
    if (!sent.current || sent.current.serial === ui.serial) return;
    if (ui.problem?.key !== act && !ui.dialog) {
      forget();
      fields.forEach(({ name, value }, at) => {
        // What was typed since stays.
        const [box, taken] = [input(name), sent.current?.typed[at] ?? ""];
        if (box.value.startsWith(taken)) box.value = value + box.value.slice(taken.length);
      });
    }
    sent.current = undefined;
  });
  return (
    <form ref={ref} class="stack" data-key={key} onSubmit={send}>
      {fields.map((field, at) => (
        <Field key={field.name} {...field} focus={focus && !at} draftName={draftName(field.name)} />
      ))}
      <Problem act={act} />
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={flag(!act)}>
          {submit}
        </button>
      </div>
    </form>
  );
}

/** A file as base64; or only its size, if it is too large; or null, if it cannot be read. */
function content(file: File, limit: number) {
  return new Promise<string | number | null>((resolve) => {
    if (file.size > limit) return resolve(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

export function Upload(block: wire.Upload | wire.Uploads) {
  const { key, label, limit, act } = block;
  const ui = useUi();
  const many = block.type === "uploads";
  const send = async (files: File[]) => {
    if (!files.length) return;
    if (!many) return ui.act(act, await content(files[0], limit));
    const bytes = files.reduce((sum, { size }) => sum + (size > limit ? 0 : size), 0);
    if (bytes > block.most) return ui.act(act, bytes);
    const read = files.map(async (file) => [file.name, await content(file, limit)]);
    ui.act(act, await Promise.all(read), true);
  };
  const pick = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    send([...(input.files ?? [])]);
    input.value = "";
  };
  useLayoutEffect(() => {
    if (!many) return;
    const gone = new AbortController();
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") send([...event.dataTransfer.files]);
    };
    ui.root.addEventListener("dragover", drag, gone);
    ui.root.addEventListener("drop", drag, gone);
    return () => gone.abort();
  });
  return (
    <>
      <label class="button">
        <input type="file" class="unseen" multiple={many} data-key={key} onChange={pick} />
        {label}
      </label>
      <Problem act={act} />
    </>
  );
}

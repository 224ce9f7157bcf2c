// Choices, text boxes and files.

import type { TargetedEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Words } from "../card";
import { draft, keepDraft } from "../drafts";
import { controlOf, isEcho } from "../taps";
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

/** Controls that go somewhere, or only fold and unfold. */
const LEAVING = "a, header, summary, [aria-expanded]";

export function Form({ key, fields, submit, focus, act, edits, keeps }: wire.Form) {
  const ui = useUi();
  const ref = useRef<HTMLFormElement>(null);
  const sent = useRef<{ serial: number; typed: string[] }>(undefined);
  /** The controls tapped while a change was unsent. Their turn comes once it is taken. */
  const tapped = useRef(new Set<HTMLElement>());
  /** What the app last refused. */
  const refused = useRef("");
  const input = (name: string) => ref.current?.elements.namedItem(name) as HTMLInputElement;
  const typed = () => fields.map(({ name }) => input(name).value);
  // A draft goes with the value that it changes, so that it never stands in for a later one.
  const draftName = ({ name, value }: wire.Field) =>
    `${ui.profile} ${ui.site ? ui.route : ui.id} ${key} ${name} ${value}`;
  const drafts = useRef<string[]>([]);

  const send = (event: Event) => {
    event.preventDefault();
    if (!act) return;
    sent.current = { serial: ui.serial, typed: typed() };
    drafts.current = keeps ? [] : fields.map(draftName);
    // One character past the limit is enough for the app to refuse.
    const cut = fields.map(({ name, limit }) => [name, input(name).value.slice(0, limit + 1)]);
    ui.act(act, Object.fromEntries(cut));
  };

  const taken = () => {
    if (!sent.current) return;
    for (const name of drafts.current) keepDraft(name, null);
    for (const control of tapped.current)
      queueMicrotask(() => control.isConnected && control.click());
  };
  useLayoutEffect(() => taken, []);

  // The answer to what was sent, after any question that it raised.
  useLayoutEffect(() => {
    if (!sent.current || sent.current.serial === ui.serial || ui.dialog) return;
    if (ui.problem?.key === act) {
      refused.current = String(sent.current.typed);
      ref.current?.closest("details")?.setAttribute("open", "");
    } else if (!keeps) {
      taken();
      fields.forEach(({ name, value }, at) => {
        // What was typed since stays.
        const [box, old] = [input(name), sent.current?.typed[at] ?? ""];
        if (box.value !== value && box.value.startsWith(old)) {
          box.value = value + box.value.slice(old.length);
        }
      });
    }
    sent.current = undefined;
    tapped.current.clear();
  });

  useLayoutEffect(() => {
    if (!edits || !act || ui.dialog) return;
    const sendFirst = (event: MouseEvent) => {
      const control = controlOf(event.target);
      if (!control || ref.current?.contains(control)) return;
      if (fields.every(({ name, value }) => input(name).value === value)) return;
      // Whoever has been told what is wrong may still leave.
      if (refused.current === String(typed()) && control.closest(LEAVING)) return;
      event.stopPropagation();
      if (isEcho()) return event.preventDefault();
      tapped.current.add(control);
      send(event);
    };
    ui.root.addEventListener("click", sendFirst, true);
    return () => ui.root.removeEventListener("click", sendFirst, true);
  });

  return (
    <form ref={ref} class="stack" data-key={key} onSubmit={send}>
      {fields.map((field, at) => (
        <Field key={field.name} {...field} focus={focus && !at} draftName={draftName(field)} />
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
function content(file: File | null, limit: number) {
  return new Promise<string | number | null>((resolve) => {
    if (!file) return resolve(null);
    if (file.size > limit) return resolve(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

type Named = [path: string, file: File | null];

/** The files in what was dropped, at any depth. An empty folder stands for itself. */
async function filesIn(entry: FileSystemEntry): Promise<Named[]> {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      return [
        [path, await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends))],
      ];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    const inside: FileSystemEntry[] = [];
    for (let some = await next(); some.length; some = await next()) inside.push(...some);
    if (inside.length) return (await Promise.all(inside.map(filesIn))).flat();
  } catch {
    // The app says that it could not be read.
  }
  return [[path, null]];
}

async function dropped({ items }: DataTransfer) {
  const files = [...items].filter(({ kind }) => kind === "file");
  const found = files.map((item): Named[] | Promise<Named[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : [[file?.name ?? "", file]];
  });
  return (await Promise.all(found)).flat();
}

export function Upload(block: wire.Upload | wire.Uploads) {
  const { key, label, limit, act } = block;
  const ui = useUi();
  const many = block.type === "uploads";
  const send = async (files: Named[]) => {
    if (!files.length) return;
    if (!many) return ui.act(act, await content(files[0][1], limit));
    const sizes = files.map(([, file]) => file?.size ?? 0);
    const bytes = sizes.reduce((sum, size) => sum + (size > limit ? 0 : size), 0);
    if (bytes > block.most) return ui.act(act, bytes);
    const read = files.map(async ([path, file]) => [path, await content(file, limit)]);
    ui.act(act, await Promise.all(read), true);
  };
  const pick = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    send([...(input.files ?? [])].map((file) => [file.name, file]));
    input.value = "";
  };
  useLayoutEffect(() => {
    if (!many) return;
    const gone = new AbortController();
    const drag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") dropped(event.dataTransfer).then(send);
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

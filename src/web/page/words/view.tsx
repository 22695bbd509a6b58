// "Words": a speaker's corrections, and the editor of a whole naming.

import { useState } from "preact/hooks";
import { Engine } from "../engine";
import { useQuestion } from "../focus";
import { useLocale } from "../locale";
import { Button, FileButton, Select } from "../parts/controls";
import { OpeningStatus, useDrop, useOpening } from "../parts/opening";
import { type Choices, type Corrections, type Draft, request } from "../protocol";
import { CorrectionList } from "./correcting";
import { Editor } from "./editor";
import { useOwnWords, withCorrections } from "./store";

/** The text of new-language.toml. */
declare const NEW_LANGUAGE: Draft;

export function WordsView({
  engine,
  choices,
  takesDrops,
}: {
  engine: Engine;
  choices: Choices;
  takesDrops: boolean;
}) {
  const { say, language } = useLocale();
  const { words, change } = useOwnWords();
  const { edited } = words;
  // A slow text can be cancelled, and nothing else stops.
  const [compiler] = useState(() => new Engine());

  const { open, attempt } = useOpening();
  const [stock, setStock] = useState(language.id);
  /** One that waits for a word before it replaces the draft. `null` closes the draft. */
  const [next, setNext] = useState<Draft | null>();
  const [openings, setOpenings] = useState(0);
  // A file can be dropped far down the page.
  const question = useQuestion(next);

  function replace(draft: Draft | null) {
    const opened = draft ? { ...draft, original: draft.text } : undefined;
    // It comes into use with its first edit, or on request.
    change(({ inUse }) => ({ edited: opened, inUse: inUse === "edited" ? "corrections" : inUse }));
    setNext(undefined);
    setOpenings(openings + 1);
  }

  function offer(draft: Draft | null) {
    (edited && edited.text !== edited.original ? setNext : replace)(draft);
  }

  async function openStock() {
    const reply = await engine.ask(request("open-draft", { name: stock, stock: true }));
    if ("answer" in reply) offer(reply.answer.draft);
  }

  /** A saved list joins the corrections that are here. Those win, since no file may have them yet. */
  function restore({ language: id, list }: Corrections) {
    change(({ corrections, savedLists }) => ({
      corrections: { ...corrections, [id]: withCorrections(list, corrections[id] ?? []) },
      savedLists: { ...savedLists, [id]: list },
      inUse: "corrections",
    }));
    scrollTo(0, 0);
  }

  async function openFile(file: File) {
    setNext(undefined);
    const name = file.name.replace(/(\.toml)?(\.txt)?$/i, "");
    const opened = await open(file, request("open-draft", { name, stock: false }));
    opened?.engine.stop();
    if (opened?.answer.corrections) restore(opened.answer.corrections);
    else if (opened) offer(opened.answer.draft);
  }
  useDrop(takesDrops, openFile);
  return (
    <>
      <section class="card">
        <h1>{say("view-words")}</h1>
        <p>{say("model-words")}</p>
        {choices.languages
          .filter(({ id }) => id === language.id || words.corrections[id])
          .map((each) => (
            <CorrectionList key={each.id} engine={engine} language={each} />
          ))}
      </section>
      <section class="card">
        <h2>{say("edit-rules")}</h2>
        <div class="row saving">
          <Select
            label={say("naming")}
            options={choices.namings.map((id) => ({ value: id, text: `${id}.toml` }))}
            value={stock}
            onChange={setStock}
          />
          <Button onClick={openStock}>{say("open-naming")}</Button>
          <FileButton label={say("choose-file")} onFile={openFile} />
          <Button onClick={() => offer(NEW_LANGUAGE)}>{say("new-language")}</Button>
          {edited && <Button onClick={() => offer(null)}>{say("close-file")}</Button>}
        </div>
        <OpeningStatus attempt={attempt} />
        {next !== undefined && edited && (
          <div ref={question} tabIndex={-1} class="notice fault" role="alert">
            <p>{say("drop-draft", { name: `${edited.name}.toml` })}</p>
            <Button onClick={() => setNext(undefined)}>{say("keep-draft")}</Button>
            <Button onClick={() => replace(next)}>{say("drop-it")}</Button>
          </div>
        )}
        {edited && <Editor key={openings} engine={compiler} edited={edited} />}
      </section>
    </>
  );
}

/** Says on every view that the words are not the stock ones. */
export function OwnWordsNotice() {
  const { say, language } = useLocale();
  const { words, change, isStored } = useOwnWords();
  const draft = words.inUse === "edited" ? words.edited?.compiled?.draft : undefined;
  const isCorrected = words.inUse !== "stock" && (words.corrections[language.id] ?? []).length > 0;
  return (
    <div role="status">
      {(draft || isCorrected) && (
        <div class="notice in-use">
          <p>
            {draft
              ? say("edited-in-use", { name: `${draft.name}.toml` })
              : say("corrections-in-use")}
          </p>
          <Button onClick={() => change(() => ({ inUse: "stock" }))}>{say("use-stock")}</Button>
        </div>
      )}
      {!isStored && <p class="notice fault">{say("not-stored")}</p>}
    </div>
  );
}

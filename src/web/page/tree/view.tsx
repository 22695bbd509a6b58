// "My tree": a file, and the people who are chosen in it.

import { useEffect, useRef, useState } from "preact/hooks";
import { LARGEST_FILE } from "../engine";
import { useQuestion } from "../focus";
import { useLocale } from "../locale";
import { Button, Checkbox, FileButton } from "../parts/controls";
import { OpeningStatus, useDrop, useOpening } from "../parts/opening";
import { request } from "../protocol";
import { EncodingSelect, FileFacts, mayBeCutOff } from "./file";
import { type OpenTree, TreeContext } from "./open";
import { People } from "./people";
import { type Amend, NO_CHOICE, type TreeState } from "./state";

declare const SAMPLE_TREE: string;

type Props = {
  takesDrops: boolean;
  state: TreeState;
  amend: Amend;
  go: (state: TreeState) => void;
};

export function TreeView({ takesDrops, state, amend, go }: Props) {
  const { say } = useLocale();
  const { open, prepare, attempt } = useOpening();
  const [tree, setTree] = useState<OpenTree>();
  /** One that seems cut off, and waits for a word before it replaces the open one. */
  const [doubtful, setDoubtful] = useState<OpenTree>();
  const [isPrivate, setIsPrivate] = useState(false);
  useEffect(prepare, [tree]);
  useStopWhenGone(tree, doubtful);
  // A file can be dropped far down the page.
  const question = useQuestion(doubtful);

  async function openFile(file: File, encoding: string | null = null) {
    setDoubtful(undefined);
    const opened = await open(file, request("open", encoding));
    if (!opened) return;
    const mustAsk = tree && tree.file !== file && mayBeCutOff(opened.answer);
    (mustAsk ? setDoubtful : setTree)({ ...opened, encoding });
  }
  useDrop(takesDrops, (file) => {
    go(state);
    openFile(file);
  });

  const tried = attempt.file;
  const status = (
    <>
      <OpeningStatus attempt={attempt} />
      {tried && attempt.refusal?.kind === "unknown-encoding" && (
        <EncodingSelect value={null} onChange={(encoding) => openFile(tried, encoding)} />
      )}
    </>
  );
  if (!tree) {
    return (
      <section class="card welcome">
        <h1>{say("view-tree")}</h1>
        <p>{say("tree-empty")}</p>
        <div class="row">
          <FileButton label={say("choose-file")} isMain onFile={openFile} />
          <Button onClick={() => openFile(new File([SAMPLE_TREE], "family.ged"))}>
            {say("sample-tree")}
          </Button>
        </div>
        {status}
        <p class="aside">{say("tree-files", { size: LARGEST_FILE / 1e6 })}</p>
      </section>
    );
  }
  const { file } = tree;
  const own = state.file === file ? state : { ...NO_CHOICE, file };
  function decide(chosen: OpenTree) {
    setTree(chosen);
    setDoubtful(undefined);
  }
  return (
    <TreeContext.Provider value={{ ...tree, isPrivate }}>
      <section class="card open-file">
        <div class="row spread">
          <div>
            <h1 dir="auto">{file.name}</h1>
            <p class="aside">{say("people", { count: tree.answer.people })}</p>
          </div>
          <FileButton label={say("other-file")} onFile={openFile} />
        </div>
        {status}
        {doubtful && (
          <div ref={question} class="notice fault" role="alert" tabIndex={-1}>
            <p>{say("cut-off", { name: doubtful.file.name })}</p>
            <Button onClick={() => decide(tree)}>{say("keep-tree")}</Button>
            <Button onClick={() => decide(doubtful)}>{say("open-anyway")}</Button>
          </div>
        )}
        <Checkbox label={say("private")} value={isPrivate} onChange={setIsPrivate} />
        <FileFacts onEncoding={(encoding) => openFile(file, encoding)} />
      </section>
      <People
        key={tree.engine}
        state={own}
        amend={(change) => amend(own === state ? change : { ...own, ...change })}
        onChoose={(people) => go({ ...NO_CHOICE, file, people })}
      />
    </TreeContext.Provider>
  );
}

/** Frees the memory of each tree that is no longer one of these. */
function useStopWhenGone(...trees: (OpenTree | undefined)[]) {
  const before = useRef(trees);
  useEffect(() => {
    for (const tree of before.current) if (!trees.includes(tree)) tree?.engine.stop();
    before.current = trees;
  });
}

// Starts the page: its header, and the four views.

import { render } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Engine } from "./engine";
import { keepFocus } from "./focus";
import { usePlace, VIEWS } from "./history";
import {
  type Locale,
  LocaleContext,
  loadLabels,
  localeOf,
  rememberLanguage,
  wantedLanguages,
  withShortName,
} from "./locale";
import { LanguageSelect } from "./parts/controls";
import { IsShownContext } from "./parts/printing";
import { ProteinView } from "./protein/view";
import { type Choices, type Language, request } from "./protocol";
import { TreeView } from "./tree/view";
import { WhoView } from "./who/view";
import { UnsavedNotice } from "./words/keeping";
import { namingOf, useStoredWords, WordsContext } from "./words/store";
import { OwnWordsNotice, WordsView } from "./words/view";

type Props = { engine: Engine; choices: Choices; first: Language };

function Page({ engine, choices, first }: Props) {
  const [language, setLanguage] = useState(first);
  const { place, go, amend } = usePlace();
  const stored = useStoredWords();
  // The other views take up an edit only when they are shown, and not at each key.
  const taken = useRef(stored.words);
  if (place.view !== "words") taken.current = stored.words;
  const words = taken.current;
  const locale = useMemo((): Locale => {
    const edited = words.inUse === "edited" ? words.edited?.compiled : undefined;
    const own = edited ? { ...language, direction: edited.direction } : language;
    return {
      ...localeOf(own, choices.languages),
      namingOf: (asked) => namingOf(words, asked, asked.id === language.id),
    };
  }, [language, choices, words]);
  const { say } = locale;

  useEffect(() => {
    document.documentElement.lang = locale.labelled.id;
    document.documentElement.dir = locale.labelled.direction;
    document.title = `${say(`view-${place.view}`)} · kincode`;
  }, [locale, say, place.view]);

  function choose(chosen: Language) {
    rememberLanguage(chosen);
    setLanguage(chosen);
  }

  // It starts a worker, so it waits until it is wanted.
  const hasWords = useRef(false);
  hasWords.current ||= place.view === "words";
  const views = {
    who: <WhoView engine={engine} languages={choices.languages} />,
    tree: (
      <TreeView
        takesDrops={place.view === "who" || place.view === "tree"}
        state={place.tree}
        amend={amend}
        go={(tree) => go({ view: "tree", tree })}
      />
    ),
    protein: (
      <ProteinView takesDrops={place.view === "protein"} choices={choices} codonEngine={engine} />
    ),
    words: hasWords.current && (
      <WordsView engine={engine} choices={choices} takesDrops={place.view === "words"} />
    ),
  };
  // Each view stays in the page while another is shown, and so keeps what was typed or opened.
  return (
    <LocaleContext.Provider value={locale}>
      <header>
        <div class="brand">
          <span>kincode</span>
          <LanguageSelect
            label={say("language")}
            languages={choices.languages}
            value={language}
            onChange={choose}
          />
        </div>
        <nav>
          {VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              aria-current={view === place.view ? "page" : undefined}
              onClick={() => view !== place.view && go({ ...place, view })}
            >
              {say(`view-${view}`)}
            </button>
          ))}
        </nav>
      </header>
      <WordsContext.Provider value={stored}>
        <main>
          <OwnWordsNotice />
          <UnsavedNotice engine={engine} languages={choices.languages} />
          {VIEWS.map((view) => (
            <div key={view} class="view" hidden={view !== place.view}>
              <IsShownContext.Provider value={view === place.view}>
                {views[view]}
              </IsShownContext.Provider>
            </div>
          ))}
        </main>
      </WordsContext.Provider>
      <footer>{say("privacy")}</footer>
    </LocaleContext.Provider>
  );
}

async function start() {
  const root = document.getElementById("page");
  const engine = new Engine();
  const asked = engine.ask(request("choices", [...wantedLanguages(), "en"]));
  const [reply] = await Promise.all([asked, loadLabels()]);
  if ("refusal" in reply || !root) return;
  const languages = reply.answer.languages.map(withShortName);
  const first = languages.find(({ id }) => id === reply.answer.nearest) ?? languages[0];
  if (!first) return;
  root.replaceChildren();
  render(<Page engine={engine} choices={{ ...reply.answer, languages }} first={first} />, root);
  keepFocus(root);
}

// Until it starts, the page has the template's note on what it needs: at once where no script runs.
document.documentElement.classList.add("starting");
addEventListener("DOMContentLoaded", start);

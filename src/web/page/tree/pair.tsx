// How two people are related.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useLocale, writtenIn } from "../locale";
import { withLocalNumbers } from "../numerals";
import { Button } from "../parts/controls";
import { Picture, Sheet } from "../parts/picture";
import { Status } from "../parts/status";
import { fileName } from "../saving";
import { useTree, useTreeAnswer } from "./open";
import type { Amend, TreeState } from "./state";

type Two = { a: string; b: string; onPerson: (id: string) => void };

export function PairAnswer({ state, amend, ...two }: Two & { state: TreeState; amend: Amend }) {
  const { say, language, numerals } = useLocale();
  const { limit, opened } = state;
  const work = useTreeAnswer("pair", { a: two.a, b: two.b, limit, draw: null });
  const pair = work.answer;
  // On a phone, the answer lies below the people.
  const answer = useRef<HTMLDivElement>(null);
  const hasCome = pair !== undefined;
  useLayoutEffect(() => {
    if (hasCome) answer.current?.scrollIntoView({ block: "nearest" });
  }, [hasCome]);
  const toggle = (number: number) =>
    amend({
      opened: opened.includes(number)
        ? opened.filter((own) => own !== number)
        : [...opened, number],
    });
  return (
    <section class="card">
      <Status work={work} />
      <div ref={answer} class="pair" aria-live="polite" {...writtenIn(language)}>
        {pair?.parents && <h2 class="sentence">{pair.parents}</h2>}
        {pair?.sentence && <h2 class="sentence">{pair.sentence}</h2>}
        {pair?.through && <p>{pair.through}</p>}
        {pair?.figures.map((figure) => (
          <p key={figure} class="figure">
            {withLocalNumbers(figure, numerals)}
          </p>
        ))}
      </div>
      {pair?.picture && pair.titled && (
        <Drawn {...two} shown={pair.picture} titled={pair.titled} number={1} />
      )}
      {pair && pair.further.length > 0 && (
        <>
          <h3>{say("further")}</h3>
          <ul class="choices">
            {pair.further.map(({ number, generations: { up, down }, text }) => (
              <li key={number}>
                <button
                  type="button"
                  aria-expanded={opened.includes(number)}
                  {...writtenIn(language)}
                  onClick={() => toggle(number)}
                >
                  <bdi class="aside">{`↑${up}\u00a0↓${down}`}</bdi> {text}
                </button>
                {opened.includes(number) && <Further {...two} number={number} />}
              </li>
            ))}
          </ul>
        </>
      )}
      {pair?.more && (
        <div class="row">
          <Button onClick={() => amend({ limit: 2 * limit })}>{say("show-more")}</Button>
        </div>
      )}
    </section>
  );
}

/** It opens under its row, so nothing above that moves. */
function Further({ number, ...two }: Two & { number: number }) {
  const work = useTreeAnswer("pair", { a: two.a, b: two.b, limit: number, draw: number });
  const titled = work.answer?.titled;
  return (
    <>
      <Status work={work} />
      {titled && <Drawn {...two} shown={titled} titled={titled} number={number} />}
    </>
  );
}

function Drawn(props: Two & { shown: string; titled: string; number: number }) {
  const { a, b, shown, titled, number, onPerson } = props;
  const names = [useTreeAnswer("profile", { id: a }), useTreeAnswer("profile", { id: b })];
  const words = [...names.map(({ answer }) => answer?.name), number > 1 && String(number)];
  return (
    <>
      <Picture svg={shown} onPerson={onPerson} />
      <Sheet svg={titled} name={fileName(useTree().file, ...words)} isUsual={number === 1} />
    </>
  );
}

// The cousin chart, with the answer's cells marked and those that fit an amount of DNA lit.

import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer, useSettled } from "../asking";
import type { Engine } from "../engine";
import { useLocale, writtenIn } from "../locale";
import { NOTHING_TYPED } from "../numerals";
import { AmountField } from "../parts/controls";
import { DnaCredit } from "../parts/credit";
import { Status } from "../parts/status";
import { Scroller, Table } from "../parts/table";
import {
  type Amount,
  type Candidate,
  type Language,
  request,
  type Spot,
  type Who,
} from "../protocol";

/** The chart goes this far, unless a cell beyond is marked or lit. */
const USUAL_GENERATIONS = 4;
const MARKS = { full: "marked", half: "marked-half", double: "marked-double" } as const;
const SIGNS = { full: "", half: " (½)", double: " (2×)" };

type Props = { engine: Engine; language: Language; who?: Who; marked?: Spot | null };

export function CousinChart({ engine, language, who, marked }: Props) {
  const { say, figure, namingOf } = useLocale();
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const amount = useSettled(typed.plain, 150);
  const naming = namingOf(language);
  const chart = useAnswer(engine, request("chart", naming)).answer ?? [];
  const dna = useAnswer(engine, amount ? request("amount", { amount, naming }) : null);
  const fitting = dna.answer?.cells ?? [];
  const depths = [marked ?? [], fitting].flat().map(({ up, down }) => Math.max(up, down));
  const size = 1 + Math.max(USUAL_GENERATIONS, ...depths.filter((depth) => depth < chart.length));
  const isBeyond = marked && chart.length > 0 && Math.max(marked.up, marked.down) >= chart.length;
  const rows = chart.slice(0, size).map((row) => row.slice(0, size));

  const centimorgans = (value: number) => <bdi dir="ltr">{`${figure(value)}\u00a0cM`}</bdi>;

  // Where the answer is what the visitor is, the cell is the relative's and has another word.
  const markOf = ({ sharing }: Spot) =>
    who?.isAboutMe ? `${say("marked-relative")}${SIGNS[sharing]}` : say(MARKS[sharing]);

  // On a narrow screen, bring the cell that matters into view.
  const table = useRef<HTMLTableElement>(null);
  const column = (fitting[0] ?? marked)?.down;
  useEffect(() => {
    const cell = table.current?.tHead?.rows[0]?.cells[(column ?? 0) + 1];
    const scroller = table.current?.parentElement;
    if (!cell || !scroller) return;
    const middle = ({ left, right }: DOMRect) => (left + right) / 2;
    scroller.scrollLeft +=
      middle(cell.getBoundingClientRect()) - middle(scroller.getBoundingClientRect());
  }, [column, size]);

  return (
    <section class="card">
      <h2>{say("chart")}</h2>
      <p class="aside">{say("chart-axes")}</p>
      {marked && who?.between && <p>{say("chart-from", { name: who.between.start })}</p>}
      <div class="narrow">
        <AmountField hint={figure(212)} value={typed} onChange={setTyped} />
      </div>
      <Status work={dna} isGentle />
      {isBeyond && <p class="notice">{say("beyond-chart")}</p>}
      <Scroller label={say("chart")}>
        <table ref={table} class="chart">
          <thead>
            <tr>
              <td />
              {rows.map((_, down) => (
                <th key={down} scope="col">{`↓${down}`}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, up) => (
              <tr key={up}>
                <th scope="row">{`↑${up}`}</th>
                {row.map(({ names, average }, down) => {
                  const isHere = (cell: Spot) => cell.up === up && cell.down === down;
                  const mark = marked && isHere(marked) ? marked : undefined;
                  const fits = fitting.filter(isHere);
                  const isOnlyHalf =
                    fits.length > 0 && fits.every(({ sharing }) => sharing === "half");
                  return (
                    <td key={down} data-marked={mark?.sharing} data-lit={fits.length > 0}>
                      {names.map((name) => (
                        <div key={name} {...writtenIn(language)}>
                          {name}
                        </div>
                      ))}
                      {average !== null && <small>{centimorgans(average)}</small>}
                      {mark && <b>{markOf(mark)}</b>}
                      {mark && mark.sharing !== "full" && mark.average !== null && (
                        <b>{centimorgans(mark.average)}</b>
                      )}
                      {fits.length > 0 && <b>{say(isOnlyHalf ? "fits-as-half" : "fits")}</b>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {dna.answer && <Fitting amount={dna.answer} language={language} />}
      <DnaCredit />
    </section>
  );
}

function Fitting({ amount, language }: { amount: Amount; language: Language }) {
  const { say, figure } = useLocale();
  const row = ({ name, arrows, average, low, high }: Candidate) => [
    <bdi key="name" lang={language.id}>
      {name}
    </bdi>,
    <bdi key="arrows" dir="ltr">
      {arrows.map((pair) => pair.replace(" ", "\u00a0")).join(", ")}
    </bdi>,
    figure(average),
    <span key="range" class="range">{`${figure(low)}–${figure(high)}`}</span>,
  ];
  const headings = [say("relationship"), say("generations"), say("average"), say("range")];
  const likeliest = amount.candidates.filter((candidate) => candidate.likeliest);
  const others = amount.candidates.filter((candidate) => !candidate.likeliest);
  return (
    <>
      <h3>{say("fitting")}</h3>
      <Table label={say("fitting")} headings={headings} rows={likeliest.map(row)} />
      {others.length > 0 && (
        <>
          <h3 {...writtenIn(language)}>{amount.lessLikely}</h3>
          <Table label={amount.lessLikely} headings={headings} rows={others.map(row)} />
        </>
      )}
      <p {...writtenIn(language)}>{amount.caveat}</p>
    </>
  );
}

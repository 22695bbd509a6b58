// The chosen code's table, and the box that lights up the codons of a query.

import { useState } from "preact/hooks";
import { useAnswer, useSettled } from "../asking";
import type { Engine } from "../engine";
import { useLocale } from "../locale";
import { TextField } from "../parts/controls";
import { Status } from "../parts/status";
import { Scroller } from "../parts/table";
import { type CodonRow, type Meaning, request, type WhatPart } from "../protocol";
import { inBoxes } from "./tables";

export function CodonTable({ engine, code }: { engine: Engine; code: number }) {
  const { say } = useLocale();
  const [typed, setTyped] = useState("");
  const query = useSettled(typed, 150).normalize("NFKC").trim();
  const codons = useAnswer(engine, request("codons", code)).answer ?? [];
  const what = useAnswer(engine, query ? request("what", { code, query }) : null);
  const lit = what.answer?.lit ?? [];
  return (
    <section class="card">
      <h2>{say("codon-table")}</h2>
      <div class="narrow">
        <TextField
          label={say("what")}
          hint="GAG, Leu, GAG>GTG, AUGGCCUAA"
          value={typed}
          onChange={setTyped}
        />
      </div>
      <Status work={what} isGentle />
      <ul class="meanings" aria-live="polite">
        {what.answer?.parts.map((part, at) => (
          <Part key={at} part={part} codons={codons} />
        ))}
      </ul>
      <div class="usage codons" dir="ltr">
        {inBoxes(codons).map((box, at) => (
          <ul key={at}>
            {box.map((row) => (
              <li key={row.codon} data-lit={lit.includes(row.codon)}>
                <code>{row.codon}</code>
                <span>{`${row.abbreviation ?? ""} ${row.amino_acid}`}</span>
                <Signal row={row} />
              </li>
            ))}
          </ul>
        ))}
      </div>
    </section>
  );
}

function Part({ part, codons }: { part: WhatPart; codons: CodonRow[] }) {
  const { say } = useLocale();
  if (part.left_over !== null) return <Strand part={part} />;
  return (
    <>
      {part.rows.length === 0 && <li>{say("no-codon")}</li>}
      {part.rows.map((row, at) => (
        <li key={at}>
          <Said row={row} codons={codons} />
        </li>
      ))}
    </>
  );
}

/** Each codon stands above its amino acid, and below its template if it has one. */
function Strand({ part }: { part: WhatPart }) {
  const { say } = useLocale();
  const rows = part.rows.filter((row) => "codon" in row);
  const acid = (row: CodonRow) =>
    row.amino_acid === "*" ? say("mark-stop") : (row.abbreviation ?? row.amino_acid);
  const line = (name: string, cells: string[]) => (
    <tr>
      <th scope="row">{name}</th>
      {cells.map((cell, at) => (
        <td key={at}>{cell}</td>
      ))}
    </tr>
  );
  const whose = part.template ? ` (${say("template")})` : "";
  const codons = rows.map(({ codon }) => codon);
  return (
    <li>
      <Scroller label={say("strand")}>
        <table class="strand" dir="ltr">
          <tbody>
            {part.template && line(`${say("template")} 3′`, part.template)}
            {line(`${say(part.template ? "mrna" : "strand")} 5′`, codons)}
            {line(say("protein"), rows.map(acid))}
          </tbody>
        </table>
      </Scroller>
      {part.left_over && <p>{`${say("fault-partial-codon")}${whose}: ${part.left_over}`}</p>}
    </li>
  );
}

function Signal({ row }: { row: CodonRow }) {
  const { say } = useLocale();
  const start = row.alternative_start ? "alternative" : "start";
  const mark = row.start ? start : row.stop && "stop";
  return mark ? <small class={mark}>{say(`mark-${mark}`)}</small> : null;
}

function Said({ row, codons }: { row: Meaning; codons: CodonRow[] }) {
  const { say } = useLocale();
  if ("codon" in row) {
    // The signal says "stop", in the visitor's language.
    const name = row.amino_acid === "*" ? null : row.name;
    const names = [row.abbreviation, row.amino_acid, name].filter(Boolean).join(", ");
    return (
      <>
        <bdi lang="en">{`${row.codon}: ${names}`}</bdi> <Signal row={row} />
      </>
    );
  }
  const short = (letter: string) =>
    codons.find(({ amino_acid }) => amino_acid === letter)?.abbreviation ?? letter;
  const change = `${row.from} → ${row.to}: ${short(row.from_amino_acid)} → ${short(row.to_amino_acid)}`;
  return (
    <>
      <bdi dir="ltr">{change}</bdi> <strong>{say(`effect-${row.effect ?? "open"}`)}</strong>
      {row.if_first === "start-lost" && <p>{say("start-lost")}</p>}
      {row.if_first === "alternative-start" && <p>{`${row.to}: ${say("mark-alternative")}`}</p>}
    </>
  );
}

// The reading frames, the gene check and the usage chart.

import { useLocale } from "../locale";
import { Button } from "../parts/controls";
import { Table } from "../parts/table";
import type { Genes as Checked, Usage as Counted, Excerpt, FrameRow, TextStart } from "../protocol";

function PartNotice({ result }: { result: Excerpt<unknown> }) {
  const { say } = useLocale();
  return result.count > result.shown.length ? <p class="notice">{say("shown-in-part")}</p> : null;
}

function Apart({ label, count }: { label: "pseudogenes" | "exceptions"; count: number }) {
  const { say } = useLocale();
  return count > 0 ? <p class="aside">{say(label, { count })}</p> : null;
}

export function Orfs({ result }: { result: Excerpt<FrameRow> }) {
  const { say, figure } = useLocale();
  const rows = result.shown.map(({ id, first, last, reverse, residues, protein }) => [
    id,
    <span key="range" class="range">{`${first}–${last}`}</span>,
    reverse ? "−" : "+",
    figure(residues),
    <code key="protein">{protein.length < residues ? `${protein}…` : protein}</code>,
  ]);
  const headings = (["record", "position", "strand", "residues", "protein"] as const).map((key) =>
    say(key),
  );
  return (
    <>
      <h2>{say("orf-count", { count: result.count })}</h2>
      <PartNotice result={result} />
      {rows.length > 0 && <Table label={say("job-orfs")} headings={headings} rows={rows} />}
    </>
  );
}

export function Genes({ result, onProteins }: { result: Checked; onProteins: () => void }) {
  const { say, figure } = useLocale();
  const rows = result.faulty.shown.map(([gene, places]) => [
    gene.id,
    gene.faults.map((fault) => say(`fault-${fault}`)).join(", "),
    figure(gene.bases),
    gene.start,
    gene.stop,
    places ? say("stops-at", { count: gene.inner_stops, places }) : figure(gene.inner_stops),
  ]);
  const keys = ["record", "faults", "bases", "first-codon", "last-codon", "inner-stops"] as const;
  return (
    <>
      <h2>{say("faulty-genes", { faulty: result.faulty.count, count: result.genes })}</h2>
      <Apart label="pseudogenes" count={result.pseudogenes} />
      <div class="row">
        <Button onClick={onProteins}>{say("show-proteins")}</Button>
      </div>
      <PartNotice result={result.faulty} />
      {rows.length > 0 && (
        <Table label={say("job-genes")} headings={keys.map((key) => say(key))} rows={rows} />
      )}
    </>
  );
}

export function Proteins({ result }: { result: TextStart }) {
  const { say } = useLocale();
  return (
    <>
      {result.hasMore && <p class="notice">{say("shown-in-part")}</p>}
      <pre class="fasta" dir="ltr">
        {result.text}
      </pre>
    </>
  );
}

/** The library gives the codons in the order of the usual chart, so each four share a box. */
const CODONS_IN_A_BOX = 4;

export function inBoxes<Row>(codons: Row[]): Row[][] {
  const firsts = [...codons.keys()].filter((at) => at % CODONS_IN_A_BOX === 0);
  return firsts.map((at) => codons.slice(at, at + CODONS_IN_A_BOX));
}

export function Usage({ result }: { result: Counted }) {
  const { say, figure } = useLocale();
  const most = Math.max(1, ...result.codons.map(({ count }) => count));
  return (
    <>
      <h2>{say("codon-count", { count: result.total })}</h2>
      <p class="aside">{say("per-thousand", { count: result.ambiguous })}</p>
      <Apart label="exceptions" count={result.exceptions} />
      <Apart label="pseudogenes" count={result.pseudogenes} />
      <div class="usage" dir="ltr">
        {inBoxes(result.codons).map((codons, box) => (
          <ul key={box}>
            {codons.map(({ codon, amino_acid, count, per_thousand }) => (
              <li key={codon}>
                <code>{`${codon} ${amino_acid}`}</code>
                <span class="bar">
                  <span style={{ width: `${(100 * count) / most}%` }} />
                </span>
                <span>{figure(per_thousand)}</span>
              </li>
            ))}
          </ul>
        ))}
      </div>
    </>
  );
}

// "What are we?": a phrase, typed or tapped, and its answer.

import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../asking";
import type { Engine } from "../engine";
import { localeOf, useLocale, writtenIn } from "../locale";
import { Button, LanguageSelect } from "../parts/controls";
import { Status } from "../parts/status";
import { type Described, type Language, request, type Viewpoint, type Who } from "../protocol";
import { Teach, WrongWord } from "../words/correcting";
import { Answer } from "./answer";
import { CousinChart } from "./chart";
import { Description, isGiven, useDescribed } from "./description";

/** A phrase that shows what can be typed. */
const EXAMPLE: Described = { typed: "FBS", steps: [] };

const VIEWPOINTS: Viewpoint[] = ["to", "is-their"];

function otherWay({ isAboutMe, between }: Who) {
  if (between) return "other-way";
  return isAboutMe ? "they-to-you" : "you-to-them";
}

export function WhoView({ engine, languages }: { engine: Engine; languages: Language[] }) {
  const { say, language, namingOf } = useLocale();
  const first = useDescribed();
  const [viewpoint, setViewpoint] = useState<Viewpoint>();
  const second = useDescribed();
  const [answerIn, setAnswerIn] = useState<{ shown: Language; over: string }>();
  // A new choice of the page's language overrules that of the answer's.
  const shown = answerIn?.over === language.id ? answerIn.shown : language;

  const from = namingOf(language);
  const visitor = { language: language.id, me: localeOf(shown, languages).say("me") };
  // With a second box open, the first alone would answer another question.
  const isAsked = isGiven(first.asked) && (!viewpoint || isGiven(second.asked));
  const who = useAnswer(
    engine,
    isAsked
      ? request("who", {
          person: first.asked,
          other: viewpoint ? [viewpoint, second.asked, second.from] : null,
          from: first.from,
          naming: namingOf(shown),
          ...visitor,
        })
      : null,
  );
  const links = useAnswer(engine, request("steps", from)).answer ?? [];
  const example = useAnswer(
    engine,
    request("who", { person: EXAMPLE, other: null, from, naming: from, ...visitor }),
  );

  // A choice holds while the phrase means the same.
  const question = JSON.stringify(who.answer?.readings.map(({ name }) => name));
  const [choice, setChoice] = useState({ question, at: 0 });
  const chosen = choice.question === question ? choice.at : 0;
  const reading = who.answer?.readings[chosen];
  // An edited naming is corrected in its own text.
  const canCorrect = !("draft" in from);
  const unknown = who.refusal?.kind === "unknown-word" ? who.refusal.word : undefined;
  const isForeign = languages.some(({ id }) => id === who.answer?.trail.from && id !== language.id);
  const isInSecond = viewpoint && unknown && !first.asked.typed.toLowerCase().includes(unknown);
  const untaught = (unknown || isForeign) && (isInSecond ? second : first).asked.typed;
  const status = (
    <>
      <Status work={who} isGentle />
      {canCorrect && (
        <Teach key={language.id} phrase={untaught || ""} {...{ engine, language, links }} />
      )}
    </>
  );
  const result = useRef<HTMLElement>(null);
  const lead = (
    <div class="lead">
      {who.answer && (
        <button
          type="button"
          onClick={() => result.current?.scrollIntoView()}
          {...writtenIn(shown)}
        >
          <span>{who.answer.headline}</span> ↓
        </button>
      )}
    </div>
  );
  return (
    <>
      <div class="columns">
        <section class="card">
          <h1>{say("view-who")}</h1>
          <Description
            label={say("phrase")}
            hint={example.answer?.readings[0]?.spelt ?? undefined}
            value={first.value}
            onChange={first.onChange}
            trail={who.answer?.trail}
            lead={!viewpoint && lead}
            status={!viewpoint && status}
            {...{ links, languages }}
          />
          <div class="row viewpoints">
            {VIEWPOINTS.map((each) => (
              <Button
                key={each}
                isPressed={each === viewpoint}
                onClick={() => setViewpoint(each === viewpoint ? undefined : each)}
              >
                {say(`ask-${each}`)}
              </Button>
            ))}
          </div>
          {viewpoint && (
            <Description
              label={say(`phrase-${viewpoint}`)}
              value={second.value}
              onChange={second.onChange}
              trail={who.answer?.otherTrail ?? undefined}
              lead={lead}
              status={status}
              isTheirs={viewpoint === "is-their"}
              {...{ links, languages }}
            />
          )}
        </section>
        <section
          ref={result}
          class="card result"
          aria-busy={who.busy || first.isTyping || second.isTyping}
        >
          <div aria-live="polite">
            {who.answer && (
              <p class="headline" {...writtenIn(shown)}>
                {who.answer.headline}
              </p>
            )}
          </div>
          {who.answer?.between?.sentence && (
            <p class="who-to-whom" {...writtenIn(shown)}>
              {who.answer.between.sentence}
            </p>
          )}
          {who.answer && (
            <p class="other-way">{say(otherWay(who.answer), { name: who.answer.otherWayRound })}</p>
          )}
          {!who.answer && <p class="empty">{say("who-empty")}</p>}
          {who.answer && (
            <Answer
              who={who.answer}
              language={shown}
              chosen={chosen}
              onChoose={(at) => setChoice({ question, at })}
            />
          )}
          {reading && canCorrect && (
            <div class="correcting">
              <p class="aside">{say("model-words")}</p>
              {reading.letters && (
                <WrongWord
                  key={`${shown.id} ${reading.letters}`}
                  engine={engine}
                  language={shown}
                  readings={who.answer?.readings ?? []}
                  name={reading.name}
                />
              )}
            </div>
          )}
          {isAsked && (
            <LanguageSelect
              label={say("show-in")}
              languages={languages}
              value={shown}
              onChange={(chosen) => setAnswerIn({ shown: chosen, over: language.id })}
            />
          )}
        </section>
      </div>
      <CousinChart engine={engine} language={shown} who={who.answer} marked={reading?.spot} />
    </>
  );
}

// What Ledge has to know before it can be sure, each with its answers as buttons.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Question, Wish } from "../protocol";
import { answer, legend } from "../state/project";
import { tool } from "../state/viewing";
import { openHeroForm } from "./hero_form";
import { LineForm } from "./line_form";
import { goTo, lighting } from "./pointing";
import { counted } from "./standing";

const mostShown = 30;
const restIsScenery = 'roles."*" = "ignore"';

const keyOf = (question: Question): string => question.choices[0].answer + question.text;

interface Props {
  question: Question;
  onAnswer(wish: Wish): Promise<boolean>;
}

function OtherAnswers({ question, onAnswer }: Props): JSX.Element {
  const guess = question.choices[0].answer;
  return (
    <details class="other" open={question.guessesFigures}>
      <summary>Something else</summary>
      {question.topic === "role" && !question.guessesFigures && (
        <div class="row">
          {legend.value?.roles
            .filter(
              ({ name, caption }) =>
                name !== "unsimulated" && !question.choices.some(({ text }) => text.endsWith(caption)),
            )
            .map(({ name, caption }) => (
              <button key={name} type="button" class="small" onClick={() => onAnswer({ reply: name, guess })}>
                {caption}
              </button>
            ))}
        </div>
      )}
      <LineForm
        label={
          question.guessesFigures
            ? "The numbers are only a guess. Correct them here"
            : "Or change the line for ledge.toml"
        }
        text={guess}
        onSubmit={(reply) => onAnswer({ reply, guess })}
      />
    </details>
  );
}

function OwnAnswer({ topic }: Pick<Question, "topic">): JSX.Element | null {
  if (topic === "role" || topic === "other") return null;
  const begin = (): void => {
    if (topic === "hero") openHeroForm();
    else tool.value = topic;
  };
  return (
    <button type="button" class={topic === "hero" ? "guess" : ""} onClick={begin}>
      {topic === "hero" ? "Give my hero's figures" : "Place it on the map"}
    </button>
  );
}

function Card({ question, onAnswer }: Props): JSX.Element {
  const isAboutHero = question.topic === "hero";
  return (
    <li class="card" {...lighting(question)}>
      <p>
        {question.text}{" "}
        {question.at && (
          <button type="button" class="link" onClick={() => goTo(question)}>
            Show
          </button>
        )}
      </p>
      <div class="row">
        {isAboutHero && <OwnAnswer topic={question.topic} />}
        {question.choices.map((choice, index) => (
          <button
            key={choice.answer}
            type="button"
            class={index === 0 && !isAboutHero ? "guess" : ""}
            title={choice.answer}
            onClick={() => onAnswer({ answer: choice.answer })}
            {...(choice.at && lighting(choice, question))}
          >
            {choice.text}
          </button>
        ))}
        {!isAboutHero && <OwnAnswer topic={question.topic} />}
      </div>
      {!isAboutHero && <OtherAnswers question={question} onAnswer={onAnswer} />}
    </li>
  );
}

export function Questions({ questions }: { questions: Question[] }): JSX.Element {
  // An answered question goes at once. The others can be answered while the level is checked again.
  const answered = useSignal({ questions, keys: [] as string[] });
  const section = useRef<HTMLElement>(null);
  const gone = answered.value.questions === questions ? answered.value.keys : [];
  const open = questions.filter((question) => !gone.includes(keyOf(question)));
  const give = async (wish: Wish, settled: Question[]): Promise<boolean> => {
    // The button is about to go, and the keyboard must not lose its place.
    section.current?.focus({ preventScroll: true });
    answered.value = { questions, keys: [...gone, ...settled.map(keyOf)] };
    const isTaken = await answer(wish);
    if (!isTaken) answered.value = { questions, keys: gone };
    return isTaken;
  };
  const scenery = open.filter(({ topic, choices }) => topic === "role" && choices[0].answer.endsWith('= "ignore"'));
  return (
    <section class="questions" ref={section} tabIndex={-1} aria-label="Questions">
      {open.length > 0 && <h3>{counted(open.length, "question")}</h3>}
      {scenery.length > 1 && (
        <button
          type="button"
          class="rest"
          title={restIsScenery}
          onClick={() => give({ answer: restIsScenery }, scenery)}
          {...lighting({ at: null, area: scenery.flatMap(({ area }) => area) })}
        >
          All that Ledge does not know is scenery
        </button>
      )}
      <ul>
        {open.slice(0, mostShown).map((question) => (
          <Card key={keyOf(question)} question={question} onAnswer={(wish) => give(wish, [question])} />
        ))}
      </ul>
    </section>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Lab } from '../lab';
import { Controls } from './controls';
import { Monitor } from './monitor';
import { Results } from './results';

export interface LabProps {
  readonly lab: Lab;
}

/** On a phone the button that caused a message may be a long way below it, so the page scrolls to the message. */
function Messages({ texts }: { texts: readonly string[] }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [texts]);
  return (
    <div ref={list} class="notices" role="alert">
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

export function LabPage({ lab }: LabProps): JSX.Element {
  const { report, earlier, isRunning, messages } = lab;
  const shown = report.value ?? earlier.value;
  return (
    <>
      <header>
        <h1>
          Benchmark <span>lab</span>
        </h1>
        <a class="button" href="./">
          Back to the arcade
        </a>
        <p class="prose">
          Canvas2D against Three.js on this device. Both draw the same frames at the same size, through the code that
          the games use, and the clock stops only when the pixels exist.
        </p>
      </header>
      <Messages texts={messages.value} />
      {isRunning.value ? <Monitor lab={lab} /> : <Controls lab={lab} />}
      {!isRunning.value && shown && (
        <Results report={shown} earlier={report.value && earlier.value} takesFocus={messages.value.length === 0} />
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { device } from '../input/device';
import { closePanel } from '../panels';
import { cleanInitials, INITIALS_LENGTH, latestScore, renameLatest } from '../storage/scores';
import { Icon } from '../ui/pixels';
import '../styles/initials.css';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!'];

/** Renames the latest score, by typing or from a board of letters. */
export function Initials(): JSX.Element {
  const [initials, setInitials] = useState(latestScore.value?.initials ?? '');
  // The old name stands until the first letter replaces it.
  const [begun, setBegun] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const saveButton = useRef<HTMLButtonElement>(null);
  const onBoard = device.value === 'pad' || device.value === 'touch';

  useLayoutEffect(() => {
    // The Forward button can lead here when there is nothing to rename.
    if (!latestScore.value) closePanel();
    else if (!onBoard) box.current?.select();
  }, []);

  function write(text: string): void {
    setInitials(cleanInitials(text));
    setBegun(true);
  }

  function add(letter: string): void {
    const text = (begun && initials.length < INITIALS_LENGTH ? initials : '') + letter;
    write(text);
    if (text.length === INITIALS_LENGTH) saveButton.current?.focus();
  }

  function save(event: Event): void {
    event.preventDefault();
    if (initials) renameLatest(initials);
    closePanel();
  }

  /** A letter that is typed while the board has focus goes to the box, and is not a command. */
  function catchTyping(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.target === box.current || !/^(\S|Backspace)$/.test(event.key)) return;
    event.stopPropagation();
    box.current?.focus();
  }

  return (
    <form class="initials" onSubmit={save} onKeyDown={catchTyping}>
      <input
        ref={box}
        type="text"
        aria-label="Initials"
        value={initials}
        data-primary={!onBoard || undefined}
        inputMode={onBoard ? 'none' : undefined}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          currentTarget.value = cleanInitials(currentTarget.value);
          write(currentTarget.value);
        }}
      />
      <div class="board">
        {LETTERS.map((letter, index) => (
          <button key={letter} type="button" data-primary={index === 0 || undefined} onClick={() => add(letter)}>
            {letter}
          </button>
        ))}
        <button type="button" aria-label="Delete" onClick={() => write([...initials].slice(0, -1).join(''))}>
          <Icon name="left" />
        </button>
      </div>
      <button ref={saveButton} type="submit" class="primary">
        Save
      </button>
    </form>
  );
}

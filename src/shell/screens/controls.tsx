import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type BoundDevice, bindingStore, inputsOf, type Scope } from '../input/bindings';
import { capture } from '../input/device';
import { labelOf } from '../input/labels';
import { bind, nameOf, rivalsOf, SCOPES, type Slot, swap, whyReserved } from '../input/remap';
import type { ScreenProps } from '../panels';
import { Choice } from '../ui/fields';
import { badgeStyle, Keycap } from '../ui/hints';
import { Button } from '../ui/screen';
import '../styles/controls.css';

const NOUNS = { keys: 'key', pad: 'button' } as const;
const DEVICES = ['keys', 'pad'] as const;
/** Any button of a pad may be bound, so none can mean "cancel". Waiting does. */
const PATIENCE_MS = 8000;
const INVITATION = 'Choose a key or button to change it.';

/** Offers an input to a slot. Returns what to say, and whether the question is settled. */
function offerInput(slot: Slot, input: string, insisted: boolean): { note: string; settled: boolean } {
  const bindings = bindingStore.data.value;
  const label = labelOf(slot.device, input);
  const another = `another ${NOUNS[slot.device]}`;
  const reserved = whyReserved(slot.device, input);
  if (reserved) return { note: `${reserved} Press ${another}.`, settled: false };

  const rivals = rivalsOf(slot, input, bindings);
  const canSwap = swap(slot, input, bindings) !== undefined;
  if (rivals.length > 0 && !(canSwap && insisted)) {
    const ways = canSwap ? `it again to swap them, or press ${another}` : another;
    return { note: `${label} is already ${rivals.map(nameOf).join(' and ')}. Press ${ways}.`, settled: false };
  }
  bindingStore.update((rows) => swap(slot, input, rows) ?? bind(slot, input, rows));
  return { note: `${label} is now ${nameOf(slot)}.`, settled: true };
}

/** Lets the player remap keys and buttons, and explains any conflict. */
export function Controls({ arcade: { session } }: ScreenProps): JSX.Element {
  const [scope, setScope] = useState<Scope>(SCOPES.find(({ id }) => id === session.game.id) ?? SCOPES[0]);
  const [asking, setAsking] = useState<Slot>();
  const [note, setNote] = useState(INVITATION);

  function finish(text: string): void {
    setAsking(undefined);
    setNote(text);
  }

  useLayoutEffect(() => {
    if (!asking) return;
    const giveUp = (): void => finish('Nothing was changed.');
    const wait = (): ReturnType<typeof setTimeout> | undefined =>
      asking.device === 'pad' ? setTimeout(giveUp, PATIENCE_MS) : undefined;
    let timer = wait();
    let refused: string | undefined;
    setNote(`Press a ${NOUNS[asking.device]} for ${nameOf(asking)}. Esc cancels.`);
    capture.value = (device: BoundDevice, input: string): boolean => {
      if (device !== asking.device || input === 'Escape' || input === 'Tab') giveUp();
      else {
        const answer = offerInput(asking, input, input === refused);
        (answer.settled ? finish : setNote)(answer.note);
        refused = input;
        clearTimeout(timer);
        timer = wait();
      }
      return input !== 'Tab';
    };
    return () => {
      clearTimeout(timer);
      capture.value = undefined;
    };
  }, [asking]);

  function slotButton(slot: Slot, input?: string): JSX.Element {
    const { action, device, index } = slot;
    const asked = asking?.action === action && asking.device === device && asking.index === index;
    return (
      <button
        key={index}
        type="button"
        aria-label={`${action.label}, ${NOUNS[device]} ${input ? labelOf(device, input) : 'none'}`}
        aria-pressed={asked}
        onClick={() => (asked ? finish(INVITATION) : setAsking(slot))}
      >
        {asked ? '?' : input ? <Keycap on={device} input={input} /> : 'None'}
      </button>
    );
  }

  function choose(chosen: Scope): void {
    setScope(chosen);
    finish(INVITATION);
  }

  function reset(): void {
    bindingStore.update(() => []);
    finish('Every key and button is back to its default.');
  }

  return (
    <>
      <Choice tabs label="Game" value={scope} options={SCOPES.map((each) => [each, each.title])} onChoose={choose} />
      <table class="bindings">
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">Keyboard</th>
            <th scope="col">Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {scope.controls.map((action) => (
            <tr key={action.id} style={badgeStyle(action.badge)}>
              <th scope="row">{action.label}</th>
              {DEVICES.map((device) => {
                const inputs = inputsOf(scope, action, device);
                const shown = inputs.length > 0 ? inputs : [undefined];
                return (
                  <td key={device}>
                    {shown.map((input, index) => slotButton({ scope, action, device, index }, input))}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="actions">
        <Button onPress={reset}>Reset all controls</Button>
      </div>
      <p class="prose note" role="status">
        {note}
      </p>
    </>
  );
}

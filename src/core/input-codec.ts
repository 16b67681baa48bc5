// The inputs of a recording as bytes. docs/replays.md describes the layout.
import { BitReader, BitWriter, MalformedData, riceCost } from './bits';
import { createInput, type Input, NO_POINTER } from './input';
import type { Job } from './job';
import type { Recording } from './recording';

/** Each control has a lane for being held, and one for presses that the holding does not imply. */
const CONTROLS = 16;
const LANES = 2 * CONTROLS;
const HELD_LANES = (1 << CONTROLS) - 1;
const LOW_BITS_WIDTH = 4;
/** A pointer byte that says that the position follows in full. */
const POINTER_JUMP = 255;
const POINTER_WIDTH = 16;
const TICKS_PER_SLICE = 0x10000;

/** Numbers 0, -1, 1, -2… as 0, 1, 2, 3…, and back. */
const zigzag = (value: number): number => (value << 1) ^ (value >> 31);
const unzigzag = (code: number): number => (code >> 1) ^ -(code & 1);

/** Gives the smallest codes to the spans nearest the typical one. */
const fold = (span: number, typical: number): number => (span > 2 * typical ? span : zigzag(span - typical));
const unfold = (code: number, typical: number): number => (code > 2 * typical ? code : typical + unzigzag(code));

export function encodeInputs(recording: Recording): Uint8Array {
  const writer = new BitWriter();
  for (const spans of laneSpans(recording)) {
    writer.gamma(spans.length);
    // A person holds a key for one sort of time and leaves it for another, so each sort gets its own code.
    for (const parity of [0, 1]) {
      writeSpans(
        writer,
        spans.filter((_, index) => index % 2 === parity),
      );
    }
  }
  writer.align();
  writePointer(writer, recording);
  return Uint8Array.from(writer.bytes);
}

/** Adds `ticks` inputs to a recording. Throws MalformedData unless the bytes hold exactly that many. */
export function* decodeInputs(bytes: Uint8Array, ticks: number, recording: Recording): Job<void> {
  const reader = new BitReader(bytes);
  const flips = new Int32Array(ticks);
  for (let lane = 0; lane < LANES; lane++) {
    const count = reader.gamma();
    if (count > ticks) throw new MalformedData();
    const spans = [yield* readSpans(reader, Math.ceil(count / 2)), yield* readSpans(reader, Math.floor(count / 2))];
    for (let index = 0, tick = -1; index < count; index++) {
      tick += spans[index % 2][index >> 1] + 1;
      if (tick >= ticks) throw new MalformedData();
      flips[tick] |= 1 << lane;
    }
  }
  reader.align();

  const pointer = reader.isAtEnd ? undefined : new PointerGuess();
  const input = createInput();
  for (let tick = 0, lanes = 0; tick < ticks; tick++) {
    lanes ^= flips[tick];
    input.pressed = (lanes & HELD_LANES & ~input.held) ^ (lanes >>> CONTROLS);
    input.held = lanes & HELD_LANES;
    if (pointer) input.pointerX = readPointer(reader, pointer);
    recording.add(input);
    if (tick % TICKS_PER_SLICE === 0) yield;
  }
  if (!reader.isAtEnd) throw new MalformedData();
}

/** For each lane, how many ticks pass between one flip and the next. */
function laneSpans(recording: Recording): number[][] {
  const spans = Array.from({ length: LANES }, (): number[] => []);
  const lastFlip = new Int32Array(LANES).fill(-1);
  const input = createInput();
  for (let tick = 0, before = 0; tick < recording.ticks; tick++) {
    const { held, pressed } = recording.read(tick, input);
    const lanes = held | ((pressed ^ (held & ~before)) << CONTROLS);
    for (let lane = 0, flipped = lanes ^ before; flipped !== 0; lane++, flipped >>>= 1) {
      if ((flipped & 1) === 0) continue;
      spans[lane].push(tick - lastFlip[lane] - 1);
      lastFlip[lane] = tick;
    }
    before = lanes;
  }
  return spans;
}

function writeSpans(writer: BitWriter, spans: readonly number[]): void {
  if (spans.length === 0) return;
  const typical = Int32Array.from(spans).sort()[spans.length >> 1];
  const codes = spans.map((span) => fold(span, typical));
  const costs = Array.from({ length: 1 << LOW_BITS_WIDTH }, (_, lowBits) =>
    codes.reduce((sum, code) => sum + riceCost(code, lowBits), 0),
  );
  const lowBits = costs.indexOf(Math.min(...costs));
  writer.gamma(typical);
  writer.bits(lowBits, LOW_BITS_WIDTH);
  for (const code of codes) writer.rice(code, lowBits);
}

function* readSpans(reader: BitReader, count: number): Job<Float64Array> {
  const spans = new Float64Array(count);
  if (count === 0) return spans;
  const typical = reader.gamma();
  const lowBits = reader.bits(LOW_BITS_WIDTH);
  for (let index = 0; index < count; index++) {
    spans[index] = unfold(reader.rice(lowBits), typical);
    if (index % TICKS_PER_SLICE === 0) yield;
  }
  return spans;
}

/** A hand mostly keeps its speed from one tick to the next, so only the difference from that is stored. */
class PointerGuess {
  next = NO_POINTER;
  private last = NO_POINTER;

  follow(x: number): void {
    this.next = 2 * x - this.last;
    this.last = x;
  }
}

function writePointer(writer: BitWriter, recording: Recording): void {
  const input: Input = createInput();
  let unused = 0;
  while (unused < recording.ticks && recording.read(unused, input).pointerX === NO_POINTER) unused++;
  if (unused === recording.ticks) return;

  const guess = new PointerGuess();
  for (let tick = 0; tick < recording.ticks; tick++) {
    const { pointerX } = recording.read(tick, input);
    const code = zigzag(pointerX - guess.next);
    writer.bits(Math.min(code, POINTER_JUMP), 8);
    if (code >= POINTER_JUMP) writer.bits(zigzag(pointerX), POINTER_WIDTH);
    guess.follow(pointerX);
  }
}

function readPointer(reader: BitReader, guess: PointerGuess): number {
  const code = reader.bits(8);
  const x = code === POINTER_JUMP ? unzigzag(reader.bits(POINTER_WIDTH)) : guess.next + unzigzag(code);
  guess.follow(x);
  return x;
}

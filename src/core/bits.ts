/** Bytes that no writer could have made. */
export class MalformedData extends Error {}

/** A Rice code counts this far in ones. Beyond it comes a gamma code, so that one odd value is never costly. */
const UNARY_LIMIT = 8;
const MAX_WIDTH = 24;

const widthOf = (value: number): number => 32 - Math.clz32(value);

/** How many bits `BitWriter.rice` spends on a value. */
export function riceCost(value: number, lowBits: number): number {
  const high = value >> lowBits;
  return lowBits + (high < UNARY_LIMIT ? high + 1 : UNARY_LIMIT + 2 * widthOf(high - UNARY_LIMIT + 1) - 1);
}

/** Writes whole numbers from 0 up as bits, the highest of each byte first. */
export class BitWriter {
  readonly bytes: number[] = [];
  private free = 0;

  bits(value: number, width: number): void {
    for (let place = width - 1; place >= 0; place--) {
      if (this.free === 0) {
        this.bytes.push(0);
        this.free = 8;
      }
      this.bytes[this.bytes.length - 1] |= ((value >> place) & 1) << --this.free;
    }
  }

  /** Elias's gamma code of the value plus one, for a number whose size is unknown. */
  gamma(value: number): void {
    const width = widthOf(value + 1);
    this.bits(0, width - 1);
    this.bits(value + 1, width);
  }

  /** Rice's code, for a number that is likely to fit in about `lowBits` bits. */
  rice(value: number, lowBits: number): void {
    const high = value >> lowBits;
    this.bits(~0, Math.min(high, UNARY_LIMIT));
    if (high < UNARY_LIMIT) this.bits(0, 1);
    else this.gamma(high - UNARY_LIMIT);
    this.bits(value, lowBits);
  }

  /** Leaves the rest of the current byte empty. */
  align(): void {
    this.free = 0;
  }
}

/** Reads what a BitWriter wrote, and throws MalformedData at anything else. */
export class BitReader {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.position === 8 * this.bytes.length;
  }

  bits(width: number): number {
    const end = this.position + width;
    if (width > MAX_WIDTH || end > 8 * this.bytes.length) throw new MalformedData();
    let value = 0;
    for (let at = this.position; at < end; at++) value = (value << 1) | ((this.bytes[at >> 3] >> (~at & 7)) & 1);
    this.position = end;
    return value;
  }

  gamma(): number {
    let zeros = 0;
    while (zeros <= MAX_WIDTH && this.bits(1) === 0) zeros++;
    return (1 << zeros) + this.bits(zeros) - 1;
  }

  rice(lowBits: number): number {
    let high = 0;
    while (high < UNARY_LIMIT && this.bits(1) === 1) high++;
    if (high === UNARY_LIMIT) high += this.gamma();
    return high * (1 << lowBits) + this.bits(lowBits);
  }

  align(): void {
    this.position = (this.position + 7) & ~7;
  }
}

import { refuse } from '../problems.js';
import type { ReplayFormat } from './source.js';

/** Reads numbers high byte first, and refuses to pass the end. It copies nothing. */
export class ByteReader {
  #at = 0;

  constructor(
    readonly bytes: Uint8Array,
    readonly format: ReplayFormat,
  ) {}

  get at(): number {
    return this.#at;
  }

  get left(): number {
    return this.bytes.length - this.#at;
  }

  skip(count: number): this {
    if (count > this.left) throw refuse('replayCutOff', { format: this.format });
    this.#at += count;
    return this;
  }

  take(count: number): Uint8Array {
    return this.bytes.subarray(this.#at, this.skip(count).#at);
  }

  section(count: number): ByteReader {
    return new ByteReader(this.take(count), this.format);
  }

  /** An unsigned number of so many bytes. */
  number(count: number): number {
    let value = 0;
    for (let at = this.skip(count).#at - count; at < this.#at; at++)
      value = value * 256 + this.bytes[at];
    return value;
  }

  byte(): number {
    return this.number(1);
  }

  signed16(): number {
    return signed16(this.number(2));
  }

  /** A length in one byte, and then the text. */
  counted(): Uint8Array {
    return this.take(this.byte());
  }

  /** A text that ends at a 0 byte. */
  terminated(): Uint8Array {
    const end = this.bytes.indexOf(0, this.#at);
    return this.take(end < 0 ? Infinity : end + 1 - this.#at).subarray(0, -1);
  }
}

export const signed16 = (value: number): number => (value << 16) >> 16;

export const startsWith = (bytes: Uint8Array, text: string): boolean =>
  [...text].every((letter, at) => bytes[at] === letter.charCodeAt(0));

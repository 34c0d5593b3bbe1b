// The library's own types bring in all of Node's, such as its clock, which no part of src/ may use.
export function legacyHookDecode(bytes: Uint8Array): string;
export function getBOMEncoding(bytes: Uint8Array): string | null;
export class TextDecoder {
  constructor(encoding: string);
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

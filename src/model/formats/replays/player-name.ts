import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/**
 * The programs that write replays save a name in the code page of the player's Windows, and do not
 * say which. It is UTF-8 if it can be, else GBK if it looks it, else Western.
 */
export function decodeName(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (getBOMEncoding(bytes) || !text.includes('\ufffd')) return text;
  let isGbk = true;
  for (let at = 0; isGbk && at < bytes.length; at++) {
    if (bytes[at] > 0x7f) isGbk = bytes[at] > 0xa0 && bytes[++at] > 0xa0;
  }
  // As a stream, because Node's short cut takes Windows-1252 for Latin-1.
  return new TextDecoder(isGbk ? 'gbk' : 'windows-1252').decode(bytes, { stream: true });
}

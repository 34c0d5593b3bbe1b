/** Runs in the page, and gives it a share sheet and a clipboard that keep what they are given. */
export function withShareSheet() {
  navigator.share = async ({ text }) => void (window.shared = text);
  const writeText = async (text) => void (window.copied = text);
  Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
}

/** The link is the last line of the text, since many apps take only one of a text and a link. */
export async function shared(page) {
  const lines = (await page.evaluate(() => window.shared)).split('\n');
  return { url: lines.pop(), text: lines.join('\n') };
}

/** Gives a text to a phone's share sheet, or else to the clipboard. It `failed` if neither took it. */
export async function passOn(
  text: string,
  data: ShareData,
): Promise<'copied' | 'failed' | undefined> {
  try {
    // A desktop's sheet may have no way to copy.
    if (matchMedia('(pointer:coarse)').matches) return void (await navigator.share(data));
  } catch (error) {
    if ((error as Error).name === 'AbortError') return undefined;
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

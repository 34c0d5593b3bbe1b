// Input that Playwright cannot send, through the DevTools protocol. Points are `{ x, y }`.
// Touch needs a context with `hasTouch`, such as PHONE.

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const ALT = 1;
const STEPS = 10;
const sessions = new WeakMap();

async function send(page, method, parameters) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return (await sessions.get(page)).send(method, parameters);
}

/** Presses Alt and a letter. `keyboard.press` sends no text under Alt, so it fires no access key. */
export async function pressAccessKey(page, letter) {
  const capital = letter.toUpperCase();
  const key = {
    modifiers: ALT,
    key: letter,
    code: `Key${capital}`,
    windowsVirtualKeyCode: capital.charCodeAt(0),
  };
  const text = { text: letter, unmodifiedText: letter };
  await send(page, 'Input.dispatchKeyEvent', { type: 'keyDown', ...key, ...text });
  await send(page, 'Input.dispatchKeyEvent', { type: 'keyUp', ...key });
}

function touch(page, type, points = []) {
  const touchPoints = points.map((point, id) => ({ ...point, id }));
  return send(page, 'Input.dispatchTouchEvent', { type, touchPoints });
}

/** Puts fingers down, moves them in steps through `pointsAt(0…1)`, and lifts them. */
async function slide(page, pointsAt) {
  await touch(page, 'touchStart', pointsAt(0));
  for (let step = 1; step <= STEPS; step++) await touch(page, 'touchMove', pointsAt(step / STEPS));
  await touch(page, 'touchEnd');
}

/** Sends down and up together, so that a slow machine cannot turn the tap into a hold. */
export async function tap(page, point) {
  await Promise.all([touch(page, 'touchStart', [point]), touch(page, 'touchEnd')]);
}

/** Holds a finger down until the promise from `until()` settles. */
export async function longPress(page, point, until) {
  await touch(page, 'touchStart', [point]);
  await until();
  await touch(page, 'touchEnd');
}

export function drag(page, from, to) {
  return slide(page, (part) => [
    { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part },
  ]);
}

/** Moves two fingers either side of `centre` from one distance apart to another. */
export function pinch(page, { x, y }, fromGap, toGap) {
  return slide(page, (part) => {
    const reach = (fromGap + (toGap - fromGap) * part) / 2;
    return [
      { x: x - reach, y },
      { x: x + reach, y },
    ];
  });
}

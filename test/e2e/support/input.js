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

const TOUCH_TYPES = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' };

/**
 * Plays steps of `['down' | 'move' | 'up', finger, point]`, where `finger` is a number. They are
 * sent together, so that a slow machine cannot turn a tap into a hold.
 */
export async function fingers(page, steps) {
  await Promise.all(
    steps.map(([step, id, point]) =>
      send(page, 'Input.dispatchTouchEvent', {
        type: TOUCH_TYPES[step],
        touchPoints: [{ ...point, id }],
      }),
    ),
  );
}

/** Taps with two thumbs in turn. Each lands before the other lifts, and rolls a little. */
export function alternateThumbs(page, points) {
  const lift = (index) => ['up', index % 2, { ...points[index], y: points[index].y + 2 }];
  const steps = points.flatMap((point, index) => [
    ['down', index % 2, point],
    ...(index ? [lift(index - 1)] : []),
    ['move', index % 2, { ...point, y: point.y + 2 }],
  ]);
  return fingers(page, [...steps, lift(points.length - 1)]);
}

/** Presses twice in one place. The events carry their own times, however slow the machine is. */
export async function doublePress(page, pointer, { x, y }, between) {
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount * 0.15;
    const mouse = (type) =>
      send(page, 'Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp });
    const finger = (type, touchPoints) =>
      send(page, 'Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await Promise.all(
      pointer === 'mouse'
        ? [mouse('mousePressed'), mouse('mouseReleased')]
        : [finger('touchStart', [{ x, y }]), finger('touchEnd', [])],
    );
    if (clickCount === 1) await between?.();
  }
}

/** Sends events that are stamped with `time`, in ms since 1970, however slow the machine is. */
export function stampedInput(page, time) {
  const timestamp = time / 1000;
  const mouse = (type, point, button = 'left', buttons = undefined) =>
    send(page, 'Input.dispatchMouseEvent', {
      type,
      ...point,
      button,
      buttons,
      clickCount: 1,
      timestamp,
    });
  const key = (type, rest) => send(page, 'Input.dispatchKeyEvent', { type, timestamp, ...rest });
  return {
    mouse,
    click: (point) => Promise.all([mouse('mousePressed', point), mouse('mouseReleased', point)]),
    finger: (step, id, point) =>
      send(page, 'Input.dispatchTouchEvent', {
        type: TOUCH_TYPES[step],
        touchPoints: [{ ...point, id }],
        timestamp,
      }),
    /** `which` has the `key` and its `code`, and perhaps `autoRepeat`. */
    key: (which) => Promise.all([key('keyDown', which), key('keyUp', which)]),
  };
}

/** Where a hex is on the screen, found from its printed number. */
export async function pointOf(map, hex) {
  await map.scrollIntoViewIfNeeded();
  return map.getByText(hex, { exact: true }).evaluate((text) => {
    const [x, y] = ['x', 'y'].map((name) => Number(text.getAttribute(name)));
    const point = new DOMPoint(x, y + 9).matrixTransform(text.getScreenCTM());
    return { x: point.x, y: point.y };
  });
}

export async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

/** Playwright can only tap, so the finger is Chromium's own. */
export async function dragByTouch(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await touch('touchMove', {
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    });
  }
  await touch('touchEnd');
}

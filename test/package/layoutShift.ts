/** The sum of a page's layout shifts from a painted frame before `change` to one after it. */
export async function layoutShiftOf(page, change) {
  const painted = () =>
    page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await painted();
  await page.evaluate(() => {
    window.shifts = [];
    window.shiftObserver = new PerformanceObserver((list) => window.shifts.push(...list.getEntries()));
    window.shiftObserver.observe({ type: 'layout-shift' });
  });
  await change();
  await painted();
  return page.evaluate(() =>
    [...window.shifts, ...window.shiftObserver.takeRecords()].reduce((sum, { value }) => sum + value, 0),
  );
}

// The results in cases.json come from a model of the rules that shares no code with the engine.
import cases from './cases.json' with { type: 'json' };
import { expect, openTool, result, test } from './reader.ts';

for (const { address, results } of cases) {
  test(address, async ({ page }) => {
    await openTool(page, address);
    for (const [name, expected] of Object.entries(results)) {
      await expect(result(page, name)).toBeVisible();
      const value = await result(page, name).getAttribute('data-value');
      if (typeof expected === 'number') expect(Number(value), name).toBeCloseTo(expected, 8);
      else expect(value, name).toBe(String(expected));
    }
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

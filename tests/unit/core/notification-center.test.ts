import { expect, test } from 'vitest';
import { NotificationCenter } from '../../../src/core/notification-center';

test('an observer hears one name or all, until it is removed', () => {
  const center = new NotificationCenter();
  const heard = [];
  const all = ({ name }) => heard.push(`all ${name}`);
  center.addObserver(all);
  center.addObserver(({ name }) => heard.push(`one ${name}`), 'B');
  center.post({ name: 'A' });
  center.post({ name: 'B' });
  center.removeObserver(all);
  center.post({ name: 'B' });
  expect(heard).toEqual(['all A', 'all B', 'one B', 'one B']);
});

test('observers may come and go during a delivery', () => {
  const center = new NotificationCenter();
  const heard = [];
  const third = () => heard.push('third');
  const first = () => {
    heard.push('first');
    center.removeObserver(first);
    center.removeObserver(third);
    center.addObserver(() => heard.push('late'));
  };
  for (const observer of [first, () => heard.push('second'), third]) center.addObserver(observer);
  center.post({ name: 'A' });
  center.post({ name: 'A' });
  expect(heard).toEqual(['first', 'second', 'second', 'late']);
});

import assert from 'node:assert/strict';
import test from 'node:test';
import * as calculator from './calculator.js';

test('add', () => {
  assert.equal(calculator.add(2, 3), 5);
});

test('subtract', () => {
  assert.equal(calculator.subtract(5, 3), 2);
});

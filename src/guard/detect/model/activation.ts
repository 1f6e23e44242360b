/** The hidden units. The even ones speak for an injection, and the odd ones against. */
export const UNITS = 16;

/** The input of each hidden unit. It is a sum over features, so that of several sentences is the sum of theirs. */
export type Activation = number[];

export function noActivation(): Activation {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
}

/** Adds to `total` in place. */
export function add(total: Activation, activation: Activation): Activation {
  for (let unit = 0; unit < UNITS; unit++) total[unit] = (total[unit] ?? 0) + (activation[unit] ?? 0);
  return total;
}

export function sum(first: Activation, second: Activation): Activation {
  return add(first.slice(), second);
}

/** The sum of the hidden units' outputs. */
export function outputOf(activation: ArrayLike<number>): number {
  let output = 0;
  for (let unit = 0; unit < UNITS; unit += 2) {
    output += Math.max(activation[unit] ?? 0, 0) - Math.max(activation[unit + 1] ?? 0, 0);
  }
  return output;
}

/** Seeded random numbers, so that an evening that goes wrong can be played again. */
export class Chance {
  constructor(seed) {
    this.state = seed;
  }

  /** From 0 up to, but not including, `limit`. A Weyl sequence, scrambled by multiplying and shifting. */
  below(limit) {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit);
  }

  percent(share) {
    return this.below(100) < share;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** One key of `{key: weight}`. */
  weighted(weights) {
    return this.pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key)));
  }
}

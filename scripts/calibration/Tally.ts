const ERRORS_IN_95_PERCENT = 1.96;

/** Named lists of samples. A true sample counts 100, so the mean of such a list is a percentage. */
export class Tally {
  samples = new Map();

  add(name, value) {
    if (!this.samples.has(name)) this.samples.set(name, []);
    this.samples.get(name).push(typeof value === 'boolean' ? Number(value) * 100 : value);
  }

  /** One sample for each of `keys`: whether it is the one that happened. */
  addShare(name, keys, happened) {
    for (const key of keys) this.add(`${name}.${key}`, key === happened);
  }

  count(name) {
    return this.samples.get(name)?.length ?? 0;
  }

  mean(name) {
    return (this.samples.get(name) ?? []).reduce((sum, value) => sum + value, 0) / this.count(name);
  }

  median(name) {
    return [...(this.samples.get(name) ?? [])].sort((a, b) => a - b)[this.count(name) >> 1];
  }

  most(name) {
    return this.samples.get(name).reduce((a, b) => Math.max(a, b));
  }

  deviation(name) {
    const mean = this.mean(name);
    return Math.sqrt(this.samples.get(name).reduce((sum, value) => sum + (value - mean) ** 2, 0) / this.count(name));
  }

  /** Half the 95% confidence interval of the mean. */
  margin(name) {
    return (ERRORS_IN_95_PERCENT * this.deviation(name)) / Math.sqrt(this.count(name) - 1);
  }

  /** The figure of that name: the median or the mean of its samples. */
  figure(name) {
    if (name === 'goalsVarianceOverMean') return this.deviation('goalsPerMatch') ** 2 / this.mean('goalsPerMatch');
    return name.endsWith('Median') ? this.median(name) : this.mean(name);
  }
}

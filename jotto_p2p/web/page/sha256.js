// SHA-256, as FIPS 180-4 defines it. A page on plain HTTP isn't given `crypto.subtle`.

/** @type {number[]} */
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((p) => n % p)) primes.push(n);

/** @param {number} x */
const fraction = (x) => ((x % 1) * 2 ** 32) >>> 0;
/** @param {number} x @param {number} by */
const turn = (x, by) => (x >>> by) | (x << (32 - by));
/** @param {Uint32Array} words */
export const hex = (words) => [...words].map((w) => w.toString(16).padStart(8, "0")).join("");

/** @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  const view = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  view.setUint32(padded.length - 4, 8 * bytes.length);
  let hash = Uint32Array.from(primes.slice(0, 8), (p) => fraction(Math.sqrt(p)));
  for (let block = 0; block < padded.length; block += 64) {
    const w = new Uint32Array(64);
    let [a, b, c, d, e, f, g, h] = hash;
    for (let t = 0; t < 64; t++) {
      const [x, y] = [w[t - 15], w[t - 2]];
      const mixed =
        (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
      w[t] = t < 16 ? view.getUint32(block + 4 * t) : w[t - 16] + w[t - 7] + mixed;
      const choice = (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g));
      const first = h + choice + fraction(Math.cbrt(primes[t])) + w[t];
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    hash = hash.map((word, at) => word + [a, b, c, d, e, f, g, h][at]);
  }
  return hex(hash);
}

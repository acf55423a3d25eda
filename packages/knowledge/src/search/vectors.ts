const SCALE_BYTES = 4;

/** A quarter of the size: a scale, then a signed byte per dimension. Their product has length 1. */
export function packVector(vector: Float32Array): Buffer {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  const bytes = Int8Array.from(vector, (value) => Math.round((value / largest) * 127));
  const packed = Buffer.alloc(SCALE_BYTES + bytes.length);
  packed.writeFloatLE(1 / (Math.hypot(...bytes) || 1));
  packed.set(bytes, SCALE_BYTES);
  return packed;
}

export interface Vectors {
  dimensions: number;
  scales: Float32Array;
  values: Int8Array;
}

export function unpackVectors(count: number, rows: Iterable<Buffer>): Vectors | undefined {
  let vectors: Vectors | undefined;
  let place = 0;
  for (const row of rows) {
    const dimensions = row.length - SCALE_BYTES;
    vectors ??= { dimensions, scales: new Float32Array(count), values: new Int8Array(count * dimensions) };
    vectors.scales[place] = row.readFloatLE();
    vectors.values.set(row.subarray(SCALE_BYTES), place++ * dimensions);
  }
  return vectors;
}

/** The cosine of each vector with the query, times the query's length. */
export function similarities({ dimensions, scales, values }: Vectors, query: Float32Array): Float32Array {
  const result = new Float32Array(scales.length);
  const weights = Float64Array.from(query);
  for (let row = 0, at = 0; row < scales.length; row++) {
    // Four sums keep the processor from waiting on one.
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let i = 0;
    for (; i + 3 < dimensions; i += 4, at += 4) {
      a += weights[i]! * values[at]!;
      b += weights[i + 1]! * values[at + 1]!;
      c += weights[i + 2]! * values[at + 2]!;
      d += weights[i + 3]! * values[at + 3]!;
    }
    for (; i < dimensions; i++, at++) a += weights[i]! * values[at]!;
    result[row] = (a + b + c + d) * scales[row]!;
  }
  return result;
}

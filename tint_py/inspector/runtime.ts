// What typescript.py copies into each module that it writes: only the regions that the module uses.

// #region LayoutEntry
type LayoutEntry = GPUBindGroupLayoutEntry & { group: number; count?: number };
// #endregion

// #region bindGroupLayouts
/** A descriptor for each group from 0 up, for a pipeline of these entry points, or of them all. */
export function bindGroupLayouts(
  ...names: (keyof typeof entryPoints)[]
): { entries: GPUBindGroupLayoutEntry[] }[] {
  const groups: { entries: GPUBindGroupLayoutEntry[] }[] = [];
  for (const name of names.length ? names : (Object.keys(entryPoints) as typeof names)) {
    const copies = JSON.parse(JSON.stringify(layoutEntries[name])) as LayoutEntry[];
    for (const { group, ...entry } of copies) {
      while (groups.length <= group) groups.push({ entries: [] });
      const { entries } = groups[group]!;
      const other = entries.filter(({ binding }) => binding === entry.binding)[0];
      if (!other) {
        entries.push(entry);
      } else if (widen(other, entry) !== widen(entry, other)) {
        throw new Error(`one layout cannot serve @group(${group}) @binding(${entry.binding})`);
      }
    }
  }
  return groups;
}

/** Make an entry serve another's use too, as far as it can, and return it as text. */
function widen(entry: GPUBindGroupLayoutEntry, other: GPUBindGroupLayoutEntry): string {
  const { buffer, sampler, texture, storageTexture } = entry;
  entry.visibility |= other.visibility;
  if (buffer) {
    buffer.minBindingSize = Math.max(buffer.minBindingSize ?? 0, other.buffer?.minBindingSize ?? 0);
  } else if (sampler?.type === "filtering") {
    if (other.sampler?.type === "non-filtering") sampler.type = "non-filtering";
  } else if (texture?.sampleType === "unfilterable-float") {
    if (other.texture?.sampleType === "float") texture.sampleType = "float";
  } else if (storageTexture?.access === "write-only") {
    if (other.storageTexture?.access === "read-write") storageTexture.access = "read-write";
  }
  return JSON.stringify(entry);
}
// #endregion

// #region filler
interface Layout<T> {
  /** How many numbers it is, if it has no padding to put that in doubt. */
  flat?: number | undefined;
  size(value: T): number;
  put(view: DataView, at: number, value: T): void;
  /** `length` is for a runtime-sized array, which by default takes the rest of the view. */
  get(view: DataView, at: number, length?: number): T;
}

type Scalar = number | bigint;
type Item<T> = T[number & keyof T];
/** An array of vectors or matrices may also come as all their numbers in a row. */
type Flat<E> = E extends ArrayLike<Scalar> ? E : never;

type Given<T> = T extends Scalar
  ? T
  : number extends keyof T
    ? ArrayLike<Given<Item<T>>> | Flat<Item<T>>
    : { [K in keyof T]: Given<T[K]> };

/** A value that may lack members and elements, at any depth. */
type Fields<T> = T extends Scalar
  ? T
  : number extends keyof T
    ? ArrayLike<Fields<Item<T>> | undefined> | Flat<Item<T>>
    : { [K in keyof T]?: Fields<T[K]> | Inherited<K> };

/** Every object has such as `constructor`, so one that leaves that member out still has it. */
type Inherited<K> = K extends keyof Object ? Object[K] : never;

type Decoded<T> = T extends Scalar
  ? T
  : number extends keyof T
    ? Decoded<Item<T>>[]
    : { [K in keyof T]: Decoded<T[K]> };

function filler<T>(layout: Layout<T>) {
  return {
    /** A new buffer that holds the value. Its size is a multiple of 4, as writeBuffer needs. */
    encode(value: Given<T>): ArrayBuffer {
      const buffer = new ArrayBuffer(Math.ceil(layout.size(value as T) / 4) * 4);
      layout.put(new DataView(buffer), 0, value as T);
      return buffer;
    },
    /** Write into a buffer. The fields and elements that are left out stay as they are. */
    write(buffer: ArrayBufferLike, value: Fields<T>, byteOffset = 0): void {
      layout.put(new DataView(buffer, byteOffset), 0, value as T);
    },
    /** What a buffer holds. A runtime-sized array has `length` elements, or all that fit. */
    decode(bytes: ArrayBufferLike | ArrayBufferView, byteOffset = 0, length?: number): Decoded<T> {
      const view = ArrayBuffer.isView(bytes)
        ? new DataView(bytes.buffer, bytes.byteOffset + byteOffset, bytes.byteLength - byteOffset)
        : new DataView(bytes, byteOffset);
      return layout.get(view, 0, length) as Decoded<T>;
    },
  };
}
// #endregion

// #region f32
const f32: Layout<number> = {
  flat: 1,
  size: () => 4,
  put: (view, at, value) => view.setFloat32(at, value, true),
  get: (view, at) => view.getFloat32(at, true),
};
// #endregion

// #region i32
const i32: Layout<number> = {
  flat: 1,
  size: () => 4,
  put: (view, at, value) => view.setInt32(at, value, true),
  get: (view, at) => view.getInt32(at, true),
};
// #endregion

// #region u32
const u32: Layout<number> = {
  flat: 1,
  size: () => 4,
  put: (view, at, value) => view.setUint32(at, value, true),
  get: (view, at) => view.getUint32(at, true),
};
// #endregion

// #region f64
const f64: Layout<number> = {
  flat: 1,
  size: () => 8,
  put: (view, at, value) => view.setFloat64(at, value, true),
  get: (view, at) => view.getFloat64(at, true),
};
// #endregion

// #region i64
const i64: Layout<bigint> = {
  flat: 1,
  size: () => 8,
  put: (view, at, value) => view.setBigInt64(at, value, true),
  get: (view, at) => view.getBigInt64(at, true),
};
// #endregion

// #region u64
const u64: Layout<bigint> = {
  flat: 1,
  size: () => 8,
  put: (view, at, value) => view.setBigUint64(at, value, true),
  get: (view, at) => view.getBigUint64(at, true),
};
// #endregion

// #region i16
const i16: Layout<number> = {
  flat: 1,
  size: () => 2,
  put: (view, at, value) => view.setInt16(at, value, true),
  get: (view, at) => view.getInt16(at, true),
};
// #endregion

// #region u16
const u16: Layout<number> = {
  flat: 1,
  size: () => 2,
  put: (view, at, value) => view.setUint16(at, value, true),
  get: (view, at) => view.getUint16(at, true),
};
// #endregion

// #region f16
const f16: Layout<number> = {
  flat: 1,
  size: () => 2,
  // Not every engine has setFloat16. This rounds as it does: to the nearest, with ties to even.
  put(view, at, value) {
    const magnitude = Math.min(Math.abs(value), 65536); // This comes out as the bits of infinity.
    let exponent = -14;
    while (magnitude >= 2 ** (exponent + 1)) exponent++;
    const significand = magnitude * 2 ** (10 - exponent);
    const rounded = significand % 2 === 0.5 ? significand - 0.5 : Math.round(significand);
    const sign = value < 0 || 1 / value < 0 ? 0x8000 : 0;
    view.setUint16(at, isNaN(value) ? 0x7e00 : sign + (exponent + 14) * 1024 + rounded, true);
  },
  get(view, at) {
    const bits = view.getUint16(at, true);
    const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
    const finite = exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24;
    const magnitude = exponent < 31 ? finite : fraction ? NaN : Infinity;
    return bits & 0x8000 ? -magnitude : magnitude;
  },
};
// #endregion

// #region numbers
/** A vector, or a matrix column after column. Three may be padded to four, as in memory. */
function numbers<S>(scalar: Layout<S>, rows: number, columns = 1): Layout<ArrayLike<S>> {
  const size = scalar.size(undefined as S);
  const room = rows === 3 ? 4 : rows;
  const offset = (column: number, row: number) => (column * room + row) * size;
  return {
    flat: rows === room ? columns * rows : undefined,
    size: () => (columns === 1 ? rows : columns * room) * size,
    put(view, at, value) {
      const given = value.length / columns;
      if (given !== rows && given !== room) {
        throw new RangeError(`expected ${columns * rows} numbers, found ${value.length}`);
      }
      for (let c = 0; c < columns; c++) {
        for (let r = 0; r < rows; r++) {
          const number = value[c * given + r];
          if (number !== undefined) scalar.put(view, at + offset(c, r), number);
        }
      }
    },
    get: (view, at) =>
      Array.from({ length: columns * rows }, (_, i) =>
        scalar.get(view, at + offset(Math.floor(i / rows), i % rows)),
      ),
  };
}
// #endregion

// #region array
/** An array that is sized at run time has no count. */
function array<T>(element: Layout<T>, stride: number, count: number | null): Layout<ArrayLike<T>> {
  const { flat } = element;
  function elements(value: ArrayLike<T>): ArrayLike<T> {
    const isRow = typeof value[0] === "number" || typeof value[0] === "bigint";
    if (!isRow || flat === 1) return value;
    if (!flat) throw new RangeError("expected a value for each element, as these are padded");
    const all = Array.from(value);
    const length = Math.ceil(all.length / flat);
    return Array.from({ length }, (_, i) => all.slice(i * flat, (i + 1) * flat) as T);
  }
  return {
    flat: flat && count && count > 1 ? flat * count : undefined,
    size: (value) => stride * (count ?? Math.max(elements(value).length, 1)),
    put(view, at, given) {
      const value = elements(given);
      if (count !== null && value.length > count) {
        throw new RangeError(`expected at most ${count} elements, found ${value.length}`);
      }
      for (let i = 0; i < value.length; i++) {
        if (value[i] !== undefined) element.put(view, at + i * stride, value[i] as T);
      }
    },
    get(view, at, given) {
      const length = count ?? given ?? Math.floor((view.byteLength - at) / stride);
      return Array.from({ length }, (_, i) => element.get(view, at + i * stride));
    },
  };
}
// #endregion

// #region struct
function struct<T>(least: number, members: { [K in keyof T]: [number, Layout<T[K]>] }): Layout<T> {
  const names = Object.keys(members) as (keyof T)[];
  const last = names[names.length - 1] as keyof T;
  return {
    size: (value) => Math.max(least, members[last][0] + members[last][1].size(value[last])),
    put(view, at, value) {
      for (const name of names) {
        const [offset, layout] = members[name];
        const field = value[name];
        const isInherited = typeof field === "function"; // As `constructor` is, by every object.
        if (field !== undefined && !isInherited) layout.put(view, at + offset, field);
      }
    },
    get(view, at, length) {
      const value = {} as T;
      for (const name of names) {
        const [offset, layout] = members[name];
        value[name] = layout.get(view, at + offset, length);
      }
      return value;
    },
  };
}
// #endregion

// What typescript.py copies into each module that it writes: only the regions that the module uses.

// #region LayoutEntry
type LayoutEntry = GPUBindGroupLayoutEntry & { group: number };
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
  flat?: number;
  size(value: T): number;
  put(view: DataView, at: number, value: T): void;
}

/** A value whose structures, at any depth, may lack members. */
type Fields<T> = T extends number
  ? T
  : number extends keyof T
    ? ArrayLike<Fields<T[number & keyof T]> | undefined>
    : { [K in keyof T]?: Fields<T[K]> | Inherited<K> };

/** Every object has such as `constructor`, so one that leaves that member out still has it. */
type Inherited<K> = K extends keyof Object ? Object[K] : never;

function filler<T>(layout: Layout<T>) {
  return {
    /** A new buffer that holds the value. Its size is a multiple of 4, as writeBuffer needs. */
    encode(value: T): ArrayBuffer {
      const buffer = new ArrayBuffer(Math.ceil(layout.size(value) / 4) * 4);
      layout.put(new DataView(buffer), 0, value);
      return buffer;
    },
    /** Write into a buffer. The fields and elements that are left out stay as they are. */
    write(buffer: ArrayBufferLike, value: Fields<T>, byteOffset = 0): void {
      layout.put(new DataView(buffer, byteOffset), 0, value as T);
    },
  };
}
// #endregion

// #region f32
const f32: Layout<number> = {
  size: () => 4,
  put: (view, at, value) => view.setFloat32(at, value, true),
};
// #endregion

// #region i32
const i32: Layout<number> = {
  size: () => 4,
  put: (view, at, value) => view.setInt32(at, value, true),
};
// #endregion

// #region u32
const u32: Layout<number> = {
  size: () => 4,
  put: (view, at, value) => view.setUint32(at, value, true),
};
// #endregion

// #region f16
const f16: Layout<number> = {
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
};
// #endregion

// #region numbers
/** A vector, or a matrix column after column. Three may be padded to four, as in memory. */
function numbers(scalar: Layout<number>, rows: number, columns = 1): Layout<ArrayLike<number>> {
  const size = scalar.size(0);
  const room = rows === 3 ? 4 : rows;
  return {
    ...(rows === room ? { flat: columns * rows } : {}),
    size: () => (columns === 1 ? rows : columns * room) * size,
    put(view, at, value) {
      const given = value.length / columns;
      if (given !== rows && given !== room) {
        throw new RangeError(`expected ${columns * rows} numbers, found ${value.length}`);
      }
      for (let c = 0; c < columns; c++) {
        for (let r = 0; r < rows; r++) {
          const number = value[c * given + r];
          if (number !== undefined) scalar.put(view, at + (c * room + r) * size, number);
        }
      }
    },
  };
}
// #endregion

// #region array
/** An array that is sized at run time has no count. */
function array<T>(element: Layout<T>, stride: number, count: number | null): Layout<ArrayLike<T>> {
  return {
    size: (value) => stride * (count ?? Math.max(value.length, 1)),
    put(view, at, value) {
      if (count !== null && value.length > count) {
        throw new RangeError(`expected at most ${count} elements, found ${value.length}`);
      }
      for (let i = 0; i < value.length; i++) {
        if (value[i] !== undefined) element.put(view, at + i * stride, value[i] as T);
      }
    },
  };
}
// #endregion

// #region rows
/** An array of vectors or matrices, which may also be given as all their numbers in a row. */
function rows(
  element: Layout<ArrayLike<number>>,
  stride: number,
  count: number | null,
): Layout<ArrayLike<ArrayLike<number>> | ArrayLike<number>> {
  const whole = array(element, stride, count);
  function cut(value: ArrayLike<ArrayLike<number>> | ArrayLike<number>) {
    if (typeof value[0] !== "number") return value as ArrayLike<ArrayLike<number>>;
    const { flat } = element;
    if (!flat) throw new RangeError("expected an array for each element, as these are padded");
    const all = Array.from(value as ArrayLike<number>);
    const length = Math.ceil(all.length / flat);
    return Array.from({ length }, (_, i) => all.slice(i * flat, (i + 1) * flat));
  }
  return {
    size: (value) => whole.size(cut(value)),
    put: (view, at, value) => whole.put(view, at, cut(value)),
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
  };
}
// #endregion

// What the schema of a stored battle is made of. Each part's type comes from its schema.

import * as v from 'valibot';

export const [TEXT, NUMBER, FLAG] = [v.string(), v.number(), v.boolean()];

type Frozen<T> = { readonly [K in keyof T]: Frozen<T[K]> };
export type Shape<S extends v.GenericSchema> = Frozen<v.InferOutput<S>>;

export const from = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(NUMBER, v.integer(), v.minValue(least), v.maxValue(most));

export const COUNT = from(0, 1000);

export const upTo = <S extends v.GenericSchema>(
  most: number,
  item: S,
): v.GenericSchema<v.InferOutput<S>[]> => v.pipe(v.array(item), v.maxLength(most));

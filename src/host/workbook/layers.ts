import { cellAt, contains, overlaps, type Area } from './area';
import type { Layer } from './tab';

/** Drops the layers that the new one hides, so that redrawing does not grow the list. */
export function withLayer<T>(layers: Layer<T>[], area: Area, value: T): Layer<T>[] {
  return [...layers.filter((layer) => !contains(area, layer.area)), { area, value }];
}

export function layersOver<T>(layers: Layer<T>[], area: Area): Layer<T>[] {
  return layers.filter((layer) => overlaps(layer.area, area));
}

/** The value in force at one cell. */
export function layerAt<T>(layers: Layer<T>[], row: number, column: number): T | undefined {
  const cell = cellAt(row, column);
  return layers.filter(({ area }) => contains(area, cell)).pop()?.value;
}

/** Where black and white have the same contrast, by WCAG's relative luminance. */
const EVEN = 0.179;

/** Black or white, whichever reads better on this #rrggbb. */
export function inkOn(colour: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return (
      sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
    );
  }, 0);
  return luminance > EVEN ? '#000000' : '#ffffff';
}

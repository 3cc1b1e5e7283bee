/** An imaginary skyline, 100 wide and standing on y = 50, that is always the same for one name. */
export function skyline(name: string, historic: boolean): string {
  let seed = [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  const roll = (low: number, high: number) => {
    seed = Math.imul(seed, 1103515245) + 12345;
    return low + ((seed >>> 16) % (high - low + 1));
  };
  let path = "M0 50";
  for (let x = 0; x < 100;) {
    const half = roll(3, 7);
    const height = roll(7, historic || x < 15 || x > 75 ? 19 : 32);
    const roofs = {
      flat: `h${2 * half}`,
      gable: `l${half} -4l${half} 4`,
      dome: `h1a${half - 1} ${half} 0 0 1 ${2 * half - 2} 0h1`,
      spire: `h${half - 2}v-4l2 -9l2 9v4h${half - 2}`,
      stepped: `h2v-4h${2 * half - 4}v4h2`,
    };
    const { flat, gable, dome, spire, stepped } = roofs;
    const choices = historic ? [gable, gable, gable, dome, spire, flat] : [flat, flat, stepped, stepped, spire, dome];
    path += `V${50 - height}${choices[roll(0, 5)]}`;
    x += 2 * half;
  }
  return `${path}V50z`;
}

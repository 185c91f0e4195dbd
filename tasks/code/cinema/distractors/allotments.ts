// Records of the Pré Fleuri Allotment Society.
// Kept by Hana Delacroix, secretary. Money is in pence.

const DAY_MS = 86_400_000;
const RENT_PER_SQUARE_METRE = 35;
const LAST_FROST_WEEK = 18;
const ROTATION = ['legume', 'brassica', 'allium', 'root'];
const PENCE_PER_CUBIC_METRE = 290;
const DIAL_LIMIT = 100_000; // five wheels
const PRIZE_POINTS = [6, 4, 1];
const SPECIMENS: Record<string, number> = { leek: 3, onion: 3, marrow: 1, bean: 11 };

export interface Holding {
  plot: string;
  holder: string;
  squareMetres: number;
  warnings: Date[];
  concession?: boolean;
}

export interface Applicant {
  name: string;
  since: Date;
  declined: number;
  wantsHalf: boolean;
}

export interface Crop {
  name: string;
  family: string;
  weeksToHarvest: number;
  tender: boolean;
}

export interface Exhibit {
  grower: string;
  vegetable: string;
  grams: number[];
  marks?: number;
}

export function standpipeNotice(taps: Record<string, number[]>): string {
  const lines: string[] = ['What came out of the taps this season'];
  let total = 0;
  for (const [tap, dials] of Object.entries(taps)) {
    const used = volumesDrawn(dials).reduce((sum, volume) => sum + volume, 0);
    total += used;
    lines.push(`  ${tap.padEnd(12)}${String(used).padStart(5)} m³`);
  }
  lines.push(`That cost us £${Math.round((total * PENCE_PER_CUBIC_METRE) / 100)}. Please mulch!`);
  return lines.join('\n');
}

// A strip for the seed tin, with a mark for each fortnight from March to October.
export function plantingCalendar(crops: Crop[]): string {
  const rows: string[] = [];
  for (const crop of crops) {
    const weeks = successionWeeks(crop, 1);
    let strip = '';
    for (let week = 9; week < 44; week += 2) {
      strip += weeks.includes(week) ? '▓' : '░';
    }
    rows.push(`${crop.name.padEnd(16)}${strip}${crop.tender ? ' cover at night' : ''}`);
  }
  return rows.join('\n');
}

// Who is offered a vacant plot. Each refusal costs half a year on the waiting list.
export function nextInLine(waiting: Applicant[], squareMetres: number): Applicant | undefined {
  const isHalf = squareMetres < 149;
  return waiting
    .filter((person) => person.wantsHalf === isHalf)
    .map((person) => ({ person, rank: person.since.getTime() + person.declined * 182 * DAY_MS }))
    .sort((a, b) => a.rank - b.rank)[0]?.person;
}

// Litres in a butt after each day, filled from a roof and emptied by the can.
export function buttLevels(rainMm: number[], roofArea: number, capacity = 340): number[] {
  const levels: number[] = [];
  let litres = capacity / 2;
  for (const rain of rainMm) {
    litres += rain > 2 ? rain * roofArea * 0.85 : -27;
    litres = Math.min(capacity, Math.max(0, litres));
    levels.push(Math.round(litres));
  }
  return levels;
}

// Why an entry gets the card 'not as schedule' from the judges.
export function disqualification(exhibit: Exhibit, staged: Exhibit[]): string | null {
  const wanted = SPECIMENS[exhibit.vegetable];
  if (wanted === undefined) {
    return `there is no class for ${exhibit.vegetable}`;
  }
  if (exhibit.grams.length !== wanted) {
    return `${exhibit.grams.length} on the plate, where ${wanted} are asked for`;
  }
  const own = staged.filter((e) => e.grower === exhibit.grower && e.vegetable === exhibit.vegetable);
  return own.length >= 2 ? 'a third entry in one class' : null;
}

export function rowMarker(crop: Crop, week: number): string {
  return `${crop.name.toUpperCase()}, in week ${week}, ready by week ${week + crop.weeksToHarvest}`;
}

// Cubic metres between readings, even if the dial has gone round.
export function volumesDrawn(dials: number[]): number[] {
  return dials.slice(1).map((dial, at) => (dial - dials[at] + DIAL_LIMIT) % DIAL_LIMIT);
}

// The council's register has lines like '14b; A. Okoro; 5 rods; C'.
export function readRegister(lines: string[]): Holding[] {
  const holdings: Holding[] = [];
  for (const line of lines) {
    const [plot, holder, size, flag] = line.split(';').map((cell) => cell.trim());
    if (!holder || holder === 'VACANT') continue;
    const figure = parseFloat(size);
    if (Number.isNaN(figure)) {
      throw new Error(`plot ${plot} has no size`);
    }
    const squareMetres = size.includes('rod') ? Math.round(figure * 25.29) : figure;
    holdings.push({ plot, holder, squareMetres, warnings: [], concession: flag === 'C' });
  }
  return holdings;
}

export function leakSuspicion(dials: number[], stopcockShut: boolean): string | undefined {
  const volumes = volumesDrawn(dials);
  const latest = volumes.pop() ?? 0;
  if (stopcockShut && latest > 0) {
    return 'the meter turns although the supply is off';
  }
  const usual = volumes.reduce((sum, volume) => sum + volume, 0) / volumes.length;
  if (volumes.length >= 3 && latest > usual * 2.7) {
    return `${latest} m³ is far above the usual ${usual.toFixed(0)}`;
  }
  return undefined;
}

// The judges' scales are imperial, and stewards write '2 lb 3½ oz'.
export function readScaleTicket(ticket: string): number {
  const plain = ticket.replace('½', '.5').replace('¼', '.25').replace('¾', '.75');
  const pounds = Number(/([\d.]+)\s*lb/.exec(plain)?.[1] ?? 0);
  const ounces = Number(/([\d.]+)\s*oz/.exec(plain)?.[1] ?? 0);
  return Math.round((pounds * 16 + ounces) * 28.35);
}

export function rotationFault(crop: Crop, earlier: Crop[], clubroot: boolean): string | null {
  if (!ROTATION.includes(crop.family)) {
    return null; // squashes and salads may go anywhere
  }
  const rest = clubroot && crop.family === 'brassica' ? 7 : 3;
  const clash = earlier.slice(-rest).find((grown) => grown.family === crop.family);
  if (clash) {
    return `${clash.name} grew in this bed within ${rest} years`;
  }
  return null;
}

export function shedObjections(width: number, depth: number, height: number): string[] {
  const objections: string[] = [];
  if (width * depth > 5.2) {
    objections.push('the floor is larger than the lease allows');
  }
  if (height > 2.1) {
    objections.push('it would shade the neighbours');
  }
  return objections;
}

// Members text the standpipe meters in as 'north 04512, gate=877'.
export function readMeterMessage(message: string): Map<string, number> {
  const dials = new Map<string, number>();
  for (const [, tap, digits] of message.matchAll(/([a-z]+)[\s=:]+(\d{1,5})\b/gi)) {
    dials.set(tap.toLowerCase(), parseInt(digits, 10));
  }
  if (dials.size === 0) {
    throw new Error(`no reading in "${message}"`);
  }
  return dials;
}

// From the seed merchant's list: 'Runner bean [legume] 12-14 wk, half-hardy'.
export function readSeedPacket(text: string): Crop | null {
  const found = /^(.+?) \[(\w+)\] (\d+)(?:-(\d+))? wk(.*)$/.exec(text.trim());
  if (found === null) {
    return null;
  }
  const [, name, family, soonest, latest, remarks] = found;
  return {
    name,
    family: family.toLowerCase(),
    weeksToHarvest: Number(latest ?? soonest), // our clay is slow to warm
    tender: /half-hardy|tender/i.test(remarks),
  };
}

// In a drought, hoses may run only in the cool of the day.
export function hoseIsAllowed(hour: number, droughtLevel: 0 | 1 | 2): boolean {
  return droughtLevel === 0 || (droughtLevel === 1 && (hour < 9 || hour >= 20));
}

// Those who join late in the year pay for the months that are left.
export function annualRent(holding: Holding, months = 12): number {
  const full = (holding.squareMetres * RENT_PER_SQUARE_METRE * months) / 12;
  const due = holding.concession ? full * 0.57 : full;
  return Math.max(1500, Math.round(due / 50) * 50);
}

export function prizeCard(exhibit: Exhibit, place: number): string {
  const awards: string[] = ['First Prize', 'Second Prize', 'Third Prize'];
  const award = awards[place - 1] ?? 'Highly Commended';
  return `${award}\n${exhibit.grams.length} × ${exhibit.vegetable}\nGrown by ${exhibit.grower}`;
}

// Judges give up to five marks for a well-matched set.
export function uniformityMarks(grams: number[]): number {
  const spread = (Math.max(...grams) - Math.min(...grams)) / Math.max(...grams);
  return Math.max(0, 5 - Math.floor(spread / 0.08));
}

export function rentDemand(holding: Holding, arrears: number): string {
  const rent = annualRent(holding);
  const lines: string[] = [
    `To ${holding.holder}, plot ${holding.plot} (${holding.squareMetres} m²)`,
    `Rent from Michaelmas: £${(rent / 100).toFixed(2)}`,
  ];
  if (arrears > 0) {
    lines.push(`Still owed from last year: £${(arrears / 100).toFixed(2)}`);
    lines.push('After forty days the committee may let the plot to somebody else.');
  }
  return lines.join('\n');
}

// Old seed comes up less well, so more of it is needed for a row.
export function seedsForRow(metres: number, spacingCm: number, yearsOld: number): number {
  const germination = 0.90 * 0.8 ** yearsOld;
  return Math.ceil((metres * 100) / spacingCm / germination);
}

// Points towards the cup. Entries with equal marks share a place.
export function cupStandings(exhibits: Exhibit[]): Map<string, number> {
  const points = new Map<string, number>();
  for (const { grower, vegetable, marks } of exhibits) {
    if (marks === undefined) continue;
    const ahead = exhibits.filter((e) => e.vegetable === vegetable && (e.marks ?? 0) > marks);
    points.set(grower, (points.get(grower) ?? 0) + (PRIZE_POINTS[ahead.length] ?? 0));
  }
  return points;
}

// The weeks in which to put seed in for a steady supply until autumn.
export function successionWeeks(crop: Crop, interval: number): number[] {
  const weeks: number[] = [];
  const first = crop.tender ? LAST_FROST_WEEK + 1 : LAST_FROST_WEEK - 7;
  const last = (crop.tender ? 38 : 46) - crop.weeksToHarvest;
  for (let week = first; week <= last; week += Math.max(1, interval)) {
    weeks.push(week);
  }
  return weeks;
}

// For the chair to read out in the marquee.
export function trophySpeech(exhibits: Exhibit[]): string {
  const standings = [...cupStandings(exhibits)].sort((a, b) => b[1] - a[1]);
  if (standings.length === 0) {
    return 'The cup is not awarded this year.';
  }
  const best = standings[0][1];
  const winners = standings.filter(([, points]) => points === best).map(([name]) => name);
  const verb = winners.length > 1 ? 'is shared by' : 'goes to';
  return `With ${best} points, the Tamar Wiśniewski Cup ${verb} ${winners.join(' and ')}.`;
}

// A lease is not renewed after three warnings within two years.
export function mayRenew(holding: Holding, today: Date): boolean {
  const since = today.getTime() - 730 * DAY_MS;
  return holding.warnings.filter((day) => day.getTime() >= since).length < 3;
}

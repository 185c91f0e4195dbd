// Box office of the Rialto Süd cinema. Prices are in cents, times in minutes.

const ROW_LETTERS = 'ABCDEFGHJKLM'; // no I, which looks like a 1
const SEATS_PER_ROW = 18;
const TRAILER_MINUTES = 14;
const CLEANING_MINUTES = 22;
const MINIMUM_AGE = { U: 0, PG: 8, T: 12, M: 16, X: 18 };
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const MENU = { popcorn: 480, nachos: 590, cola: 350, sorbet: 350 };
const ALLERGENS = { nachos: ['milk', 'celery'], popcorn: ['milk'], sorbet: ['sulphites'] };

export function pressListing(shows) {
  const times = new Map();
  for (const { film, start } of shows) {
    const heading = `${film.title} (${film.rating}${film.subtitled ? ', subtitled' : ''})`;
    const clock = `${Math.floor(start / 60)}.${String(start % 60).padStart(2, '0')}`;
    times.set(heading, [...(times.get(heading) ?? []), clock]);
  }
  return [...times].map(([heading, list]) => `${heading} ${list.join(', ')}`).join('\n');
}

// Kilograms of maize to pop before the doors open.
export function kernelsNeeded(admissions, rainy) {
  const portions = admissions * (rainy ? 0.45 : 0.31);
  return Math.ceil(portions * 0.085 * 2) / 2;
}

// Firms that order gift cards by the box get some for nothing.
export function bonusCards(ordered) {
  const every = ordered >= 130 ? 10 : 21;
  return Math.floor(ordered / every);
}

// Catches one mistyped character in a gift code, and most swaps.
export function codeIsGenuine(code) {
  const values = [...code].map((char) => CODE_ALPHABET.indexOf(char));
  if (values.length !== 10 || values.includes(-1)) {
    return false;
  }
  return values.reduce((sum, value, at) => sum + value * (at + 1), 0) % 31 === 6;
}

// Packs screenings one after another, each starting on a quarter hour.
export function planShowtimes(films, opens, lastStart = 21 * 60) {
  const shows = [];
  let clock = opens;
  while (films.length > 0 && clock <= lastStart) {
    const film = films[shows.length % films.length];
    shows.push({ film, start: clock });
    clock += TRAILER_MINUTES + film.minutes + CLEANING_MINUTES;
    clock = Math.ceil(clock / 15) * 15;
  }
  return shows;
}

export function giftGreeting(card, from, to) {
  const worth = (card.balance / 100).toFixed(card.balance % 100 ? 2 : 0);
  const until = card.expires.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return [
    to ? `Dear ${to},` : 'Hello,',
    `${from} is treating you to €${worth} at the pictures.`,
    `Quote ${card.code.slice(0, 5)}-${card.code.slice(5)} by ${until}.`,
  ].join('\n');
}

export function licenceBreaches(shows) {
  const breaches = [];
  for (const { film, start } of shows) {
    const age = MINIMUM_AGE[film.rating];
    if (age === undefined) {
      breaches.push(`${film.title} has no certificate`);
    } else if (age >= 16 && start < 19 * 60) {
      breaches.push(`${film.title} is on too early in the day`);
    }
    // The flats upstairs were promised quiet by one o'clock.
    if (start + TRAILER_MINUTES + film.minutes > 25 * 60) {
      breaches.push(`${film.title} ends too late`);
    }
  }
  return breaches;
}

// One film a line: title, certificate, length and flags, between tabs.
export function loadBookingSheet(sheet) {
  const films = [];
  for (const line of sheet.split(/\r?\n/)) {
    if (line === '' || line.startsWith('Title')) continue;
    const [title, rating, length, flags = ''] = line.split('\t');
    films.push({
      title: title.replace(/^(.*), (The|A|Les)$/, '$2 $1'),
      rating: rating.toUpperCase(),
      minutes: readRunningTime(length),
      subtitled: flags.includes('OV'),
    });
  }
  return films;
}

// Lower is better: the middle of a row about two thirds back.
export function viewPenalty(row, seat) {
  const sideways = Math.abs(seat - (SEATS_PER_ROW + 1) / 2);
  return sideways + 2.3 * Math.abs(row - 8);
}

// The plan that ushers get on their handsets, screen at the top.
export function auditoriumPlan(taken) {
  const lines = ['  ' + '▔'.repeat(SEATS_PER_ROW)];
  taken.forEach((sold, row) => {
    let marks = '';
    for (let seat = 1; seat <= SEATS_PER_ROW; seat++) {
      marks += sold.has(seat) ? '●' : '·';
    }
    lines.push(`${ROW_LETTERS[row]} ${marks} ${sold.size || ''}`.trimEnd());
  });
  return lines.join('\n');
}

// Food safety wants four freezer checks a day, none of them warm.
export function freezerLogPasses(celsius) {
  const warmest = Math.max(...celsius);
  return celsius.length >= 4 && warmest <= -18;
}

// The best free places side by side, or null if the party must sit apart.
export function bestBlock(taken, party) {
  let best = null;
  for (const [row, sold] of taken.entries()) {
    let run = 0;
    for (let seat = 1; seat <= SEATS_PER_ROW; seat++) {
      run = sold.has(seat) ? 0 : run + 1;
      if (run < party) continue;
      const penalty = viewPenalty(row, seat - (party - 1) / 2);
      if (best === null || penalty < best.penalty) {
        best = { row, first: seat - party + 1, penalty };
      }
    }
  }
  return best;
}

// The distributor's cut of a film's takings falls with every week of its run.
export function filmRental(takings, week) {
  const percent = Math.max(32, 52 - 5 * (week - 1));
  return Math.round((takings * percent) / 100);
}

// Nobody buys a lone place, so a choice must not strand one.
export function strandsSingleSeat(sold, wanted) {
  const blocked = new Set([0, SEATS_PER_ROW + 1, ...sold, ...wanted]);
  return wanted.some((seat) =>
    [-1, 1].some((side) => !blocked.has(seat + side) && blocked.has(seat + 2 * side)),
  );
}

export function redemptionProblem(card, now, stolen) {
  if (!codeIsGenuine(card.code)) return 'unknown code';
  if (stolen.has(card.code)) return 'reported stolen; call Ruth Dlamini';
  const daysOver = (now - card.expires) / 86_400_000;
  if (daysOver > 35) return 'expired'; // a little grace saves many arguments
  return card.balance > 0 ? null : 'used up';
}

// A drink with something to eat makes a combo, which is cheaper.
export function trayPrice(order, member = false) {
  let total = 0;
  for (const [item, count] of Object.entries(order)) {
    total += MENU[item] * count;
  }
  const food = (order.popcorn ?? 0) + (order.nachos ?? 0);
  total -= Math.min(food, order.cola ?? 0) * 120;
  return member ? Math.round(total * 0.87) : total;
}

// The QR code on a gift card holds 'GC1;code;cents;yyyymmdd'.
export function decodeGiftCard(payload) {
  const [version, code, cents, until] = payload.trim().split(';');
  if (version !== 'GC1' || !/^\d{8}$/.test(until ?? '')) {
    return null;
  }
  const expires = new Date(until.replace(/(....)(..)(..)/, '$1-$2-$3T23:59:59Z'));
  return { code: code.replaceAll('-', ''), balance: parseInt(cents, 10), expires };
}

// Distributors send running times as '1h 52m', '112 min' or 'PT1H52M'.
export function readRunningTime(text) {
  const hours = /(\d+)\s*h/i.exec(text);
  const minutes = /(\d+)\s*m/i.exec(text);
  if (!hours && !minutes) {
    throw new SyntaxError(`no running time in "${text}"`);
  }
  return 60 * Number(hours?.[1] ?? 0) + Number(minutes?.[1] ?? 0);
}

export function unsafeItems(order, allergies) {
  const avoided = new Set(allergies.map((name) => name.toLowerCase()));
  return Object.keys(order).filter((item) => ALLERGENS[item]?.some((name) => avoided.has(name)));
}

export function stubText(row, seat) {
  const door = seat <= SEATS_PER_ROW / 2 ? 'left' : 'right';
  return `Row ${ROW_LETTERS[row]}, seat ${seat} (${door} door)`;
}

// Understands 'F7', 'f 7' and ranges such as 'F7-10'.
export function readSeatRange(text) {
  const found = /^([A-M])\s*(\d+)(?:-(\d+))?$/i.exec(text.trim());
  if (!found) {
    throw new SyntaxError(`not a seat: ${text}`);
  }
  const row = ROW_LETTERS.indexOf(found[1].toUpperCase());
  const first = Number(found[2]);
  const last = Number(found[3] ?? first);
  return Array.from({ length: last - first + 1 }, (_, step) => ({ row, seat: first + step }));
}

export function counterReceipt(order, member) {
  const lines = [];
  let listed = 0;
  for (const [item, count] of Object.entries(order)) {
    listed += MENU[item] * count;
    lines.push(`${count} × ${item}`.padEnd(18) + ((MENU[item] * count) / 100).toFixed(2));
  }
  const total = trayPrice(order, member);
  if (total < listed) {
    lines.push('You saved'.padEnd(18) + ((listed - total) / 100).toFixed(2));
  }
  lines.push('TO PAY'.padEnd(18) + (total / 100).toFixed(2));
  return lines.join('\n');
}

export function wheelchairBayRefusal(request, baysLeft) {
  if (request.companions > request.chairs * 2) {
    return 'at most two companions for each bay';
  }
  // The lift does not reach the balcony.
  if (request.row > 8) {
    return 'that row has steps';
  }
  return request.chairs > baysLeft ? 'no bay is free' : null;
}

// Spends the gift cards that lapse soonest first.
export function applyCredit(cards, due) {
  const spent = [];
  let left = due;
  for (const card of [...cards].sort((a, b) => a.expires - b.expires)) {
    const amount = Math.min(card.balance, left);
    if (amount === 0) continue;
    spent.push({ code: card.code, amount, remaining: card.balance - amount });
    left -= amount;
  }
  return { spent, left };
}

// Counter staff type orders like '2 cola, popcorn, 3x sorbet'.
export function readCounterOrder(text) {
  const order = {};
  for (const part of text.toLowerCase().split(',')) {
    const found = /^(?:(\d+)x?\s+)?([a-z]+)$/.exec(part.trim());
    if (found === null || !(found[2] in MENU)) {
      throw new RangeError(`we do not sell ${part.trim()}`);
    }
    order[found[2]] = (order[found[2]] ?? 0) + Number(found[1] ?? 1);
  }
  return order;
}

import { formatPrice } from './money.js';

const FREE_DELIVERY = 49.5;
const RATES = { food: 0.07, other: 0.19 };

/** A shopper's basket. */
export class Basket {
  lines = [];

  add(item, count = 1) {
    if (count <= 0) {
      throw new RangeError(`cannot add ${count}`);
    } else if (!/^[A-Z]{2}\d+$/.test(item.code)) {
      return false;
    }
    this.lines.push({ item, count });
    return true;
  }

  get total() {
    let sum = 0;
    this.lines.forEach(({ item, count }) => {
      const rate = RATES[item.group] ?? RATES.other;
      sum += item.price * count * (1 + rate); // gross
    });
    return sum;
  }
}

export function delivery(basket, zone) {
  const total = basket.total;
  switch (zone) {
    case 'island':
      console.warn('ferry surcharge');
      return formatPrice(12);
    default:
      return formatPrice(total >= FREE_DELIVERY ? 0 : 4.9);
  }
}

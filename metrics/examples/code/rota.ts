import type { Clock } from "./clock";

export enum Shift {
  Early = 6,
  Late = 14,
  Night = 22,
}

export interface Nurse {
  readonly id: number;
  name: string;
  leave?: Date[];
}

type Rota = Map<Shift, Nurse[]>;
const MIN_REST_HOURS = 11;

// Nobody works two shifts without a rest between them.
export function canWork(last: Date | undefined, clock: Clock): boolean {
  if (!last) return true;
  const hours = (clock.now() - last.getTime()) / 3_600_000;
  return hours >= MIN_REST_HOURS;
}

export async function publish<T extends Rota>(rota: T, send: (to: string) => Promise<void>) {
  let sent = 0;
  for (const [shift, nurses] of rota) {
    try {
      await Promise.all(nurses.map((nurse) => send(nurse.name)));
      sent += nurses.length;
    } catch (error) {
      console.error("not sent", shift, error);
    }
  }
  return sent;
}

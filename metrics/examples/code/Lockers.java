package example.station;

import java.util.HashMap;
import java.util.Map;

/**
 * Left-luggage lockers, paid by the hour.
 */
public final class Lockers {
    private static final int FIRST_HOUR_CENTS = 250;
    private static final long MAX_HOURS = 72L;
    private final Map<Integer, Long> takenAt = new HashMap<>();
    private final int count;

    public Lockers(int count) {
        this.count = count;
    }

    public int take(long hour) {
        for (int door = 1; door <= count; door++) {
            if (takenAt.putIfAbsent(door, hour) == null) return door;
        }
        throw new IllegalStateException("all lockers are taken");
    }

    public long release(int door, long hour) {
        long hours = hour - takenAt.remove(door);
        long cents = FIRST_HOUR_CENTS + 80 * Math.max(0, hours - 1);
        if (hours > MAX_HOURS) {
            cents += 1500; // moved to the depot
            System.err.println("overdue: " + door);
        }
        return cents;
    }

    @Override
    public String toString() {
        int free = count - takenAt.size();
        return free + " free";
    }
}

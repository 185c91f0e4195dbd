package example.school;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

// Office routines of Ashgrove School. Ask Jonas Brennan before changing a rule.
final class SchoolOffice {
    private static final int[] BOUNDARIES = {88, 71, 63, 45};
    private static final double WATCH_BELOW = 0.92;
    private static final LocalTime FIRST_BELL = LocalTime.of(8, 25);
    private static final int PERIODS = 6;
    private static final int LUNCH_CENTS = 315; // without pudding

    record Paper(String title, int earned, int possible, double weight) {}

    record Session(LocalDate day, boolean present, boolean excused) {}

    record Lesson(DayOfWeek day, int period, String teacher, String room) {}

    record Dish(String name, Set<String> allergens, boolean vegetarian) {}

    public static String doorCard(String room, DayOfWeek day, List<Lesson> week) {
        StringJoiner card = new StringJoiner("\n").add(room + " · " + day);
        for (int period = 1; period <= PERIODS; period++) {
            String who = "free for private study";
            for (Lesson lesson : week) {
                if (lesson.day() == day && lesson.period() == period && lesson.room().equals(room)) {
                    who = lesson.teacher();
                }
            }
            card.add(periodStart(period) + "  " + who);
        }
        return card.toString();
    }

    public static String truancyLetter(String pupil, List<Session> sessions) {
        StringJoiner dates = new StringJoiner(", ", "We have no explanation for ", ".");
        dates.setEmptyValue("Thank you for explaining each absence.");
        for (Session session : sessions) {
            if (!session.present() && !session.excused()) {
                dates.add(session.day().getDayOfMonth() + "/" + session.day().getMonthValue());
            }
        }
        long percent = Math.round(100 * presenceRate(sessions));
        return pupil + " has been in school on " + percent + "% of days. " + dates;
    }

    // Parents may excuse a short absence themselves, if they do it promptly.
    public static boolean sickNoteSuffices(LocalDate back, LocalDate handedIn, int daysAway) {
        return daysAway <= 5 && !handedIn.isAfter(back.plusDays(5));
    }

    public static String scriptCover(Paper paper) {
        return paper.title() + ": " + paper.earned() + " marks out of " + paper.possible();
    }

    // Each further child of a family eats for less.
    public static int dinnerMoney(int lunches, int olderSiblings, boolean subsidised) {
        int percent = subsidised ? 13 : Math.max(50, 100 - 21 * olderSiblings);
        return lunches * LUNCH_CENTS * percent / 100;
    }

    public static double presenceRate(List<Session> sessions) {
        long present = sessions.stream().filter(Session::present).count();
        return sessions.isEmpty() ? 1.0 : (double) present / sessions.size();
    }

    public static LocalTime periodStart(int period) {
        int breaks = (period > 2 ? 15 : 0) + (period > 4 ? 55 : 0);
        return FIRST_BELL.plusMinutes(50L * (period - 1) + breaks);
    }

    // Of the colleagues who are free in that period, the one with the lightest day stands in.
    public static Optional<String> chooseCover(Lesson orphan, List<Lesson> week) {
        Map<String, Integer> load = new TreeMap<>();
        Set<String> busy = new HashSet<>(Set.of(orphan.teacher()));
        for (Lesson lesson : week) {
            if (lesson.day() != orphan.day()) {
                continue; // part-timers are not called in
            }
            load.merge(lesson.teacher(), 1, Integer::sum);
            if (lesson.period() == orphan.period()) {
                busy.add(lesson.teacher());
            }
        }
        load.keySet().removeAll(busy);
        return load.entrySet().stream().min(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    // The planning program exports cells such as "TUE3 Novák@Lab2".
    public static Lesson readPlannerCell(String cell) {
        String[] parts = cell.trim().split("[ @]");
        for (DayOfWeek day : DayOfWeek.values()) {
            if (parts.length == 3 && parts[0].startsWith(day.name().substring(0, 3))) {
                return new Lesson(day, Integer.parseInt(parts[0].substring(3)), parts[1], parts[2]);
            }
        }
        throw new IllegalArgumentException("not a lesson: " + cell);
    }

    // The register has a sign for each weekday: / in school, L late, I ill, O away, # closed.
    public static List<Session> readRegisterRow(LocalDate monday, String signs) {
        List<Session> sessions = new ArrayList<>();
        for (int at = 0; at < signs.length(); at++) {
            LocalDate day = monday.plusWeeks(at / 5).plusDays(at % 5);
            char sign = signs.charAt(at);
            if ("/LIO#".indexOf(sign) < 0) {
                throw new IllegalArgumentException("unknown sign " + sign + " on " + day);
            } else if (sign != '#') {
                sessions.add(new Session(day, sign == '/' || sign == 'L', sign == 'I'));
            }
        }
        return sessions;
    }

    public static String reportCard(String pupil, Map<String, List<Paper>> subjects) {
        StringBuilder card = new StringBuilder("Term results for " + pupil + "\n");
        for (var subject : new TreeMap<>(subjects).entrySet()) {
            if (subject.getValue().isEmpty()) {
                card.append(String.format("%-14s not assessed%n", subject.getKey()));
                continue;
            }
            double percent = termPercent(subject.getValue());
            card.append(String.format("%-14s %c %3.0f%%%n", subject.getKey(), letterFor(percent), percent));
        }
        return card.toString();
    }

    public static List<String> doubleBookings(List<Lesson> week) {
        List<String> clashes = new ArrayList<>();
        Set<String> claimed = new HashSet<>();
        for (Lesson lesson : week) {
            String slot = lesson.day() + " " + lesson.period();
            for (String needed : List.of(lesson.teacher(), lesson.room())) {
                if (!claimed.add(slot + needed)) {
                    clashes.add(needed + " is wanted twice on " + slot);
                }
            }
        }
        return clashes;
    }

    // Why an exam script has to go to a third marker.
    public static Optional<String> moderationConcern(Paper first, Paper second) {
        if (first.possible() != second.possible()) {
            return Optional.of("the markers used different schemes");
        }
        if (Math.max(first.earned(), second.earned()) > first.possible()) {
            return Optional.of("more than full marks");
        }
        int apart = 100 * Math.abs(first.earned() - second.earned()) / first.possible();
        return apart > 11 ? Optional.of(apart + " points apart") : Optional.empty();
    }

    public static String hatchPoster(List<Dish> menu) {
        StringBuilder poster = new StringBuilder("Today from Malik Underhill’s kitchen\n");
        for (Dish dish : menu) {
            poster.append(dish.vegetarian() ? " ♣ " : "   ").append(dish.name());
            if (!dish.allergens().isEmpty()) {
                List<String> sorted = dish.allergens().stream().sorted().toList();
                poster.append(", contains ").append(String.join(" and ", sorted));
            }
            poster.append('\n');
        }
        return poster.toString();
    }

    public static char letterFor(double percent) {
        for (int band = 0; band < BOUNDARIES.length; band++) {
            if (Math.round(percent) >= BOUNDARIES[band]) {
                return (char) ('A' + band);
            }
        }
        return 'F';
    }

    public static void vetTermTimeLeave(List<Session> soFar, int days, int schoolYear) {
        if (schoolYear >= 10) {
            throw new IllegalStateException("no absence is granted in the final years");
        }
        if (days > 5) {
            throw new IllegalStateException("only the governors can grant " + days + " days");
        }
        if (presenceRate(soFar) < WATCH_BELOW) {
            throw new IllegalStateException("the pupil has missed too much already");
        }
    }

    // The caterer writes "Leek pie (v) [gluten, milk]".
    public static Dish readCaterersLine(String line) {
        Set<String> allergens = new HashSet<>();
        int bracket = line.indexOf('[');
        if (bracket >= 0) {
            for (String word : line.substring(bracket + 1).split("[,\\]]")) {
                allergens.add(word.trim().toLowerCase());
            }
            allergens.remove("");
        }
        String name = bracket < 0 ? line : line.substring(0, bracket);
        return new Dish(name.replace("(v)", "").trim(), allergens, name.contains("(v)"));
    }

    // Many short absences weigh more than one long illness: spells squared, times days.
    public static int disruptionIndex(List<Session> sessions) {
        int spells = 0;
        int missed = 0;
        boolean wasAway = false;
        for (Session session : sessions) {
            if (!session.present()) {
                missed++;
                spells += wasAway ? 0 : 1;
            }
            wasAway = !session.present();
        }
        return spells * spells * missed;
    }

    // With enough papers in the term, the weakest is left out.
    public static double termPercent(List<Paper> papers) {
        List<Paper> counted = new ArrayList<>(papers);
        counted.sort((a, b) -> a.earned() * b.possible() - b.earned() * a.possible());
        if (counted.size() >= 7) {
            counted.remove(0);
        }
        double sum = 0;
        double weights = 0;
        for (Paper paper : counted) {
            sum += paper.weight() * paper.earned() / paper.possible();
            weights += paper.weight();
        }
        return weights == 0 ? 0 : 100 * sum / weights;
    }

    // Every child must find something on the counter that they may eat.
    public static List<String> menuGaps(List<Dish> menu, Map<String, Set<String>> allergies) {
        List<String> gaps = new ArrayList<>();
        if (menu.stream().noneMatch(Dish::vegetarian)) {
            gaps.add("nothing without meat");
        }
        for (var child : allergies.entrySet()) {
            Set<String> avoided = child.getValue();
            if (menu.stream().allMatch(dish -> dish.allergens().stream().anyMatch(avoided::contains))) {
                gaps.add("nothing safe for " + child.getKey());
            }
        }
        return gaps;
    }

    public static boolean isTeachingSlot(DayOfWeek day, int period) {
        int last = day == DayOfWeek.FRIDAY ? 4 : PERIODS;
        return day.getValue() <= 5 && period >= 1 && period <= last;
    }

    // Teachers type "Essay: 17/20 x2", where the weight may be left out.
    public static Paper readMarkbookEntry(String entry) {
        int colon = entry.lastIndexOf(':');
        String[] figures = entry.substring(colon + 1).trim().split("\\s*[/x]\\s*");
        if (colon < 1 || figures.length < 2) {
            throw new IllegalArgumentException("expected title: earned/possible in " + entry);
        }
        double weight = figures.length > 2 ? Double.parseDouble(figures[2]) : 1.0;
        int earned = Integer.parseInt(figures[0]);
        return new Paper(entry.substring(0, colon), earned, Integer.parseInt(figures[1]), weight);
    }

    public static int traysToCook(int orders, int portionsPerTray, boolean chips) {
        double appetite = chips ? 1.17 : 1.03;
        return (int) Math.ceil(orders * appetite / portionsPerTray);
    }

    // Hot food that has cooled on the way from the kitchen is sent back.
    public static boolean fitToServe(double coreCelsius, int minutesHeld) {
        return coreCelsius >= 63 && minutesHeld <= 110;
    }

}

// Race office and harbour of the Skerry Sound Sailing Club.

use std::collections::BTreeMap;
use std::fmt::Write;

const RACES_PER_DISCARD: usize = 4;
const TIME_LIMIT_S: u32 = 138 * 60;
const BAR_DRIES_M: f64 = 1.1; // sounded by Björn Tanaka after the winter gales
const TWELFTHS: [f64; 6] = [1.0, 2.0, 3.0, 3.0, 2.0, 1.0];
const FEE_PER_METRE: u32 = 77;
const NO_GO_DEGREES: f64 = 40.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    Finished(u32),
    Retired,
    Disqualified,
}

#[derive(Debug, Clone, Copy)]
pub struct Turn {
    pub minute: u32,
    pub metres: f64,
}

#[derive(Debug, Clone)]
pub struct Hull {
    pub name: String,
    pub length: f64,
    pub tonnes: f64,
    pub insured: bool,
}

pub struct Buoy {
    pub letter: char,
    pub east: f64,
    pub north: f64,
}

pub fn race_points(results: &[(Outcome, u32)]) -> Vec<f64> {
    let mut times = Vec::new();
    for &(outcome, yardstick) in results {
        times.push(match outcome {
            Outcome::Finished(elapsed) => Some(corrected_seconds(elapsed, yardstick)),
            _ => None,
        });
    }
    let mut points = vec![results.len() as f64 + 1.0; results.len()];
    for (boat, time) in times.iter().enumerate() {
        if let Some(own) = time {
            let ahead = times.iter().flatten().filter(|other| *other < own).count();
            let level = times.iter().flatten().filter(|other| *other == own).count();
            points[boat] = ahead as f64 + (level as f64 + 1.0) / 2.0;
        }
    }
    points
}

pub fn launch_drivers_list(berths: &BTreeMap<u16, Option<Hull>>) -> String {
    let mut list = String::new();
    let mut free = Vec::new();
    for (number, berth) in berths {
        match berth {
            Some(hull) => writeln!(list, "{number:>3} {} ({:.1} m)", hull.name, hull.length).unwrap(),
            None => free.push(number.to_string()),
        }
    }
    if !free.is_empty() {
        list += &format!("Visitors may pick up {}", free.join(", "));
    }
    list
}

// Finds slips of the pen in a copied table of high and low waters.
pub fn almanac_slip(turns: &[Turn]) -> Option<String> {
    for pair in turns.windows(2) {
        let gap = pair[1].minute.saturating_sub(pair[0].minute);
        if !(300..=450).contains(&gap) {
            return Some(format!("{gap} minutes from one turn to the next"));
        }
        if (pair[1].metres - pair[0].metres).abs() > 6.7 {
            return Some("a greater range than any spring has".to_owned());
        }
    }
    None
}

pub fn standings_sheet(series: &BTreeMap<String, Vec<f64>>) -> String {
    let mut rows: Vec<_> = series.iter().map(|(helm, p)| (series_total(p), helm, p)).collect();
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut sheet = String::from("Provisional until the protest time has passed\n");
    for (place, (net, helm, points)) in rows.into_iter().enumerate() {
        let races: Vec<String> = points.iter().map(|p| format!("{p:>4}")).collect();
        writeln!(sheet, "{:>2}. {helm:<20}{} = {net}", place + 1, races.concat()).unwrap();
    }
    sheet
}

pub fn berth_fee(hull: &Hull, pontoon: bool, years_a_member: u32) -> u32 {
    let mut fee = hull.length.ceil() as u32 * FEE_PER_METRE;
    if pontoon {
        fee += fee * 61 / 100;
    }
    fee - fee * years_a_member.min(15) / 100
}

pub fn layout_complaint(marks: &[Buoy], wind_from: f64) -> Option<&'static str> {
    let legs: Vec<_> = marks.windows(2).map(|pair| leg_between(&pair[0], &pair[1])).collect();
    let Some(&(first, _)) = legs.first() else {
        return Some("there is no leg to sail");
    };
    let off_wind = ((first - wind_from + 540.0) % 360.0 - 180.0).abs();
    if off_wind > NO_GO_DEGREES / 2.0 {
        Some("the first leg is not a true beat")
    } else if legs.iter().any(|leg| leg.1 < 0.10) {
        Some("two marks lie so close that the fleet would bunch")
    } else {
        None
    }
}

// Whether a race may count towards the series.
pub fn race_stands(outcomes: &[Outcome]) -> Result<(), &'static str> {
    if outcomes.len() < 3 {
        return Err("too few starters");
    }
    let in_time = |outcome: &Outcome| matches!(outcome, Outcome::Finished(s) if *s <= TIME_LIMIT_S);
    if !outcomes.iter().any(in_time) {
        return Err("nobody finished within the limit");
    }
    Ok(())
}

// A berth application: "Petrel, 27ft, 3.1t, insured". Lengths may be in metres too.
pub fn read_application(form: &str) -> Option<Hull> {
    let mut cells = form.split(',').map(str::trim);
    let name = cells.next()?.to_string();
    let size = cells.next()?;
    let length: f64 = match size.strip_suffix("ft") {
        Some(feet) => feet.parse::<f64>().ok()? * 0.3048,
        None => size.trim_end_matches('m').parse().ok()?,
    };
    let tonnes = cells.next()?.strip_suffix('t')?.parse().ok()?;
    Some(Hull { name, length, tonnes, insured: cells.next() == Some("insured") })
}

pub fn series_total(points: &[f64]) -> f64 {
    let mut sorted = points.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.truncate(points.len() - points.len() / RACES_PER_DISCARD);
    sorted.iter().sum()
}

// Degrees true and nautical miles from one mark to the next.
pub fn leg_between(from: &Buoy, to: &Buoy) -> (f64, f64) {
    let (east, north) = (to.east - from.east, to.north - from.north);
    (east.atan2(north).to_degrees().rem_euclid(360.0), east.hypot(north) / 1852.0)
}

// Between high and low water, by the rule of twelfths.
pub fn height_between(from: Turn, to: Turn, minute: u32) -> f64 {
    let span = f64::from(to.minute - from.minute);
    let mut sixths = 6.0 * f64::from(minute.saturating_sub(from.minute)) / span;
    let mut share = 0.0;
    for step in TWELFTHS {
        share += step * sixths.clamp(0.0, 1.0) / 12.0;
        sixths -= 1.0;
    }
    from.metres + share * (to.metres - from.metres)
}

// The committee boat shows marks with the side to leave them on: "Ap Ks Dp".
pub fn read_mark_boards(boards: &str) -> Result<Vec<(char, bool)>, String> {
    let mut roundings = Vec::new();
    for board in boards.split_whitespace() {
        match board.as_bytes() {
            [letter @ b'A'..=b'Z', side @ (b'p' | b's')] => {
                roundings.push((char::from(*letter), *side == b'p'));
            }
            _ => return Err(format!("cannot make out the board {board}")),
        }
    }
    Ok(roundings)
}

// The finish boat radios either an elapsed time, as 1:02:47, or three letters.
pub fn read_finish(entry: &str) -> Result<Outcome, String> {
    match entry.trim().to_uppercase().as_str() {
        "RET" | "DNF" => Ok(Outcome::Retired),
        "DSQ" | "OCS" => Ok(Outcome::Disqualified),
        clock => {
            let mut seconds = 0;
            for part in clock.split(':') {
                let value: u32 = part.parse().map_err(|_| format!("bad time {entry:?}"))?;
                seconds = seconds * 60 + value;
            }
            Ok(Outcome::Finished(seconds))
        }
    }
}

pub fn safe_over_bar(from: Turn, to: Turn, minute: u32, draught: f64) -> bool {
    // On the ebb, a boat that touches stays there for hours.
    let margin = if to.metres < from.metres { 0.7 } else { 0.4 };
    height_between(from, to, minute) - BAR_DRIES_M >= draught + margin
}

// A day in the almanac reads "0412 4.8 1031 0.9 1640 5.1".
pub fn read_almanac_day(line: &str) -> Option<Vec<Turn>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let mut turns = Vec::new();
    for pair in words.chunks(2) {
        let clock: u32 = pair[0].parse().ok()?;
        let metres = pair.get(1)?.parse().ok()?;
        turns.push(Turn { minute: clock / 100 * 60 + clock % 100, metres });
    }
    Some(turns)
}

// The circle that a boat needs to swing on her chain.
pub fn swinging_radius(hull: &Hull, depth: f64) -> f64 {
    let chain = depth * 2.6;
    (chain * chain - depth * depth).sqrt() + hull.length
}

// Handicap time by yardstick number, rounded to the second.
pub fn corrected_seconds(elapsed: u32, yardstick: u32) -> u32 {
    (elapsed * 1000 + yardstick / 2) / yardstick
}

// Why the bosun will not put this boat on that sinker.
pub fn berth_objections(hull: &Hull, sinker_kg: f64, depth: f64, room: f64) -> Vec<String> {
    let mut objections = Vec::new();
    if !hull.insured {
        objections.push("no proof of third-party cover".into());
    }
    let needed = hull.tonnes * 210.0;
    if sinker_kg < needed {
        objections.push(format!("she would drag anything under {needed:.0} kg"));
    }
    if swinging_radius(hull, depth) > room {
        objections.push("she would foul her neighbour".into());
    }
    objections
}

// Metres of starting line to lay.
pub fn line_length(starters: u32, boat_metres: f64, breezy: bool) -> f64 {
    f64::from(starters) * boat_metres * if breezy { 1.5 } else { 1.29 }
}

// Chalked up at the top of the slipway every morning.
pub fn water_board(turns: &[Turn]) -> String {
    let mean = turns.iter().map(|turn| turn.metres).sum::<f64>() / turns.len() as f64;
    let mut board = String::new();
    for turn in turns {
        let which = if turn.metres > mean { "HW" } else { "LW" };
        let (hour, minute) = (turn.minute / 60, turn.minute % 60);
        write!(board, "{which} {hour:02}:{minute:02} {:.1} m", turn.metres).unwrap();
        board.push_str(if turn.metres < BAR_DRIES_M { " (bar dry)\n" } else { "\n" });
    }
    board
}

// A riser chain is condemned once any link has worn too thin.
pub fn chain_is_serviceable(new_mm: f64, links_mm: &[f64]) -> bool {
    !links_mm.is_empty() && links_mm.iter().all(|link| link / new_mm >= 0.86)
}

// The slip that crews tape beside the compass.
pub fn cockpit_card(marks: &[Buoy], laps: u8) -> String {
    let mut card = String::new();
    let mut lap_miles = 0.0;
    for pair in marks.windows(2) {
        let (bearing, miles) = leg_between(&pair[0], &pair[1]);
        lap_miles += miles;
        let (from, to) = (pair[0].letter, pair[1].letter);
        writeln!(card, "{from} → {to}  {bearing:03.0}°  {miles:.2} nm").unwrap();
    }
    card + &format!("{laps} laps, {:.1} nm in all", lap_miles * f64::from(laps))
}

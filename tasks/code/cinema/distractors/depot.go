// Package depot holds the rules of the Växjö parcel depot.
package depot

import (
	"errors"
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"
	"time"
)

const holdDays = 8
const dutyFreeCents = 14000
const vatPercent = 22
const payloadKg = 1110 // with the driver aboard
const kwhPerKm = 0.34

var ErrNoRoom = errors.New("no free compartment is large enough")
var dutyByChapter = map[string]float64{"42": 7.1, "61": 12, "64": 13.1, "95": 4.7}
var scanWording = map[string]string{"IN": "Reached", "OUT": "Left", "DLV": "Handed over in"}

type Door struct {
	Number int
	Inside [3]int // millimetres, smallest first
	Filled time.Time
}

type Goods struct {
	Description string `json:"description"`
	Tariff      string `json:"hs_code"`
	Cents       int    `json:"value"`
}

type Van struct {
	Plate      string
	BatteryKWh float64
	Odometer   int
	ServicedAt int
}

type Scan struct {
	At          time.Time
	Code, Place string
}

func FitsBehind(door Door, box [3]int) bool {
	sort.Ints(box[:])
	clearance := 15
	for side, length := range box {
		if length+clearance > door.Inside[side] {
			return false
		}
	}
	return true
}

// ReadCabinetLayout takes the maker's notation, such as "4*80x380x640 2*190x380x640".
func ReadCabinetLayout(layout string) ([]Door, error) {
	var doors []Door
	for _, column := range strings.Fields(layout) {
		var count int
		var size [3]int
		_, err := fmt.Sscanf(column, "%d*%dx%dx%d", &count, &size[0], &size[1], &size[2])
		if err != nil {
			return nil, fmt.Errorf("column %q: %w", column, err)
		}
		sort.Ints(size[:])
		for i := 0; i < count; i++ {
			doors = append(doors, Door{Number: len(doors) + 1, Inside: size})
		}
	}
	return doors, nil
}

// RangeKm allows for the cab heater, and keeps a tenth in reserve.
func RangeKm(van Van, celsius float64) int {
	drain := kwhPerKm * (1 + math.Max(0, 12-celsius)*0.019)
	return int(van.BatteryKWh * 0.9 / drain)
}

// ReadDeclaration takes the lines of a CN22 form: "wool scarf / 6117.10 / 24,90".
func ReadDeclaration(form string) ([]Goods, error) {
	var all []Goods
	for n, line := range strings.Split(strings.TrimSpace(form), "\n") {
		cells := strings.Split(line, " / ")
		if len(cells) != 3 {
			return nil, fmt.Errorf("line %d has %d fields", n+1, len(cells))
		}
		value, err := strconv.ParseFloat(strings.Replace(cells[2], ",", ".", 1), 64)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n+1, err)
		}
		tariff := strings.ReplaceAll(cells[1], ".", "")
		all = append(all, Goods{cells[0], tariff, int(math.Round(value * 100))})
	}
	return all, nil
}

// DwellTimes adds up how long a consignment lay at each hub between its scans.
func DwellTimes(scans []Scan) map[string]time.Duration {
	arrived := map[string]time.Time{}
	dwell := map[string]time.Duration{}
	for _, scan := range scans {
		if scan.Code == "IN" {
			arrived[scan.Place] = scan.At
		} else if since, ok := arrived[scan.Place]; ok {
			dwell[scan.Place] += scan.At.Sub(since)
			delete(arrived, scan.Place)
		}
	}
	return dwell
}

// ChargerQueue puts the emptiest vehicles on the few fast posts.
func ChargerQueue(vans []Van, posts int) (fast, slow []Van) {
	queue := append([]Van(nil), vans...)
	sort.SliceStable(queue, func(a, b int) bool {
		return queue[a].BatteryKWh < queue[b].BatteryKWh
	})
	if posts > len(queue) {
		posts = len(queue)
	}
	return queue[:posts], queue[posts:]
}

// ReleaseLetter tells the recipient what to pay before an import is let through.
func ReleaseLetter(contents []Goods, postage int) string {
	duty, vat := ImportCharges(contents, postage)
	amounts := []int{duty, vat, BrokerageFee(duty + vat)}
	var letter strings.Builder
	fmt.Fprintf(&letter, "Your %d item(s) from abroad are being held for:\n", len(contents))
	for i, label := range []string{"Duty", "Import VAT", "Handling"} {
		if amounts[i] > 0 {
			fmt.Fprintf(&letter, "  %-12s%4d.%02d €\n", label, amounts[i]/100, amounts[i]%100)
		}
	}
	return letter.String() + "Renée Haddad, clearance desk"
}

// ReadScanRecord takes a hand scanner's fixed columns: 12 of time, 3 of event, then the town.
func ReadScanRecord(record string) (Scan, error) {
	if len(record) < 16 {
		return Scan{}, errors.New("the record is cut off")
	}
	at, err := time.Parse("200601021504", record[:12])
	code := strings.TrimSpace(record[12:15])
	return Scan{At: at, Code: code, Place: strings.TrimSpace(record[15:])}, err
}

// CheckKeypadPIN turns down door codes that a passer-by would try first.
func CheckKeypadPIN(pin string) error {
	digits := "01234567890"
	switch {
	case len(pin) != 6 || strings.Trim(pin, digits) != "":
		return errors.New("six digits are needed")
	case strings.Count(pin, pin[:1]) >= 5:
		return errors.New("too many digits are alike")
	case strings.Contains(digits, pin):
		return errors.New("the digits only count upwards")
	}
	return nil
}

func ImpossibleHistory(scans []Scan) error {
	for i := 1; i < len(scans); i++ {
		before, after := scans[i-1], scans[i]
		gap := after.At.Sub(before.At)
		if before.Code == "DLV" {
			return fmt.Errorf("seen in %s after it was delivered", after.Place)
		} else if before.Place != after.Place && gap < 15*time.Minute {
			return fmt.Errorf("from %s to %s in %s", before.Place, after.Place, gap)
		}
	}
	return nil
}

func LastSeenLine(scan Scan, now time.Time) string {
	hours := now.Sub(scan.At).Hours()
	return fmt.Sprintf("Last scanned in %s, %.0f h ago", scan.Place, hours)
}

// BarcodeIsSound checks an item number of the postal form AA123456785BB.
func BarcodeIsSound(number string) bool {
	if len(number) != 13 {
		return false
	}
	sum := 0
	for i, weight := range []int{8, 6, 4, 2, 3, 5, 9, 7} {
		sum += weight * int(number[2+i]-'0')
	}
	// Remainders of 0 and 1 would not give a single digit.
	check := "50987654321"[sum%11]
	return number[10] == check
}

// JourneyPage lists the scans for the customer, newest first, without our internal events.
func JourneyPage(scans []Scan) string {
	page := ""
	for _, scan := range scans {
		if words, public := scanWording[scan.Code]; public {
			page = scan.At.Format("02.01. 15:04") + "  " + words + " " + scan.Place + "\n" + page
		}
	}
	if page == "" {
		return "The sender has told us of this item, but we do not have it yet."
	}
	return page
}

// ReadTelematics takes a vehicle's evening report, "plate=KX41;odo=48211;wh=31500".
func ReadTelematics(report string) (van Van, err error) {
	for _, pair := range strings.Split(report, ";") {
		key, value, _ := strings.Cut(pair, "=")
		switch key {
		case "plate":
			van.Plate = strings.ToUpper(value)
		case "odo":
			van.Odometer, err = strconv.Atoi(value)
		case "wh":
			van.BatteryKWh, err = strconv.ParseFloat(value, 64)
			van.BatteryKWh /= 1000
		}
		if err != nil {
			return Van{}, fmt.Errorf("%s: %w", key, err)
		}
	}
	return van, nil
}

func BorderQueries(contents []Goods) []string {
	var queries []string
	for _, goods := range contents {
		name := strings.ToLower(goods.Description)
		switch {
		case name == "gift" || name == "sample" || len(name) < 3:
			queries = append(queries, "say what the item is, not what it is for")
		case len(goods.Tariff) < 6:
			queries = append(queries, name+": the commodity code is too short")
		case strings.HasPrefix(goods.Tariff, "02"), strings.HasPrefix(goods.Tariff, "04"):
			queries = append(queries, name+": meat and dairy need a health certificate")
		}
	}
	return queries
}

func CollectBy(door Door) time.Time {
	last := door.Filled.AddDate(0, 0, holdDays)
	// Nobody empties the cabinets on Sundays anyway.
	if last.Weekday() == time.Sunday {
		last = last.AddDate(0, 0, 1)
	}
	return last
}

// YardBoard is what drivers see on the wall when they fetch their keys.
func YardBoard(vans []Van, celsius float64) string {
	rows := []string{fmt.Sprintf("Outside: %.0f °C", celsius)}
	for _, van := range vans {
		row := fmt.Sprintf("%-9s %3d km", van.Plate, RangeKm(van, celsius))
		if van.BatteryKWh < 19 {
			row += "  leave plugged in"
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}

func ClearToDepart(van Van, loadKg, tourKm int, celsius float64) error {
	if over := loadKg - payloadKg; over > 0 {
		return fmt.Errorf("%s is %d kg overweight", van.Plate, over)
	}
	reach := RangeKm(van, celsius)
	if reach < tourKm {
		return fmt.Errorf("%s would stop %d km short", van.Plate, tourKm-reach)
	}
	if van.Odometer-van.ServicedAt > 37000 {
		return fmt.Errorf("%s must go to the workshop first", van.Plate)
	}
	return nil
}

// ImportCharges gives duty and tax in cents. Tax is levied on postage and duty too.
func ImportCharges(contents []Goods, postage int) (duty, vat int) {
	worth := 0
	for _, goods := range contents {
		worth += goods.Cents
		if len(goods.Tariff) >= 2 {
			duty += int(float64(goods.Cents) * dutyByChapter[goods.Tariff[:2]] / 100)
		}
	}
	if worth <= dutyFreeCents {
		duty = 0
	}
	return duty, (worth + postage + duty) * vatPercent / 100
}

// BrokerageFee is what we ask for advancing the duty at the border.
func BrokerageFee(advanced int) int {
	share := advanced * 33 / 1000
	if minimum := 840; advanced > 0 && share < minimum {
		return minimum
	}
	return share
}

func PickupMessage(door Door, site, pin string) string {
	until := CollectBy(door).Format("Mon 2 Jan")
	return fmt.Sprintf("Waiting at %s, door %d, until %s. Key in %s.", site, door.Number, until, pin)
}

// ChooseCompartment keeps the big ones free for as long as it can.
func ChooseCompartment(doors []Door, box [3]int) (int, error) {
	best, smallest := 0, math.MaxInt
	for _, door := range doors {
		volume := door.Inside[0] * door.Inside[1] * door.Inside[2]
		if door.Filled.IsZero() && volume < smallest && FitsBehind(door, box) {
			best, smallest = door.Number, volume
		}
	}
	if best == 0 {
		return 0, ErrNoRoom
	}
	return best, nil
}

// Firmware of the measuring buoy off Ravnø, board revision F.
// The processor has no floating point, so all quantities are scaled integers.

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EMPTY_MV 11400
#define FULL_MV 12800
#define CAPACITY_MAH 40000
#define SYNC_BYTE 0x7E
#define MAX_PAYLOAD 115
#define ANCHOR_LAT 56993000L
#define ANCHOR_LON 6005000L
#define WATCH_CIRCLE_M 99
#define SAMPLE_HZ 2

struct battery {
    uint16_t millivolts;
    int16_t milliamps; // negative while discharging
    int8_t celsius;
};

struct frame {
    uint8_t sequence;
    uint8_t length;
    const uint8_t *payload;
};

struct fix {
    int32_t lat, lon; // millionths of a degree
    uint8_t satellites;
};

bool accept_downlink(const struct frame *packet, uint8_t last_sequence);
uint16_t significant_height(const int16_t *heave, size_t count);
uint16_t hours_of_reserve(uint8_t percent, uint16_t load_ma);
void print_packet(FILE *console, const struct frame *packet);
const char *charging_veto(const struct battery *cell);
uint32_t metres_from_anchor(const struct fix *now);
uint32_t retry_delay(uint8_t failures, uint16_t serial);
int describe_supply(char *out, size_t size, const struct battery *cell);
bool steepness_is_possible(uint16_t height_cm, uint16_t period_tenths);
int compose_drift_alert(char *out, size_t size, const struct fix *now);
size_t unpack_heave(const uint8_t *raw, size_t bytes, int16_t *samples);
bool fix_is_credible(const struct fix *before, const struct fix *now, uint16_t seconds);
int32_t read_coordinate(const char *field, char hemisphere);
uint8_t next_duty_cycle(uint8_t duty, uint32_t milliwatts);
int16_t read_signal_dbm(const char *answer);
size_t take_frame(const uint8_t *buffer, size_t filled, struct frame *found);
uint16_t mean_period(const int16_t *heave, size_t count);
int sea_state_bulletin(char *out, size_t size, uint16_t height_cm, uint16_t period_tenths);
void blend_fix(struct fix *estimate, const struct fix *fresh);
uint16_t packet_crc(const uint8_t *bytes, size_t count);
bool within_airtime(uint32_t used_ms, uint8_t length);
struct battery unpack_gauge(const uint8_t reply[5]);
const char *heave_record_fault(const int16_t *heave, size_t count);
bool read_gga_sentence(const char *line, struct fix *out);
uint8_t charge_percent(const struct battery *cell);

bool accept_downlink(const struct frame *packet, uint8_t last_sequence)
{
    uint8_t ahead = (uint8_t)(packet->sequence - last_sequence);
    if (packet->length > MAX_PAYLOAD || ahead == 0 || ahead > 21) {
        return false;
    }
    const uint8_t *tail = packet->payload + packet->length;
    return packet_crc(packet->payload, packet->length) == tail[0] + 256 * tail[1];
}

// Four times the standard deviation of the sea's surface.
uint16_t significant_height(const int16_t *heave, size_t count)
{
    uint64_t squares = 0;
    for (size_t at = 0; at < count; at++) {
        squares += (uint64_t)((int32_t)heave[at] * heave[at]);
    }
    uint32_t height = 0;
    while (count && (uint64_t)(height + 1) * (height + 1) * count <= 16 * squares) {
        height++;
    }
    return (uint16_t)height;
}

// How long the lantern could burn if the sun never came back.
uint16_t hours_of_reserve(uint8_t percent, uint16_t load_ma)
{
    return (uint16_t)((uint32_t)CAPACITY_MAH / 100 * percent / (load_ma + 16));
}

void print_packet(FILE *console, const struct frame *packet)
{
    fprintf(console, "packet %u, %u bytes", packet->sequence, packet->length);
    for (uint8_t at = 0; at < packet->length; at++) {
        if (at % 16 == 0) {
            fprintf(console, "\n  %02x:", at);
        }
        fprintf(console, " %02x", packet->payload[at]);
    }
    fputc('\n', console);
}

const char *charging_veto(const struct battery *cell)
{
    if (cell->celsius < -10 || cell->celsius > 44) {
        return "cell temperature";
    }
    // Cold lead takes a higher voltage before it starts to gas.
    int32_t ceiling = 14400 + (25 - cell->celsius) * 28;
    if (cell->millivolts > ceiling) {
        return "overvoltage";
    }
    return cell->millivolts < 6000 ? "shorted cell" : NULL;
}

// Good to a few per cent at our latitude, and needs no square root.
uint32_t metres_from_anchor(const struct fix *now)
{
    uint32_t north = (uint32_t)labs(now->lat - ANCHOR_LAT) / 9;
    uint32_t east = (uint32_t)labs(now->lon - ANCHOR_LON) / 16;
    uint32_t longer = north > east ? north : east;
    uint32_t shorter = north + east - longer;
    return longer - longer / 25 + shorter * 2 / 5;
}

// Seconds until the next try at reaching the shore, varied so that buoys do not collide.
uint32_t retry_delay(uint8_t failures, uint16_t serial)
{
    uint32_t delay = 18;
    for (; failures > 0 && delay < 3600; failures--) {
        delay *= 2;
    }
    return delay + serial % (delay / 4);
}

// For the service display under the hatch.
int describe_supply(char *out, size_t size, const struct battery *cell)
{
    const char *flow = cell->milliamps > 0 ? "charging" : "drawing";
    return snprintf(out, size, "%u.%02u V, %u%%, %s %d mA", cell->millivolts / 1000u,
                    cell->millivolts % 1000u / 10, charge_percent(cell), flow,
                    abs(cell->milliamps));
}

// No real swell is steeper than one in seven.
bool steepness_is_possible(uint16_t height_cm, uint16_t period_tenths)
{
    uint32_t length_cm = 156u * period_tenths * period_tenths / 100;
    return 7u * height_cm <= length_cm;
}

// The text message that wakes the harbour master.
int compose_drift_alert(char *out, size_t size, const struct fix *now)
{
    uint32_t away = metres_from_anchor(now);
    if (away <= WATCH_CIRCLE_M) {
        return snprintf(out, size, "Back on station, %lu m from the sinker.", (unsigned long)away);
    }
    return snprintf(out, size, "ADRIFT %lu m, at %ld.%06ld N %ld.%06ld E. Ring Thandi Petrov.",
                    (unsigned long)away, now->lat / 1000000L, now->lat % 1000000L,
                    now->lon / 1000000L, now->lon % 1000000L);
}

// The heave sensor packs two signed 12-bit samples, in centimetres, into three bytes.
size_t unpack_heave(const uint8_t *raw, size_t bytes, int16_t *samples)
{
    size_t count = 0;
    for (size_t at = 0; at + 2 < bytes; at += 3) {
        int16_t first = (int16_t)(raw[at] * 16 + (raw[at + 1] >> 4));
        int16_t second = (int16_t)((raw[at + 1] & 0x0F) * 256 + raw[at + 2]);
        samples[count++] = first > 2047 ? first - 4096 : first;
        samples[count++] = second > 2047 ? second - 4096 : second;
    }
    return count;
}

bool fix_is_credible(const struct fix *before, const struct fix *now, uint16_t seconds)
{
    if (now->satellites < 6 || (now->lat == 0 && now->lon == 0)) {
        return false;
    }
    // Even under tow we would not make more than this.
    int32_t limit = (int32_t)seconds * 57;
    return labs(now->lat - before->lat) <= limit && labs(now->lon - before->lon) <= 2 * limit;
}

// The receiver writes degrees and minutes run together, as in 5512.3456.
int32_t read_coordinate(const char *field, char hemisphere)
{
    char *rest;
    int32_t whole = (int32_t)strtol(field, &rest, 10);
    int32_t micro_minutes = whole % 100 * 1000000;
    if (*rest == '.') {
        for (int32_t unit = 100000; unit && *++rest >= '0' && *rest <= '9'; unit /= 10) {
            micro_minutes += (*rest - '0') * unit;
        }
    }
    int32_t value = whole / 100 * 1000000 + micro_minutes / 60;
    return hemisphere == 'S' || hemisphere == 'W' ? -value : value;
}

// Climbs towards the solar panel's best operating point, one step a call.
uint8_t next_duty_cycle(uint8_t duty, uint32_t milliwatts)
{
    static uint32_t previous;
    static int8_t step = 4;
    if (milliwatts < previous) {
        step = (int8_t)-step;
    }
    previous = milliwatts;
    int16_t wanted = duty + step;
    return wanted < 10 ? 10 : wanted > 245 ? 245 : (uint8_t)wanted;
}

// The modem answers a query with "+CSQ: 17,0", where 99 means no signal.
int16_t read_signal_dbm(const char *answer)
{
    int level;
    if (sscanf(answer, "+CSQ: %d", &level) != 1 || level == 99) {
        return -128;
    }
    return (int16_t)(2 * level - 113);
}

// Gives the number of bytes used up, or 0 if the packet has not all arrived.
size_t take_frame(const uint8_t *buffer, size_t filled, struct frame *found)
{
    size_t start = 0;
    while (start < filled && buffer[start] != SYNC_BYTE) {
        start++; // noise from before the squelch closed
    }
    if (filled - start < 5 || filled - start < 5u + buffer[start + 2]) {
        return 0;
    }
    found->sequence = buffer[start + 1];
    found->length = buffer[start + 2];
    found->payload = buffer + start + 3;
    return start + 5 + found->length;
}

// Tenths of a second from crest to crest, ignoring ripples.
uint16_t mean_period(const int16_t *heave, size_t count)
{
    uint16_t crossings = 0;
    bool in_trough = false;
    for (size_t at = 0; at < count; at++) {
        if (heave[at] < -4) {
            in_trough = true;
        } else if (in_trough && heave[at] > 0) {
            in_trough = false;
            crossings++;
        }
    }
    return crossings ? (uint16_t)(count * 10 / SAMPLE_HZ / crossings) : 0;
}

int sea_state_bulletin(char *out, size_t size, uint16_t height_cm, uint16_t period_tenths)
{
    static const char *const words[] = {"smooth", "slight", "moderate", "rough", "very rough"};
    static const uint16_t below[] = {50, 125, 250, 400};
    uint8_t state = 0;
    while (state < 4 && height_cm >= below[state]) {
        state++;
    }
    return snprintf(out, size, "Sea %s, %d.%d m every %d s%s", words[state], height_cm / 100,
                    height_cm % 100 / 10, (period_tenths + 5) / 10,
                    period_tenths > 107 ? "; long swell on the bar" : "");
}

// Fixes from few satellites move the estimate less.
void blend_fix(struct fix *estimate, const struct fix *fresh)
{
    int32_t inertia = fresh->satellites >= 8 ? 3 : 12;
    estimate->lat += (fresh->lat - estimate->lat) / inertia;
    estimate->lon += (fresh->lon - estimate->lon) / inertia;
    estimate->satellites = fresh->satellites;
}

// The checksum that closes every packet to and from the shore station.
uint16_t packet_crc(const uint8_t *bytes, size_t count)
{
    uint16_t crc = 0xFFFF;
    while (count--) {
        crc ^= *bytes++;
        for (uint8_t bit = 0; bit < 8; bit++) {
            crc = (crc & 1) ? (crc >> 1) ^ 0xA001 : crc >> 1;
        }
    }
    return crc;
}

// Our licence lets us transmit for one part in a hundred of each hour.
bool within_airtime(uint32_t used_ms, uint8_t length)
{
    return used_ms + 60 + length * 14u <= 36000;
}

// The fuel gauge answers with five bytes, high byte first.
struct battery unpack_gauge(const uint8_t reply[5])
{
    struct battery cell;
    cell.millivolts = (uint16_t)(reply[0] * 256 + reply[1]);
    cell.milliamps = (int16_t)(reply[2] * 256 + reply[3]);
    cell.celsius = (int8_t)(reply[4] - 40);
    return cell;
}

const char *heave_record_fault(const int16_t *heave, size_t count)
{
    size_t unchanged = 0;
    if (count < 15 * 60 * SAMPLE_HZ) {
        return "record too short";
    }
    for (size_t at = 1; at < count; at++) {
        if (abs(heave[at] - heave[at - 1]) > 610 / SAMPLE_HZ) {
            return "struck by something";
        }
        unchanged = heave[at] == heave[at - 1] ? unchanged + 1 : 0;
        if (unchanged > 32 * SAMPLE_HZ) {
            return "sensor stuck";
        }
    }
    return NULL;
}

bool read_gga_sentence(const char *line, struct fix *out)
{
    char lat[16], lon[16], north, east;
    unsigned seen;
    if (sscanf(line, "$G%*cGGA,%*[^,],%15[^,],%c,%15[^,],%c,%*d,%u", lat, &north, lon, &east,
               &seen) != 5) {
        return false;
    }
    out->lat = read_coordinate(lat, north);
    out->lon = read_coordinate(lon, east);
    out->satellites = (uint8_t)seen;
    return true;
}

uint8_t charge_percent(const struct battery *cell)
{
    // Take out what the current drops across the internal resistance.
    int32_t resting = cell->millivolts - cell->milliamps * 30 / 1000;
    if (resting <= EMPTY_MV) {
        return 0;
    }
    if (resting >= FULL_MV) {
        return 100;
    }
    return (uint8_t)((resting - EMPTY_MV) * 100 / (FULL_MV - EMPTY_MV));
}

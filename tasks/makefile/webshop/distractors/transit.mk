# Data jobs of Valley Link, run by cron and by hand.
# On call this quarter: Camille Zimmer

TODAY := $(shell date +%F)
LAST_MONTH ?= $(shell date -d 'last month' +%Y-%m)
DEPOTS := north harbour works
PORTAL := https://opendata.example.org/datasets/310
VALID_DAYS := 40
BOUNDS := 8.25,49.19,8.73,49.61
BUS_HEIGHT_M := 3.3
ROUTER_HOST ?= routing-1.example.net
DUCK = duckdb counts/trips.duckdb
SMALLEST_CELL := 5
AUTHORITY := returns@transport.example.org
MATRIX := 144x19
BRAND_RED := b5121b

.DEFAULT_GOAL := stops-on-road
.PHONY: wages-office sign-shop stops-on-road sensor-drift journey-planners bin-proofs \
        load-displays prune-graph subsidy-return drop-feed licences post-rota \
        door-counters low-bridges connections fair-weekends forget-staff dark-displays \
        cab-navigation feed-is-valid warn-call-centre lawful-rest retention names-fit \
        clock-cards

wages-office: crew/overtime.csv
	echo 'put $< extras-$(LAST_MONTH).csv' | sftp -b - payroll@hr.example.com:inbox
	@logger -t transit "extra hours of $(LAST_MONTH) handed over"

# A break counts only where there is a mess room or at least a toilet.
crew/duties.csv: crew/blocks.csv crew/relief-points.csv
	python3 jobs/cut_duties.py --max-wheel-time 4h30 --meal-break 36min \
	    --max-spread 12h --sign-on 12min $^ > $@

# Enamel takes 9 weeks, so order well before a stop is renamed.
sign-shop: boards/flags.pdf boards/braille.brf
	rclone copy boards/flags.pdf enamel:orders/$(TODAY)
	rclone copy boards/braille.brf enamel:orders/$(TODAY)/tactile

boards/pictograms:
	git clone --quiet --depth 1 https://git.example.org/region/wayfinding.git $@

# A stop that lies far from any kerb was probably typed in with its digits swapped.
stops-on-road: roads/poles.csv roads/drivable.osm.pbf
	python3 jobs/snap.py --side right --report-over 13m $^ | tee roads/astray.txt
	test $$(wc -l < roads/astray.txt) -le 3

crew/duty-cards.pdf: crew/duties.csv crew/card.typ
	typst compile --input valid-from=$(TODAY) --input control-room=2826 crew/card.typ crew/a6.pdf
	pdfjam --nup 2x2 --frame true --outfile $@ crew/a6.pdf

# As many must get off as got on; a dirty sensor shows here first.
sensor-drift: counts/loads.parquet
	$(DUCK) -noheader -list -c "select vehicle from '$<' group by 1 \
	    having abs(sum(boarded - alighted)) > 0.04 * sum(boarded)" | tee counts/suspect.txt
	test ! -s counts/suspect.txt

feed/gtfs.zip: plan/export.zip feed/calendar_dates.txt plan/agency.txt
	python3 jobs/to_gtfs.py --skip-empty-runs --day-ends 03:00 $< feed
	cp plan/agency.txt feed/
	cd feed && zip -q -X gtfs.zip *.txt

journey-planners: feed/gtfs.zip feed-is-valid connections
	curl --fail --netrc -X PUT --data-binary @$< $(PORTAL)/gtfs.zip
	cp $< plan/published.zip
	@logger -t transit "schedule of $(TODAY) is out"

bin-proofs:
	-$(RM) boards/*.pdf boards/*.brf boards/blinds.bin

load-displays: boards/blinds.bin names-fit
	$(foreach depot,$(DEPOTS),scp $< displays@$(depot).example.net:queue/$(TODAY).bin;)

prune-graph:
	$(RM) roads/drivable.osrm* roads/town.osm.pbf roads/graph.stamp

roads/drivable.osm.pbf: roads/region.osm.pbf
	osmium extract --overwrite --bbox $(BOUNDS) $< -o roads/town.osm.pbf
	osmium tags-filter --overwrite roads/town.osm.pbf w/highway r/type=restriction -o $@

roads/diversions.geojson: roads/closures.geojson roads/graph.stamp
	python3 jobs/detour.py --graph roads/drivable.osrm --max-extra-km 4.0 $< > $@

subsidy-return: counts/monthly.csv sensor-drift
	echo "Passengers carried in $(LAST_MONTH), contract 66/2024." \
	    | mutt -s 'Monthly return' -a $< -- $(AUTHORITY)

boards/flags.pdf: boards/flag.typ boards/stops.csv boards/pictograms
	typst compile --input colour=$(BRAND_RED) --font-path boards/pictograms/fonts $< $@

# School days decide about a fifth of all journeys.
plan/holidays.ics:
	curl -fsS -z $@ -o $@ https://schools.example.org/terms/district-10.ics

drop-feed:
	$(RM) -r feed plan/export.zip

licences: crew/staff.csv
	@limit=$$(date -d '+7 weeks' +%F); \
	awk -F, -v limit=$$limit 'NR > 1 && $$4 < limit {print $$1 " must renew by " $$4}' $<

post-rota: crew/rota.csv crew/duty-cards.pdf lawful-rest fair-weekends
	curl --fail --netrc -F rota=@$< -F notify=changed-only https://staff.example.com/api/rotas
	for depot in $(DEPOTS); do lp -d messroom-$$depot -o media=a4 -n 2 crew/duty-cards.pdf; done

# Buses hand over their door counts only when they are in the yard.
door-counters:
	for depot in $(DEPOTS); do \
	    rsync -a --timeout=68 apc@$$depot.example.net:spool/ counts/doors/$$depot/ \
	        || echo "$$depot did not answer"; \
	done

plan/export.zip:
	mkdir -p plan
	smbclient //planning/outbox --authentication-file=$(HOME)/.planning -c 'get current.zip $@'
	unzip -tq $@

counts/monthly.csv: counts/loads.parquet
	$(DUCK) -csv -c "select line, hour, sum(boarded) as riders from '$<' \
	    group by all having riders >= $(SMALLEST_CELL) order by all" > $@

low-bridges: roads/diversions.geojson roads/drivable.osm.pbf
	python3 jobs/clearance.py --height $(BUS_HEIGHT_M) --turning-circle 21 $^

# The last bus must wait for the last train, or we pay for the taxis.
connections: feed/gtfs.zip plan/guaranteed.csv
	python3 jobs/transfers.py --walk-min 5 --wait-max 13 $^

feed/changes.html: feed/gtfs.zip plan/published.zip
	python3 jobs/compare_feeds.py --ignore-under 1min --by route $^ > $@

# Agreed with the union in 2022; Tomás Tanaka has the minutes.
fair-weekends: crew/rota.csv
	@awk -F, '$$3 ~ /Sat|Sun/ {days[$$1]++} \
	    END {for (b in days) if (days[b] > 4) {print "badge " b ": " days[b]; bad = 1}; exit bad}' $<

boards/braille.brf: boards/stops.csv
	cut -d, -f2 $< | tail -n +2 | lou_translate --forward en-ueb-g1.ctb | fold -s -w 30 > $@

counts/loads.parquet: counts/balance.sql counts/taps.csv door-counters
	$(DUCK) -c "set variable month = '$(LAST_MONTH)'" -c '.read $<'
	$(DUCK) -c "copy loads to '$@' (compression zstd)"

# These name people, so they do not lie about between runs.
forget-staff:
	shred --remove crew/staff.csv crew/wishes.json
	$(RM) crew/cards/*.txt crew/a6.pdf crew/rota.csv.new

boards/blinds.bin: boards/destinations.tsv boards/narrow.bdf
	python3 jobs/led_text.py --matrix $(MATRIX) --font boards/narrow.bdf \
	    --alternate-ms 1800 --fallback 'Not in service' $< > $@

roads/closures.geojson:
	curl -fsS -G https://roadworks.example.org/api/permits \
	    -d bbox=$(BOUNDS) -d from=$(TODAY) -d min_days=2 -o $@

dark-displays:
	curl -fsS --netrc https://shelters.example.net/heartbeat.json \
	    | jq -e '[.[] | select(.silent_minutes > 64) | .stop] | debug | length == 0'

counts/taps.csv:
	curl -fsS --netrc 'https://fares.example.com/validations?month=$(LAST_MONTH)' \
	    | cut -d, -f2- > $@

feed/calendar_dates.txt: plan/holidays.ics plan/special-days.csv
	@mkdir -p feed
	python3 jobs/service_days.py --from $(TODAY) --days 367 --christmas-eve saturday $^ > $@

# Our profile may use bus gates, but not the old bridge.
roads/graph.stamp: roads/drivable.osm.pbf roads/bus.lua
	osrm-extract --profile roads/bus.lua --threads 6 $<
	osrm-partition roads/drivable.osrm
	osrm-customize roads/drivable.osrm
	touch $@

cab-navigation: roads/diversions.geojson low-bridges
	rsync -z roads/drivable.osrm.* $< $(ROUTER_HOST):/var/lib/router/next/
	ssh $(ROUTER_HOST) 'router-switch next && systemctl --user reload router'

# Where people are left standing at the stop, for the planners' autumn review.
counts/crowded.csv: counts/loads.parquet counts/capacity.csv
	$(DUCK) -csv -c "select line, departure, count(*) as days from '$<' join 'counts/capacity.csv' \
	    using (vehicle) where aboard > 0.87 * places group by all order by days desc" > $@

crew/staff.csv:
	mkdir -p crew
	curl -fsS --netrc 'https://hr.example.com/export?grade=driver&fields=badge,depot,hours,licence_until' \
	    -o $@
	chmod 640 $@

# Wishes close on the 14th; later ones go through the depot manager.
crew/wishes.json:
	curl -fsS --netrc -G https://staff.example.com/api/requests \
	    -d kind=day_off,early,late,swap -d state=open | jq 'sort_by(.submitted)' > $@

feed-is-valid: feed/gtfs.zip
	java -Xmx3g -jar jobs/gtfs-validator.jar --input $< --output_base feed/report
	jq -e '[.notices[] | select(.severity == "ERROR")] | length == 0' feed/report/report.json
	python3 jobs/runs_until.py --at-least $(VALID_DAYS) $<

roads/region.osm.pbf:
	wget --timestamping --directory-prefix=roads https://extracts.example.org/region.osm.pbf
	cd roads && curl -fsS https://extracts.example.org/region.osm.pbf.md5 | md5sum -c

warn-call-centre: feed/changes.html
	mutt -e 'set content_type=text/html' -s 'Departures that change after $(TODAY)' \
	    -- enquiries@example.org < $<

lawful-rest: crew/rota.csv
	python3 jobs/hours_rules.py --daily-rest 11h --weekly-rest 45h --max-days-running 6 $<

# We promised to keep single journeys no longer than this.
retention:
	find counts/doors -type f -mtime +106 -delete
	$(DUCK) -c "delete from taps where day < current_date - 47"
	$(RM) counts/taps.csv

crew/overtime.csv: crew/rota.csv clock-cards
	python3 jobs/worked_vs_planned.py --ignore-under 6min --night-from 21:00 \
	    --month $(LAST_MONTH) $< crew/cards > $@

crew/rota.csv: crew/duties.csv crew/staff.csv crew/wishes.json
	minizinc --solver chuffed --time-limit 2600000 --random-seed 336 \
	    crew/rota.mzn $$(python3 jobs/to_dzn.py $^) > $@.new
	mv $@.new $@

names-fit: boards/destinations.tsv boards/stops.csv
	awk -F'\t' 'length($$2) > 19 {print "too long for the bus front: " $$2; bad = 1} END {exit bad}' $<
	! cut -d, -f2,3 boards/stops.csv | sort | uniq -d | grep .

clock-cards:
	for depot in $(DEPOTS); do \
	    scp "signon@$$depot.example.net:cards/$(LAST_MONTH)-*.txt" crew/cards/ || exit 1; \
	done

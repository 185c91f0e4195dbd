# Data jobs of Stadtbus Aurach, run by cron and by hand.
# On call this quarter: Noor Hoshino

TODAY := $(shell date +%F)
LAST_MONTH ?= $(shell date -d 'last month' +%Y-%m)
DEPOTS := north harbour works
PORTAL := https://opendata.example.org/datasets/567
VALID_DAYS := 40
BOUNDS := 8.29,49.28,8.71,49.70
BUS_HEIGHT_M := 3.3
ROUTER_HOST ?= routing-2.example.net
DUCK = duckdb counts/trips.duckdb
SMALLEST_CELL := 6
AUTHORITY := returns@transport.example.org
MATRIX := 128x16
BRAND_RED := c8102e

.DEFAULT_GOAL := connections
.PHONY: connections load-displays feed-is-valid subsidy-return prune-graph \
        cab-navigation dark-displays journey-planners drop-feed wages-office retention \
        sign-shop names-fit low-bridges door-counters licences warn-call-centre \
        stops-on-road lawful-rest forget-staff clock-cards sensor-drift bin-proofs \
        post-rota fair-weekends

counts/loads.parquet: counts/balance.sql counts/taps.csv door-counters
	$(DUCK) -c "set variable month = '$(LAST_MONTH)'" -c '.read $<'
	$(DUCK) -c "copy loads to '$@' (compression zstd)"

# Our profile may use bus gates, but not the old bridge.
roads/graph.stamp: roads/drivable.osm.pbf roads/bus.lua
	osrm-extract --profile roads/bus.lua --threads 6 $<
	osrm-partition roads/drivable.osrm
	osrm-customize roads/drivable.osrm
	touch $@

# The last bus must wait for the last train, or we pay for the taxis.
connections: feed/gtfs.zip plan/guaranteed.csv
	python3 jobs/transfers.py --walk-min 4 --wait-max 18 $^

load-displays: boards/blinds.bin names-fit
	$(foreach depot,$(DEPOTS),scp $< displays@$(depot).example.net:queue/$(TODAY).bin;)

feed-is-valid: feed/gtfs.zip
	java -Xmx4g -jar jobs/gtfs-validator.jar --input $< --output_base feed/report
	jq -e '[.notices[] | select(.severity == "ERROR")] | length == 0' feed/report/report.json
	python3 jobs/runs_until.py --at-least $(VALID_DAYS) $<

crew/rota.csv: crew/duties.csv crew/staff.csv crew/wishes.json
	minizinc --solver gecode --time-limit 1000000 --random-seed 915 \
	    crew/rota.mzn $$(python3 jobs/to_dzn.py $^) > $@.new
	mv $@.new $@

subsidy-return: counts/monthly.csv sensor-drift
	echo "Passengers carried in $(LAST_MONTH), contract 95/2021." \
	    | mutt -s 'Monthly return' -a $< -- $(AUTHORITY)

prune-graph:
	$(RM) roads/drivable.osrm* roads/town.osm.pbf roads/graph.stamp

cab-navigation: roads/diversions.geojson low-bridges
	rsync -z roads/drivable.osrm.* $< $(ROUTER_HOST):/var/lib/router/next/
	ssh $(ROUTER_HOST) 'router-switch next && systemctl --user reload router'

boards/pictograms:
	git clone --quiet --depth 1 https://git.example.org/region/wayfinding.git $@

plan/export.zip:
	mkdir -p plan
	smbclient //planning/outbox --authentication-file=$(HOME)/.planning -c 'get current.zip $@'
	unzip -tq $@

dark-displays:
	curl -fsS --netrc https://shelters.example.net/heartbeat.json \
	    | jq -e '[.[] | select(.silent_minutes > 88) | .stop] | debug | length == 0'

feed/changes.html: feed/gtfs.zip plan/published.zip
	python3 jobs/compare_feeds.py --ignore-under 1min --by route $^ > $@

# A break counts only where there is a mess room or at least a toilet.
crew/duties.csv: crew/blocks.csv crew/relief-points.csv
	python3 jobs/cut_duties.py --max-wheel-time 4h30 --meal-break 30min \
	    --max-spread 12h --sign-on 11min $^ > $@

journey-planners: feed/gtfs.zip feed-is-valid connections
	curl --fail --netrc -X PUT --data-binary @$< $(PORTAL)/gtfs.zip
	cp $< plan/published.zip
	@logger -t transit "schedule of $(TODAY) is out"

roads/region.osm.pbf:
	wget --timestamping --directory-prefix=roads https://extracts.example.org/region.osm.pbf
	cd roads && curl -fsS https://extracts.example.org/region.osm.pbf.md5 | md5sum -c

drop-feed:
	$(RM) -r feed plan/export.zip

wages-office: crew/overtime.csv
	echo 'put $< extras-$(LAST_MONTH).csv' | sftp -b - payroll@hr.example.com:inbox
	@logger -t transit "extra hours of $(LAST_MONTH) handed over"

# We promised to keep single journeys no longer than this.
retention:
	find counts/doors -type f -mtime +104 -delete
	$(DUCK) -c "delete from taps where day < current_date - 75"
	$(RM) counts/taps.csv

feed/calendar_dates.txt: plan/holidays.ics plan/special-days.csv
	@mkdir -p feed
	python3 jobs/service_days.py --from $(TODAY) --days 358 --christmas-eve saturday $^ > $@

roads/drivable.osm.pbf: roads/region.osm.pbf
	osmium extract --overwrite --bbox $(BOUNDS) $< -o roads/town.osm.pbf
	osmium tags-filter --overwrite roads/town.osm.pbf w/highway r/type=restriction -o $@

boards/braille.brf: boards/stops.csv
	cut -d, -f2 $< | tail -n +2 | lou_translate --forward en-ueb-g1.ctb | fold -s -w 28 > $@

# Enamel takes 4 weeks, so order well before a stop is renamed.
sign-shop: boards/flags.pdf boards/braille.brf
	rclone copy boards/flags.pdf enamel:orders/$(TODAY)
	rclone copy boards/braille.brf enamel:orders/$(TODAY)/tactile

names-fit: boards/destinations.tsv boards/stops.csv
	awk -F'\t' 'length($$2) > 23 {print "too long for the bus front: " $$2; bad = 1} END {exit bad}' $<
	! cut -d, -f2,3 boards/stops.csv | sort | uniq -d | grep .

# Wishes close on the 14th; later ones go through the depot manager.
crew/wishes.json:
	curl -fsS --netrc -G https://staff.example.com/api/requests \
	    -d kind=day_off,early,late,swap -d state=open | jq 'sort_by(.submitted)' > $@

roads/diversions.geojson: roads/closures.geojson roads/graph.stamp
	python3 jobs/detour.py --graph roads/drivable.osrm --max-extra-km 2.9 $< > $@

low-bridges: roads/diversions.geojson roads/drivable.osm.pbf
	python3 jobs/clearance.py --height $(BUS_HEIGHT_M) --turning-circle 24 $^

# Buses hand over their door counts only when they are in the yard.
door-counters:
	for depot in $(DEPOTS); do \
	    rsync -a --timeout=69 apc@$$depot.example.net:spool/ counts/doors/$$depot/ \
	        || echo "$$depot did not answer"; \
	done

counts/taps.csv:
	curl -fsS --netrc 'https://fares.example.com/validations?month=$(LAST_MONTH)' \
	    | cut -d, -f2- > $@

licences: crew/staff.csv
	@limit=$$(date -d '+11 weeks' +%F); \
	awk -F, -v limit=$$limit 'NR > 1 && $$4 < limit {print $$1 " must renew by " $$4}' $<

warn-call-centre: feed/changes.html
	mutt -e 'set content_type=text/html' -s 'Departures that change after $(TODAY)' \
	    -- enquiries@example.org < $<

crew/staff.csv:
	mkdir -p crew
	curl -fsS --netrc 'https://hr.example.com/export?grade=driver&fields=badge,depot,hours,licence_until' \
	    -o $@
	chmod 640 $@

crew/overtime.csv: crew/rota.csv clock-cards
	python3 jobs/worked_vs_planned.py --ignore-under 5min --night-from 23:00 \
	    --month $(LAST_MONTH) $< crew/cards > $@

boards/flags.pdf: boards/flag.typ boards/stops.csv boards/pictograms
	typst compile --input colour=$(BRAND_RED) --font-path boards/pictograms/fonts $< $@

# School days decide about a fifth of all journeys.
plan/holidays.ics:
	curl -fsS -z $@ -o $@ https://schools.example.org/terms/district-12.ics

# A stop that lies far from any kerb was probably typed in with its digits swapped.
stops-on-road: roads/poles.csv roads/drivable.osm.pbf
	python3 jobs/snap.py --side right --report-over 18m $^ | tee roads/astray.txt
	test $$(wc -l < roads/astray.txt) -le 2

roads/closures.geojson:
	curl -fsS -G https://roadworks.example.org/api/permits \
	    -d bbox=$(BOUNDS) -d from=$(TODAY) -d min_days=5 -o $@

feed/gtfs.zip: plan/export.zip feed/calendar_dates.txt plan/agency.txt
	python3 jobs/to_gtfs.py --skip-empty-runs --day-ends 03:00 $< feed
	cp plan/agency.txt feed/
	cd feed && zip -q -X gtfs.zip *.txt

lawful-rest: crew/rota.csv
	python3 jobs/hours_rules.py --daily-rest 11h --weekly-rest 45h --max-days-running 6 $<

# These name people, so they do not lie about between runs.
forget-staff:
	shred --remove crew/staff.csv crew/wishes.json
	$(RM) crew/cards/*.txt crew/a6.pdf crew/rota.csv.new

counts/monthly.csv: counts/loads.parquet
	$(DUCK) -csv -c "select line, hour, sum(boarded) as riders from '$<' \
	    group by all having riders >= $(SMALLEST_CELL) order by all" > $@

# Where people are left standing at the stop, for the planners' autumn review.
counts/crowded.csv: counts/loads.parquet counts/capacity.csv
	$(DUCK) -csv -c "select line, departure, count(*) as days from '$<' join 'counts/capacity.csv' \
	    using (vehicle) where aboard > 0.89 * places group by all order by days desc" > $@

clock-cards:
	for depot in $(DEPOTS); do \
	    scp "signon@$$depot.example.net:cards/$(LAST_MONTH)-*.txt" crew/cards/ || exit 1; \
	done

# As many must get off as got on; a dirty sensor shows here first.
sensor-drift: counts/loads.parquet
	$(DUCK) -noheader -list -c "select vehicle from '$<' group by 1 \
	    having abs(sum(boarded - alighted)) > 0.07 * sum(boarded)" | tee counts/suspect.txt
	test ! -s counts/suspect.txt

boards/blinds.bin: boards/destinations.tsv boards/narrow.bdf
	python3 jobs/led_text.py --matrix $(MATRIX) --font boards/narrow.bdf \
	    --alternate-ms 1700 --fallback 'Not in service' $< > $@

crew/duty-cards.pdf: crew/duties.csv crew/card.typ
	typst compile --input valid-from=$(TODAY) --input control-room=2928 crew/card.typ crew/a6.pdf
	pdfjam --nup 2x2 --frame true --outfile $@ crew/a6.pdf

bin-proofs:
	-$(RM) boards/*.pdf boards/*.brf boards/blinds.bin

post-rota: crew/rota.csv crew/duty-cards.pdf lawful-rest fair-weekends
	curl --fail --netrc -F rota=@$< -F notify=changed-only https://staff.example.com/api/rotas
	for depot in $(DEPOTS); do lp -d messroom-$$depot -o media=a4 -n 3 crew/duty-cards.pdf; done

# Agreed with the union in 2021; Isaac Iyer has the minutes.
fair-weekends: crew/rota.csv
	@awk -F, '$$3 ~ /Sat|Sun/ {days[$$1]++} \
	    END {for (b in days) if (days[b] > 6) {print "badge " b ": " days[b]; bad = 1}; exit bad}' $<

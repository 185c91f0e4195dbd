# Kachel room thermostat: everything from source to shipping box.
# Needs GNU make 4. Questions to Søren Çelik.

REVISION ?= E2
RELEASE := 1.11.6
CROSS ?= arm-none-eabi-
CPU_FLAGS := -mcpu=cortex-m4 -mthumb
C_FLAGS = $(CPU_FLAGS) -std=c11 -Os -Wall -Wextra -ffunction-sections -Ivendor/hal/include
OBJECTS := $(patsubst src/%.c,obj/%.o,$(wildcard src/*.c))
FLASH_BYTES := 253952
PROBE ?= cmsis-dap
LAYOUT := pcb/main.kicad_pcb
SCHEMATIC := pcb/main.kicad_sch
PANEL_COUNT ?= 35
WALL_MM ?= 1.9
PRINTER_URL ?= http://printer-3.workshop.example
LANGUAGES := en de fr cs
DOCS_HOST ?= docs@www.example.com

.DEFAULT_GOAL := page-count
.PHONY: support-site flash page-count proofread clearances testers-track pairing \
        over-the-air prototype stock-levels headroom widgets reset-handset order-panels \
        shred-drafts drop-plots scrap-meshes forget-objects to-moulder permissions \
        control-loop launcher-icons watertight store-reviews

support-site: guide/booklet.pdf proofread
	rsync --chmod=F644 $< $(DOCS_HOST):downloads/booklet-$(RELEASE).pdf
	ssh $(DOCS_HOST) ln -sf booklet-$(RELEASE).pdf downloads/latest.pdf

fab/gerbers.zip: $(LAYOUT) pcb/footprints.pretty
	mkdir -p fab/layers
	kicad-cli pcb export gerbers --layers F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,Edge.Cuts -o fab/layers $<
	kicad-cli pcb export drill --excellon-units mm -o fab/layers/ $<
	cd fab/layers && zip -q ../gerbers.zip *

mesh/case.gcode: mesh/shell.stl mesh/backplate.stl cad/petg.ini
	prusa-slicer --load cad/petg.ini --merge --layer-height 0.20 \
	    --fill-density 22% --export-gcode -o $@ $(filter %.stl,$^)
	@grep -m1 'estimated printing time' $@

flash: out/app.elf
	openocd -f interface/$(PROBE).cfg -f link/target.cfg \
	    -c "adapter speed 1000" -c "program $< verify reset exit"

cad/lib/threads.scad:
	mkdir -p $(@D)
	wget -q -O $@ https://cad.example.org/screws/2.9/threads.scad

# Saddle stitching needs a multiple of four.
page-count: guide/booklet.pdf
	@pages=$$(pdfinfo $< | awk '/^Pages/ {print $$2}'); \
	test $$((pages % 4)) -eq 0 || { echo "$$pages pages will not fold"; exit 1; }

proofread: guide/install.md guide/safety.md
	! cat $^ | aspell list --lang=en_GB --personal=./guide/words.txt | grep .
	grep -q '230 V' guide/safety.md

# The relay switches mains, hence the separate look at creepage.
clearances: $(LAYOUT) $(SCHEMATIC)
	kicad-cli sch erc --exit-code-violations -o fab/erc.txt $(SCHEMATIC)
	kicad-cli pcb drc --schematic-parity --exit-code-violations -o fab/drc.txt $<
	python3 pcb/creepage.py --nets L,N,SW --min-mm 5.1 $<

testers-track: phone/release.aab widgets permissions
	fastlane supply --aab $< --track internal --package_name com.example.warmth \
	    --skip_upload_images --skip_upload_screenshots
	rsync -a phone/symbols/ crashes.example.com:android/$(RELEASE)/

guide/wiring.pdf: guide/wiring.svg
	rsvg-convert --format pdf --width 102mm --keep-aspect-ratio -o $@ $<

pairing: phone/lib/wire.pb.dart
	adb wait-for-device shell svc bluetooth enable
	cd phone && flutter test integration_test/first_run_test.dart \
	    --dart-define=PAIRING_CODE=995272 --timeout 7m

mesh/shell.stl: cad/shell.scad cad/vents.scad cad/lib/threads.scad
	@mkdir -p mesh
	openscad -D wall=$(WALL_MM) -D 'vent_rows=8' -D '$$fn=128' -o $@ $<

# Devices in the field poll once a day; start with a few of them.
over-the-air: out/update.bin headroom
	git diff --quiet HEAD
	curl --fail --netrc -T $< https://ota.example.com/rev-$(REVISION)/$(RELEASE).bin
	curl --fail --netrc -d percent=3 https://ota.example.com/rollout/$(RELEASE)

guide/po/stamp:
	for lang in $(filter-out en,$(LANGUAGES)); do \
	    curl -fsS -o guide/po/$$lang.po https://words.example.com/guide/$$lang.po; \
	done
	touch $@

fab/bom.csv: $(SCHEMATIC)
	@mkdir -p fab
	kicad-cli sch export bom --exclude-dnp --group-by Value \
	    --fields 'Reference,Value,Footprint,MPN' -o $@ $<

prototype: mesh/case.gcode watertight
	curl --fail --netrc -F file=@$< -F print=true $(PRINTER_URL)/api/files/local

# Later versions of the vendor's library break the low-power timer.
vendor/hal/include:
	mkdir -p vendor
	git clone --depth 1 --branch v4.2.0 https://git.example.com/silicon/hal.git vendor/hal
	patch -d vendor/hal -p1 < patches/rtc-wakeup.diff

# The assembler's machine counts rotations the other way round.
fab/placement.csv: $(LAYOUT) pcb/rotations.awk
	kicad-cli pcb export pos --format csv --units mm --side front -o $@.tmp $<
	awk -F, -f pcb/rotations.awk $@.tmp > $@

# The distributor allows 434 requests a day, so this is never run on its own.
stock-levels: fab/bom.csv
	cut -d, -f4 $< | tail -n +2 | sort -u | while read part; do \
	    curl -fsS "https://parts.example.com/stock/$$part" || exit 1; \
	done > fab/stock.jsonl

# An update must fit into the spare bank, or the device can never take another.
headroom: out/update.bin
	@used=$$(wc -c < $<); \
	echo "$$used of $(FLASH_BYTES) bytes"; \
	test $$used -le $$(( $(FLASH_BYTES) - 2048 ))

# Many owners have the text size turned right up.
widgets: phone/lib/wire.pb.dart phone/.dart_tool/package_config.json
	cd phone && flutter analyze --fatal-infos
	cd phone && flutter test --dart-define=TEXT_SCALE=1.6 --concurrency=4

reset-handset:
	-adb uninstall com.example.warmth
	cd phone && flutter clean
	$(RM) phone/release.aab phone/android/upload.jks

order-panels: fab/gerbers.zip fab/bom.csv fab/placement.csv clearances
	curl --fail --netrc -F layers=@fab/gerbers.zip -F parts=@fab/bom.csv \
	    -F placement=@fab/placement.csv -F quantity=$(PANEL_COUNT) -F finish=HASL \
	    https://fab.example.com/orders
	@echo "Tell Imogen Chaudhry to expect $(PANEL_COUNT) of revision $(REVISION)."

shred-drafts:
	$(RM) guide/*.pdf guide/po/*.po~
	$(RM) -r $(addprefix guide/,$(filter-out en,$(LANGUAGES)))

phone/release.aab: phone/lib/wire.pb.dart phone/android/upload.jks phone/.dart_tool/package_config.json
	cd phone && flutter build appbundle --release --obfuscate --split-debug-info=symbols \
	    --build-name=$(RELEASE) --build-number=$$(git rev-list --count HEAD)
	cp phone/build/app/outputs/bundle/release/app-release.aab $@

# Fits the round wall boxes with screws 60 mm apart.
mesh/backplate.stl: cad/backplate.scad
	openscad -D wall=$(WALL_MM) -D screw_pitch=60 -D snap_gap=0.19 -o $@ $<

out/update.bin: out/app.elf keys/update.pem
	$(CROSS)objcopy -O binary --gap-fill 0xFF $< $@.raw
	openssl dgst -sha256 -sign keys/update.pem -out $@.sig $@.raw
	cat $@.raw $@.sig > $@

# Never committed: whoever has this file can publish in our name.
phone/android/upload.jks:
	umask 077 && pass show mobile/upload-keystore | base64 --decode > $@
	keytool -list -keystore $@ -storepass:env STORE_PASS -alias upload

drop-plots:
	-$(RM) pcb/*-bak pcb/fp-info-cache
	$(RM) -r fab pcb/main-backups

pcb/footprints.pretty:
	curl -fsSL https://parts.example.com/libs/sensors-2022.tar.gz -o pcb/libs.tgz
	sha256sum --check pcb/libs.sha256
	tar -xzf pcb/libs.tgz -C pcb

scrap-meshes:
	find mesh -name '*.stl' -delete -o -name '*.gcode' -delete

# Each obj/%.o is linked behind the bootloader, which keeps the first 8 KiB.
out/app.elf: $(OBJECTS) link/app.ld
	@mkdir -p $(@D)
	$(CROSS)gcc $(CPU_FLAGS) -T link/app.ld -Wl,--gc-sections,-Map=out/app.map \
	    --specs=nano.specs $(filter %.o,$^) -o $@
	$(CROSS)size $@

obj/%.o: src/%.c src/config.h vendor/hal/include
	@mkdir -p $(@D)
	$(CROSS)gcc $(C_FLAGS) -DFW_VERSION='"$(RELEASE)"' -MMD -c $< -o $@

phone/.dart_tool/package_config.json: phone/pubspec.yaml phone/pubspec.lock
	cd phone && flutter pub get --enforce-lockfile
	cd phone && flutter precache --android --no-ios

forget-objects:
	$(RM) -r obj sim/room
	$(RM) out/app.* out/update.*

# The toolmaker takes nothing by mail.
to-moulder: mesh/shell.stl mesh/backplate.stl cad/tolerances.pdf
	printf 'put %s\n' $^ | sftp -b - job8829@moulds.example.com:incoming
	git tag case-$(REVISION)

# The phone and the wall unit speak the same messages over Bluetooth.
phone/lib/wire.pb.dart: protocol/wire.proto
	protoc --proto_path=protocol --dart_out=phone/lib $<
	dart format --line-length 120 $@

# Asking for the user's location once got us thrown out of the store.
permissions: phone/release.aab phone/allowed-permissions.txt
	bundletool dump manifest --bundle $< --xpath '/manifest/uses-permission/@android:name' \
	    | sort | diff -u phone/allowed-permissions.txt -

control-loop: src/pid.c src/schedule.c sim/room_model.c
	cc -std=c11 -g -fsanitize=address,undefined -Isrc $^ -lm -o sim/room
	sim/room --outside=-9 --setpoint=19.1 --hours=48 --max-overshoot=0.5
	sim/room --window-opens-at=7:30 --expect-valve=closed

launcher-icons: phone/artwork/flame.svg
	for pair in mdpi:48 hdpi:72 xhdpi:96 xxhdpi:144; do \
	    rsvg-convert --width $${pair#*:} --background-color '#f4ede4' $< \
	        -o phone/android/app/src/main/res/mipmap-$${pair%:*}/ic_launcher.png; \
	done

watertight: mesh/shell.stl mesh/backplate.stl
	for part in $^; do \
	    admesh $$part | grep -Eq 'Total disconnected facets +: +0' || exit 1; \
	done
	python3 cad/draft_angle.py --at-least 2.4 $<

store-reviews:
	curl -fsS --netrc 'https://store.example.com/v2/reviews?max_stars=3&days=23' \
	    | jq -r '.reviews[] | [.device, .os_version, .text] | @tsv' > phone/complaints.tsv

# A6, so that it lies flat under the lid of the carton.
guide/booklet.pdf: guide/install.md guide/safety.md guide/wiring.pdf guide/po/stamp
	po4a guide/po4a.cfg
	pandoc $(foreach lang,$(LANGUAGES),guide/$(lang)/install.md guide/$(lang)/safety.md) \
	    --pdf-engine=xelatex -V papersize=a6 -V geometry:margin=11mm -M date=$(RELEASE) -o $@

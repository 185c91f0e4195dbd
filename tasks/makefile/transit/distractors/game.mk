# Lantern Mole, a game in 5 chapters
# Build with -j; the asset rules are safe to run side by side.

EDITION := 0.17.4
TARGET_OS ?= linux
ifeq ($(TARGET_OS),windows)
COMPILER := x86_64-w64-mingw32-g++
else
COMPILER := clang++
endif
WARNINGS := -Wall -Wshadow -Wconversion
UNITS := $(patsubst code/%.cpp,tmp/%.o,$(wildcard code/*.cpp))
SDL_TAG := 2.30.1
STORE_PAGE := nightjar-games/demo
TILE_PX := 32
PALETTE := pixels/ember.gpl
LOUDNESS := -21
TRACKS := title village caves storm credits
LOCALES := de es fr ja ko
SHARE ?= studio@files.example.com

.DEFAULT_GOAL := stray-colours
.PHONY: stray-colours fuzz-saves backdrops completable atlas-size catalogues replays \
        poster-printer drop-obsolete credits-complete pull-strings modding-kit \
        wipe-sheets bubbles send-to-agency soundtrack silence unbake-rooms beta-channel \
        leaks checkpoint-spacing clicks-at-loops dangling-doors recompile-next-time \
        community-rooms to-devkit crash-dumps crowding

tmp/libSDL2.a: third_party/sdl/CMakeLists.txt
	cmake -S $(<D) -B tmp/sdl -DSDL_SHARED=OFF -DCMAKE_BUILD_TYPE=Release
	cmake --build tmp/sdl --parallel 5
	cp tmp/sdl/libSDL2.a $@

world/automap.rules:
	git archive --remote=$(SHARE):editor.git v4 ledges.rules | tar -xO > $@

# Three pitches of each footstep, so that walking does not drone.
stage/steps.bank: foley/library foley/steps.txt
	python3 tools/vary.py --cents=-40,0,69 --mono --rate 44100 foley/steps.txt foley/cut
	python3 tools/bank.py foley/cut/*.wav > $@

stage/world.pak: world/json/stamp world/doors.csv
	python3 tools/link_rooms.py --start mill-01 --doors world/doors.csv world/json \
	    | zstd -17 --force -o $@
	@ls -lh $@

# Enemies plan their jumps on this, so it must follow the hero's physics.
stage/paths.nav: world/json/stamp world/physics.toml
	python3 tools/navgraph.py --physics world/physics.toml --cell $(TILE_PX) \
	    --max-drop 10 --coyote-frames 7 world/json/*.json > $@

stray-colours: stage/actors.png stage/tiles.png
	python3 tools/palette_diff.py --allow-alpha $(PALETTE) $^
	python3 tools/contrast.py --simulate deuteranopia --at-least 4.2 $<

# A corrupt save file must never take the game down with it.
fuzz-saves: code/savefile.cpp fuzz/load_save.cpp
	clang++ -std=c++20 -g -fsanitize=fuzzer,address $^ -o fuzz/load_save
	fuzz/load_save -max_total_time=87 -max_len=65536 fuzz/corpus

# Kwame Yilmaz paints the backdrops, and drops them off on Fridays.
backdrops:
	rclone copy --include '*.kra' --max-age 25d painters:finished pixels/scenes

stage/icon.ico: pixels/icon.png
	magick $< -filter point -define icon:auto-resize=256,64,48,32,16 $@

# No key may lie behind the door that it opens.
completable: stage/world.pak stage/paths.nav
	python3 tools/solve.py --abilities none --goal lighthouse-top $^
	python3 tools/solve.py --abilities dash,lantern --collect-all 72 $^

# Older handhelds refuse larger textures.
atlas-size: stage/actors.png
	test $$(magick identify -format '%[fx:max(w,h)]' $<) -le 2048

# Links every tmp/%.o, and keeps the symbols aside for reading crashes.
stage/play: $(UNITS) tmp/libSDL2.a
	$(COMPILER) $^ -pthread -lm -o $@
	objcopy --only-keep-debug $@ debug/play-$(EDITION).sym
	strip $@

catalogues: $(LOCALES:%=po/%.po)
	mkdir -p stage/lang
	for tongue in $(LOCALES); do msgfmt -o stage/lang/$$tongue.mo po/$$tongue.po; done

stage/music.pak: music/stems.stamp music/loops.txt
	while read track start; do \
	    ffmpeg -nostdin -y -i music/masters/$$track.wav -af loudnorm=I=$(LOUDNESS):TP=-1.5 \
	        -q:a 7 -metadata LOOPSTART=$$start music/$$track.ogg; \
	done < music/loops.txt
	zip -0 -j $@ $(TRACKS:%=music/%.ogg)

replays: stage/play
	@for run in replay/*.inputs; do \
	    $< --headless --replay $$run --print-state-hash | cmp -s - $${run%.inputs}.hash \
	        || { echo "$$run went out of step"; exit 1; }; \
	done

poster-printer: pixels/keyart.tif stage/icon.ico
	curl --fail --netrc -T $< ftp://upload.print.example.com/job-6596/
	rsync $^ $(SHARE):presskit/images/

drop-obsolete:
	for file in po/*.po; do msgattrib --no-obsolete -o $$file $$file; done
	-$(RM) po/*.po~ po/ja.chars

po/dialogue.pot: $(wildcard story/*.lua)
	xgettext --from-code=UTF-8 --keyword=say:2 --keyword=choice --add-comments=NOTE \
	    --package-version=$(EDITION) --sort-by-file -o $@ $^

# The whole Japanese font is larger than the rest of the game.
stage/kanji.ttf: po/ja.po po/fonts/gothic.ttf
	msgexec -i $< cat > po/ja.chars
	pyftsubset po/fonts/gothic.ttf --text-file=po/ja.chars --unicodes=U+20-7E --output-file=$@

credits-complete: foley/steps.txt foley/licences.csv
	cut -d' ' -f1 $< | sort -u | while read clip; do \
	    grep -q "^$$clip," foley/licences.csv || { echo "no licence for $$clip"; exit 1; }; \
	done

pull-strings:
	$(foreach tongue,$(LOCALES),curl -fsS --netrc -o po/$(tongue).po \
	    https://words.example.com/api/game/$(tongue)/file/ &&) true
	git diff --stat po

world/json/stamp: $(wildcard world/rooms/*.tmx) world/automap.rules
	@mkdir -p $(@D)
	for room in $(filter %.tmx,$?); do \
	    tiled --export-map json --resolve-types-and-properties $$room \
	        world/json/$$(basename $$room .tmx).json || exit 1; \
	done
	touch $@

modding-kit: world/automap.rules world/README.md completable
	butler push world/rooms $(STORE_PAGE):room-sources --userversion $(EDITION) --ignore 'secret-*'

wipe-sheets:
	$(RM) stage/*.png stage/actors.json
	find pixels -name '*.kra~' -delete

# German is the one that usually bursts the speech bubble.
bubbles: $(LOCALES:%=po/%.po)
	python3 tools/fit_text.py --columns 28 --rows 2 $^
	for file in $^; do msgfmt --check-format --statistics -o /dev/null $$file || exit 1; done

# Padded and accented, to show up text that was left in the code.
po/pseudo.po: po/dialogue.pot
	podebug --rewrite=unicode --format='[%s] ' --progress=none $< $@
	sed -i 's/charset=CHARSET/charset=UTF-8/' $@

send-to-agency: po/dialogue.pot story/glossary.csv
	curl --fail --netrc -F file=@$< -F method=source https://words.example.com/api/game/en/file/
	@echo "Ask Adaeze Yamada for a quote; new lines cost €0.11 a word."

stage/actors.png: $(wildcard pixels/actors/*.aseprite) $(PALETTE)
	aseprite --batch $(filter %.aseprite,$^) --palette $(PALETTE) --sheet-pack \
	    --shape-padding 2 --list-tags --data stage/actors.json --sheet $@
	oxipng --opt 6 --strip safe $@

soundtrack: music/stems.stamp music/liner-notes.txt
	butler push music/masters $(STORE_PAGE):album --userversion $(EDITION)

music/stems.stamp:
	for track in $(TRACKS); do \
	    wget -N -P music/masters https://composer.example.net/delivery/$$track.wav; \
	done
	date > $@

world/difficulty.html: world/deaths.csv world/json/stamp
	python3 tools/heatmap.py --radius 2 --ignore-first-tries 2 \
	    --title 'Where it hurts, $(EDITION)' $< world/json > $@

world/deaths.csv:
	ssh $(SHARE) "zcat playtests/$(EDITION)/*.log.gz" \
	    | awk -v OFS=, '$$2 == "died" {print $$3, $$4, $$5}' > $@
	@echo "$$(wc -l < $@) places where testers came to grief"

silence:
	$(RM) music/*.ogg stage/music.pak stage/steps.bank
	$(RM) -r foley/cut

third_party/sdl/CMakeLists.txt:
	mkdir -p $(@D)
	curl -fL https://mirror.example.org/sdl/SDL2-$(SDL_TAG).tar.gz \
	    | tar -xz --strip-components=1 -C $(@D)

foley/library:
	curl -fL --netrc -o foley/pack.zip https://effects.example.com/orders/89335/mud-and-gravel.zip
	unzip -q -d $@ foley/pack.zip

unbake-rooms:
	$(RM) -r world/json stage/world.pak stage/paths.nav
	-$(RM) world/rooms/*.autosave world/*.tiled-session

beta-channel: stage/play replays
	butler push stage $(STORE_PAGE):$(TARGET_OS)-beta --userversion $(EDITION)
	scp debug/play-$(EDITION).sym $(SHARE):symbols/

leaks: stage/play
	valgrind --error-exitcode=1 --leak-check=full --suppressions=debug/drivers.supp \
	    $< --headless --frames 2200 --load replay/chapter3.sav

# The border of repeated pixels hides seams when the camera zooms.
stage/tiles.png: $(sort $(wildcard pixels/tiles/*.png))
	magick montage $^ -background none -tile 16x -geometry $(TILE_PX)x$(TILE_PX)+0+0 $@
	python3 tools/extrude.py --cell $(TILE_PX) --border 1 $@

checkpoint-spacing: stage/paths.nav
	python3 tools/walk_times.py --between checkpoints $< \
	    | awk '$$3 > 87 {print $$1 " to " $$2 " takes " $$3 " s"; far = 1} END {exit far}'

# No fast maths: replays must come out the same on every machine.
tmp/%.o: code/%.cpp code/prelude.h
	@mkdir -p tmp
	$(COMPILER) -std=c++20 -O2 -g -ffp-contract=off $(WARNINGS) -Ithird_party/sdl/include -c -o $@ $<

clicks-at-loops: stage/music.pak
	python3 tools/seam.py --window-ms 17 --max-jump 0.07 music/*.ogg

dangling-doors: world/doors.csv
	@cut -d, -f1,3 $< | tr , '\n' | sort -u | while read room; do \
	    test -f world/rooms/$$room.tmx || { echo "a door leads to $$room, which is gone"; exit 1; }; \
	done

recompile-next-time:
	$(RM) $(UNITS) stage/play
	$(RM) -r tmp/sdl

# Winners of the room-building contest, who have all signed the release form.
community-rooms:
	curl -fsS 'https://forum.example.com/contest/2/entries.json?min_votes=73' \
	    | jq -r '.[] | select(.released) | .tmx_url' \
	    | wget --no-clobber --directory-prefix=world/guests --input-file=-

# The handheld on the sofa reloads the room that it is in.
to-devkit: stage/world.pak stage/paths.nav dangling-doors
	rsync --inplace $(filter stage/%,$^) deck@devkit-1.example.net:game/
	ssh deck@devkit.example.net touch game/reload

crash-dumps:
	rsync -az --max-size=54m $(SHARE):minidumps/$(EDITION)/ debug/dumps/
	@ls debug/dumps | wc -l

crowding: world/json/stamp
	jq -e -s 'all(.[]; [.layers[].objects[]? | select(.type == "enemy")] | length <= 18)' \
	    world/json/*.json

# Breeding waders on the Marais Blanc wetlands
# Doctoral thesis of Bilal Mbeki. Every figure can be remade from the raw data.

SEASONS := 2017 2019 2021 2022
SPECIES := curlew redshank snipe
RUN_R = Rscript --vanilla
CHAINS ?= 4
DRAWS ?= 8000
ARCHIVE := https://data.example.edu/deposit/15067
GRID := EPSG:25832
EXTENT := 413000 6190000 465000 6250000
CHAPTERS := $(sort $(wildcard text/ch*.tex))
WORD_LIMIT := 100000
SUPERVISOR := wetlands-office@example.edu
CARD ?= /media/$(USER)/LOGGER
CONFIDENCE := 0.70

.DEFAULT_GOAL := dead-microphones
.PHONY: sweep-latex free-disk dead-microphones offload drop-rasters blanks-are-blank \
        pedigree-to-ringers swapped-tubes forget-fits same-projection length \
        odd-clutches drop-alignments convergence deposit-estimates hand-in \
        nucleotide-archive depth loose-ends against-ear wardens-copy sound-archive

sweep-latex:
	latexmk -cd -c text/main.tex
	$(RM) text/*.bbl text/*.run.xml text/main-diff*

gis/relief.tif: gis/lidar.tif
	gdalwarp -overwrite -t_srs $(GRID) -te $(EXTENT) -r bilinear $< gis/clipped.tif
	gdaldem hillshade -z 8 -az 315 -compute_edges gis/clipped.tif $@

gis/lidar.tif:
	mkdir -p gis
	wget --continue -O $@.zip https://geo.example.org/terrain/1m/tile-733.zip
	unzip -p $@.zip '*.tif' > $@

text/references.bib:
	curl -fsS 'https://refs.example.edu/groups/6497/items?format=biblatex' \
	    | grep -Ev '^\s*(abstract|file|keywords) =' > $@

free-disk:
	find audio/incoming -name '*.WAV' -mtime +76 -print -delete
	-rmdir audio/incoming

dead-microphones: audio/dawn.list
	@while read take; do \
	    sox $$take -n stat 2>&1 | awk -v f=$$take '/RMS +amp/ && $$3 < 0.0008 {print f}'; \
	done < $<

# Copies only; the card is wiped by hand once the backup is known to be good.
offload:
	test -d $(CARD)/DATA
	rsync -a --ignore-existing --include='*.WAV' --exclude='*' $(CARD)/DATA/ audio/incoming/
	udisksctl unmount -b $$(findmnt -no SOURCE $(CARD))

# Distance to open water, which is what the chicks walk.
gis/wetness.tif: gis/ditches.gpkg
	gdal_rasterize -burn 1 -tr 2 5 -te $(EXTENT) -ot Byte $< gis/water.tif
	gdal_proximity.py gis/water.tif $@ -distunits GEO -maxdist 480

audio/calls.tsv: audio/dawn.list audio/classifier.tflite
	xargs -a $< -P 8 -n 20 python3 audio/detect.py --model audio/classifier.tflite \
	    --threshold $(CONFIDENCE) | sort -k1,1 -k2,2n > $@

dna/ringing.csv:
	curl -fsS --netrc -G https://rings.example.org/export \
	    -d project=273 -d fields=ring,sex,age,natal_site -o $@

dna/genome.fa:
	curl -fsSL https://genomes.example.org/aves/numenius/v2/assembly.fa.gz | gunzip > $@
	samtools faidx $@

# What changed since the examiners saw it.
text/corrections.pdf: text/main.tex $(CHAPTERS)
	latexdiff-vc --git --flatten -r viva --type=CFONT $<
	latexmk -cd -lualatex -jobname=corrections text/main-diffviva.tex

drop-rasters:
	$(RM) gis/clipped.tif gis/water.tif gis/*.zip
	find gis -name '*.aux.xml' -delete

blanks-are-blank: dna/trimmed.stamp
	for report in dna/trimmed/blank*.json; do \
	    jq -e '.summary.after_filtering.total_reads < 1300' $$report || exit 1; \
	done

# Moulted feathers give short, damaged fragments, so the length limit is low.
dna/trimmed.stamp: dna/reads.stamp
	mkdir -p dna/trimmed
	for file in dna/reads/*.fastq.gz; do \
	    fastp -i $$file -o dna/trimmed/$${file##*/} --length_required 38 --cut_right \
	        --json dna/trimmed/$${file##*/}.json --html /dev/null; \
	done
	touch $@

pedigree-to-ringers: dna/families.kin0
	rclone copyto $< ringing-group:kinship/$(lastword $(SEASONS)).tsv
	@echo "Renée Dlamini wanted to hear about the half-siblings."

# Females are ZW, so they cannot be heterozygous on Z.
swapped-tubes: dna/snps.vcf.gz dna/ringing.csv
	bcftools stats --regions chrZ --samples - $< | grep '^PSC' > dna/z-counts.tsv
	$(RUN_R) dna/sex_agrees.R --max-mismatches 1 dna/z-counts.tsv dna/ringing.csv

tables/effects.csv: analysis/summarise.R derived/survival.rds
	@mkdir -p tables
	$(RUN_R) $< --interval 0.95 $(addprefix --species ,$(SPECIES)) > $@

forget-fits:
	$(RM) derived/*.rds derived/*.part analysis/survival

gis/ditches.gpkg:
	ogr2ogr -f GPKG -t_srs $(GRID) $@ WFS:https://geo.example.org/wfs drainage:channels

audio/dawn.list: $(wildcard audio/incoming/*_0[3-6]*.WAV)
	mkdir -p audio/dawn
	for take in $^; do \
	    sox $$take -r 24000 audio/dawn/$$(basename $$take .WAV).flac highpass 410; \
	done
	ls audio/dawn/*.flac > $@

derived/exposure.rds: analysis/exposure.R raw/nests.csv raw/rainfall.csv
	@mkdir -p $(@D)
	$(RUN_R) $< --max-gap-days 5 --drop-plots R7,F9 --out $@

same-projection: gis/relief.tif gis/wetness.tif
	@for layer in $^; do \
	    gdalsrsinfo -o epsg $$layer | grep -qx '$(GRID)' || { echo "$$layer is off"; exit 1; }; \
	done

length: $(CHAPTERS)
	@words=$$(texcount -1 -sum -merge $^); \
	echo "$$words words, $$(( $(WORD_LIMIT) - words )) to spare"; \
	test $$words -le $(WORD_LIMIT)

text/main.pdf: text/main.tex $(CHAPTERS) text/references.bib text/faculty.cls
	git describe --always --dirty > text/version.tex
	latexmk -cd -lualatex -interaction=nonstopmode -halt-on-error $<

# No wader here lays more than four eggs; five means two females or a typing slip.
odd-clutches: raw/nests.csv
	awk -F, 'NR > 1 && $$6 > 4 {print "line " NR ": " $$0; bad = 1} END {exit bad}' $<

dna/snps.vcf.gz: dna/bams.list dna/genome.fa
	bcftools mpileup --fasta-ref dna/genome.fa --bam-list $< --min-MQ 21 -Ou \
	    | bcftools call --multiallelic-caller --variants-only -Ou \
	    | bcftools view --types snps --min-af 0.03:minor -Oz -o $@
	bcftools index --tbi $@

drop-alignments:
	$(RM) -r dna/trimmed
	$(RM) dna/trimmed.stamp dna/bams.list dna/z-counts.tsv dna/families.log

dna/bams.list: dna/trimmed.stamp dna/genome.fa
	test -f dna/genome.fa.bwt || bwa index dna/genome.fa
	for file in dna/trimmed/*.fastq.gz; do \
	    bwa mem -t 5 dna/genome.fa $$file | samtools sort -m 3G -o $${file%.fastq.gz}.bam; \
	done
	ls dna/trimmed/*.bam > $@

convergence: derived/survival.rds
	$(RUN_R) -e 'fit <- readRDS("$<")' \
	    -e 'stopifnot(max(fit$$summary()$$rhat) < 1.01)' \
	    -e 'stopifnot(sum(fit$$diagnostic_summary()$$num_divergent) == 0)'

deposit-estimates: tables/effects.csv analysis/codebook.md convergence
	for file in $(filter-out convergence,$^); do curl --fail --netrc -T $$file $(ARCHIVE)/; done
	@echo "Embargoed for 6 months."

text/faculty.cls:
	wget -O $@ https://www.example.edu/graduate/templates/2021/faculty.cls

# About 8 hours on the laptop. Do not touch the model file lightly.
derived/survival.rds: analysis/fit.R analysis/survival.stan derived/exposure.rds
	nice $(RUN_R) $< --chains $(CHAINS) --iter $(DRAWS) --seed 8035 \
	    --adapt-delta 0.96 --out $@.part
	mv $@.part $@

hand-in: text/main.pdf length loose-ends
	echo "The full draft is attached, for Anjali Novak." \
	    | mutt -s "Thesis, $$(date +%F)" -a $< -- $(SUPERVISOR)
	git tag -f submitted

# The journal wants an accession number before it sends the paper to referees.
nucleotide-archive: dna/snps.vcf.gz dna/manifest.xml swapped-tubes blanks-are-blank
	lftp -e 'mirror --reverse dna/reads waders; put $<; bye' ftp://submit.example.org
	curl --fail --netrc -F SUBMISSION=@dna/manifest.xml https://submit.example.org/receipt

depth: dna/bams.list
	@while read bam; do \
	    samtools coverage $$bam | awk -v b=$$bam 'NR == 2 && $$7 < 6 {print b " is thin: " $$7}'; \
	done < $<

loose-ends: text/main.pdf
	! grep -n 'TODO\|\\citeneeded' $(CHAPTERS)
	! grep -E '(Citation|Reference) .* undefined' text/main.log
	-chktex -q -n7 -n28 $(CHAPTERS)

dna/families.kin0: dna/snps.vcf.gz
	plink2 --vcf $< --allow-extra-chr --geno 0.21 --make-king-table \
	    --king-table-filter 0.0884 --out dna/families

audio/classifier.tflite:
	curl -fL --retry 3 -o $@ https://bioacoustics.example.org/waders-v3.tflite
	sha256sum -c audio/classifier.sha256

# Starlings imitate curlews well enough to fool the network.
against-ear: audio/calls.tsv audio/listened.tsv
	python3 audio/agreement.py $^ --tolerance-s 1.9 --min-precision 0.86

# The wardens get the layers, but never the exact nest sites.
wardens-copy: gis/wetness.tif figures/study-area.pdf same-projection
	rclone copy gis/wetness.tif reserve:habitat/$(lastword $(SEASONS))
	rclone copy figures/study-area.pdf reserve:habitat/print

sound-archive: audio/calls.tsv against-ear
	rsync -av --partial --bwlimit=4m audio/dawn/ tape.example.edu:bioacoustics/waders/
	scp $< tape.example.edu:bioacoustics/waders/index.tsv

# The facility deletes runs after 90 days.
dna/reads.stamp: dna/feather-samples.txt
	mkdir -p dna/reads
	while read ring; do \
	    wget -c -q -P dna/reads https://seq.example.edu/runs/2251/$$ring.fastq.gz || exit 1; \
	done < $<
	touch $@

raw/nests.csv:
	mkdir -p raw
	psql service=fieldwork -c "\copy (select * from nest_visits where not withdrawn) to '$@' csv header"
	chmod a-w $@

# Station 2475 moved in 2020; the two series are joined later.
raw/rainfall.csv:
	for year in $(SEASONS); do \
	    curl -fsS "https://climate.example.org/daily?element=rain&year=$$year"; \
	done | awk 'NR == 1 || !/^date/' > $@

figures/study-area.pdf: gis/layout.py gis/relief.tif gis/wetness.tif
	@mkdir -p figures
	python3 $< --scale 1:25000 --blur-nests 350 --north-arrow --output $@

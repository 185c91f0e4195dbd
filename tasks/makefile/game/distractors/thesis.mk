# Breeding waders on the Tarnmoor wetlands
# Doctoral thesis of Marek Achterberg. Every figure can be remade from the raw data.

SEASONS := 2017 2019 2021 2022
SPECIES := curlew redshank lapwing
RUN_R = Rscript --vanilla
CHAINS ?= 6
DRAWS ?= 3000
ARCHIVE := https://data.example.edu/deposit/79163
GRID := EPSG:2154
EXTENT := 415000 6200000 455000 6290000
CHAPTERS := $(sort $(wildcard text/ch*.tex))
WORD_LIMIT := 60000
SUPERVISOR := wetlands-office@example.edu
CARD ?= /media/$(USER)/LOGGER
CONFIDENCE := 0.80

.DEFAULT_GOAL := swapped-tubes
.PHONY: sound-archive sweep-latex swapped-tubes offload length dead-microphones hand-in \
        nucleotide-archive odd-clutches loose-ends pedigree-to-ringers wardens-copy \
        free-disk convergence same-projection depth deposit-estimates drop-rasters \
        against-ear blanks-are-blank forget-fits drop-alignments

dna/reads.stamp: dna/feather-samples.txt
	mkdir -p dna/reads
	while read ring; do \
	    wget -c -q -P dna/reads https://seq.example.edu/runs/2702/$$ring.fastq.gz || exit 1; \
	done < $<
	touch $@

dna/ringing.csv:
	curl -fsS --netrc -G https://rings.example.org/export \
	    -d project=543 -d fields=ring,sex,age,natal_site -o $@

sound-archive: audio/calls.tsv against-ear
	rsync -av --partial --bwlimit=7m audio/dawn/ tape.example.edu:bioacoustics/waders/
	scp $< tape.example.edu:bioacoustics/waders/index.tsv

sweep-latex:
	latexmk -cd -c text/main.tex
	$(RM) text/*.bbl text/*.run.xml text/main-diff*

# Females are ZW, so they cannot be heterozygous on Z.
swapped-tubes: dna/snps.vcf.gz dna/ringing.csv
	bcftools stats --regions chrZ --samples - $< | grep '^PSC' > dna/z-counts.tsv
	$(RUN_R) dna/sex_agrees.R --max-mismatches 1 dna/z-counts.tsv dna/ringing.csv

# Copies only; the card is wiped by hand once the backup is known to be good.
offload:
	test -d $(CARD)/DATA
	rsync -a --ignore-existing --include='*.WAV' --exclude='*' $(CARD)/DATA/ audio/incoming/
	udisksctl unmount -b $$(findmnt -no SOURCE $(CARD))

length: $(CHAPTERS)
	@words=$$(texcount -1 -sum -merge $^); \
	echo "$$words words, $$(( $(WORD_LIMIT) - words )) to spare"; \
	test $$words -le $(WORD_LIMIT)

# About 4 hours on the laptop. Do not touch the model file lightly.
derived/survival.rds: analysis/fit.R analysis/survival.stan derived/exposure.rds
	nice $(RUN_R) $< --chains $(CHAINS) --iter $(DRAWS) --seed 2305 \
	    --adapt-delta 0.96 --out $@.part
	mv $@.part $@

dead-microphones: audio/dawn.list
	@while read take; do \
	    sox $$take -n stat 2>&1 | awk -v f=$$take '/RMS +amp/ && $$3 < 0.0008 {print f}'; \
	done < $<

audio/calls.tsv: audio/dawn.list audio/classifier.tflite
	xargs -a $< -P 4 -n 20 python3 audio/detect.py --model audio/classifier.tflite \
	    --threshold $(CONFIDENCE) | sort -k1,1 -k2,2n > $@

raw/nests.csv:
	mkdir -p raw
	psql service=fieldwork -c "\copy (select * from nest_visits where not withdrawn) to '$@' csv header"
	chmod a-w $@

audio/classifier.tflite:
	curl -fL --retry 3 -o $@ https://bioacoustics.example.org/waders-v5.tflite
	sha256sum -c audio/classifier.sha256

gis/lidar.tif:
	mkdir -p gis
	wget --continue -O $@.zip https://geo.example.org/terrain/2m/tile-200.zip
	unzip -p $@.zip '*.tif' > $@

hand-in: text/main.pdf length loose-ends
	echo "The full draft is attached, for Malik Wiśniewski." \
	    | mutt -s "Thesis, $$(date +%F)" -a $< -- $(SUPERVISOR)
	git tag -f submitted

# Moulted feathers give short, damaged fragments, so the length limit is low.
dna/trimmed.stamp: dna/reads.stamp
	mkdir -p dna/trimmed
	for file in dna/reads/*.fastq.gz; do \
	    fastp -i $$file -o dna/trimmed/$${file##*/} --length_required 35 --cut_right \
	        --json dna/trimmed/$${file##*/}.json --html /dev/null; \
	done
	touch $@

text/faculty.cls:
	wget -O $@ https://www.example.edu/graduate/templates/2021/faculty.cls

text/references.bib:
	curl -fsS 'https://refs.example.edu/groups/6648/items?format=biblatex' \
	    | grep -Ev '^\s*(abstract|file|keywords) =' > $@

dna/families.kin0: dna/snps.vcf.gz
	plink2 --vcf $< --allow-extra-chr --geno 0.21 --make-king-table \
	    --king-table-filter 0.0884 --out dna/families

# The journal wants an accession number before it sends the paper to referees.
nucleotide-archive: dna/snps.vcf.gz dna/manifest.xml swapped-tubes blanks-are-blank
	lftp -e 'mirror --reverse dna/reads waders; put $<; bye' ftp://submit.example.org
	curl --fail --netrc -F SUBMISSION=@dna/manifest.xml https://submit.example.org/receipt

audio/dawn.list: $(wildcard audio/incoming/*_0[3-6]*.WAV)
	mkdir -p audio/dawn
	for take in $^; do \
	    sox $$take -r 32000 audio/dawn/$$(basename $$take .WAV).flac highpass 410; \
	done
	ls audio/dawn/*.flac > $@

# No wader here lays more than four eggs; five means two females or a typing slip.
odd-clutches: raw/nests.csv
	awk -F, 'NR > 1 && $$6 > 4 {print "line " NR ": " $$0; bad = 1} END {exit bad}' $<

loose-ends: text/main.pdf
	! grep -n 'TODO\|\\citeneeded' $(CHAPTERS)
	! grep -E '(Citation|Reference) .* undefined' text/main.log
	-chktex -q -n3 -n34 $(CHAPTERS)

gis/ditches.gpkg:
	ogr2ogr -f GPKG -t_srs $(GRID) $@ WFS:https://geo.example.org/wfs drainage:channels

pedigree-to-ringers: dna/families.kin0
	rclone copyto $< ringing-group:kinship/$(lastword $(SEASONS)).tsv
	@echo "Wen Rahman wanted to hear about the half-siblings."

# Distance to open water, which is what the chicks walk.
gis/wetness.tif: gis/ditches.gpkg
	gdal_rasterize -burn 1 -tr 5 5 -te $(EXTENT) -ot Byte $< gis/water.tif
	gdal_proximity.py gis/water.tif $@ -distunits GEO -maxdist 280

figures/study-area.pdf: gis/layout.py gis/relief.tif gis/wetness.tif
	@mkdir -p figures
	python3 $< --scale 1:25000 --blur-nests 420 --north-arrow --output $@

# The wardens get the layers, but never the exact nest sites.
wardens-copy: gis/wetness.tif figures/study-area.pdf same-projection
	rclone copy gis/wetness.tif reserve:habitat/$(lastword $(SEASONS))
	rclone copy figures/study-area.pdf reserve:habitat/print

free-disk:
	find audio/incoming -name '*.WAV' -mtime +56 -print -delete
	-rmdir audio/incoming

convergence: derived/survival.rds
	$(RUN_R) -e 'fit <- readRDS("$<")' \
	    -e 'stopifnot(max(fit$$summary()$$rhat) < 1.01)' \
	    -e 'stopifnot(sum(fit$$diagnostic_summary()$$num_divergent) == 0)'

same-projection: gis/relief.tif gis/wetness.tif
	@for layer in $^; do \
	    gdalsrsinfo -o epsg $$layer | grep -qx '$(GRID)' || { echo "$$layer is off"; exit 1; }; \
	done

depth: dna/bams.list
	@while read bam; do \
	    samtools coverage $$bam | awk -v b=$$bam 'NR == 2 && $$7 < 9 {print b " is thin: " $$7}'; \
	done < $<

# What changed since the examiners saw it.
text/corrections.pdf: text/main.tex $(CHAPTERS)
	latexdiff-vc --git --flatten -r viva --type=UNDERLINE $<
	latexmk -cd -lualatex -jobname=corrections text/main-diffviva.tex

# Station 3353 moved in 2020; the two series are joined later.
raw/rainfall.csv:
	for year in $(SEASONS); do \
	    curl -fsS "https://climate.example.org/daily?element=rain&year=$$year"; \
	done | awk 'NR == 1 || !/^date/' > $@

derived/exposure.rds: analysis/exposure.R raw/nests.csv raw/rainfall.csv
	@mkdir -p $(@D)
	$(RUN_R) $< --max-gap-days 8 --drop-plots K3,B2 --out $@

deposit-estimates: tables/effects.csv analysis/codebook.md convergence
	for file in $(filter-out convergence,$^); do curl --fail --netrc -T $$file $(ARCHIVE)/; done
	@echo "Embargoed for 18 months."

drop-rasters:
	$(RM) gis/clipped.tif gis/water.tif gis/*.zip
	find gis -name '*.aux.xml' -delete

dna/genome.fa:
	curl -fsSL https://genomes.example.org/aves/numenius/v1/assembly.fa.gz | gunzip > $@
	samtools faidx $@

gis/relief.tif: gis/lidar.tif
	gdalwarp -overwrite -t_srs $(GRID) -te $(EXTENT) -r bilinear $< gis/clipped.tif
	gdaldem hillshade -z 5 -az 315 -compute_edges gis/clipped.tif $@

# Starlings imitate curlews well enough to fool the network.
against-ear: audio/calls.tsv audio/listened.tsv
	python3 audio/agreement.py $^ --tolerance-s 2.6 --min-precision 0.92

text/main.pdf: text/main.tex $(CHAPTERS) text/references.bib text/faculty.cls
	git describe --always --dirty > text/version.tex
	latexmk -cd -lualatex -interaction=nonstopmode -halt-on-error $<

dna/snps.vcf.gz: dna/bams.list dna/genome.fa
	bcftools mpileup --fasta-ref dna/genome.fa --bam-list $< --min-MQ 26 -Ou \
	    | bcftools call --multiallelic-caller --variants-only -Ou \
	    | bcftools view --types snps --min-af 0.04:minor -Oz -o $@
	bcftools index --tbi $@

blanks-are-blank: dna/trimmed.stamp
	for report in dna/trimmed/blank*.json; do \
	    jq -e '.summary.after_filtering.total_reads < 800' $$report || exit 1; \
	done

forget-fits:
	$(RM) derived/*.rds derived/*.part analysis/survival

dna/bams.list: dna/trimmed.stamp dna/genome.fa
	test -f dna/genome.fa.bwt || bwa index dna/genome.fa
	for file in dna/trimmed/*.fastq.gz; do \
	    bwa mem -t 7 dna/genome.fa $$file | samtools sort -m 4G -o $${file%.fastq.gz}.bam; \
	done
	ls dna/trimmed/*.bam > $@

drop-alignments:
	$(RM) -r dna/trimmed
	$(RM) dna/trimmed.stamp dna/bams.list dna/z-counts.tsv dna/families.log

tables/effects.csv: analysis/summarise.R derived/survival.rds
	@mkdir -p tables
	$(RUN_R) $< --interval 0.89 $(addprefix --species ,$(SPECIES)) > $@

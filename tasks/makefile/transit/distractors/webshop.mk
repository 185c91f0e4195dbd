# Everyday tasks for the Wollwerk shop.
# Settings can be overridden: make STAGE=production ...

-include local.mk

STAGE ?= staging
COMMIT := $(shell git rev-parse --short=7 HEAD)
REGISTRY ?= registry.example.com/retail
GO_FILES := $(shell find cmd internal -name '*.go')
MIN_COVERAGE := 85
BUNDLE_KB := 175
BUCKET = s3://assets-$(STAGE)-6189
DB_URL ?= postgres://shop@localhost:15432/shop_dev?sslmode=disable
SQL = psql '$(DB_URL)' -v ON_ERROR_STOP=1
TOFU = tofu -chdir=ops/$(STAGE)
KUBE = kubectl --context $(STAGE) --namespace storefront
ifeq ($(CI),true)
NPM_FLAGS := --no-audit --no-fund --loglevel=error
endif

.DEFAULT_GOAL := sender-records
.PHONY: sender-records policies apply-migrations dmarc-reports forget-binaries \
        weekly-mailshot roll-out relay-templates expire-baskets click-through empty-dist \
        empty-outbox page-weight plain-parts to-cdn push-image handlers reap-previews \
        not-clipped thumbnails christmas-rush query-plans rehearse junk-score \
        lock-hazards providers

sender-records:
	dig +short TXT example.com | grep -q 'v=spf1 .*-all'
	dig +short TXT s2022._domainkey.example.com | grep -q 'k=rsa'
	dig +short TXT _dmarc.example.com | grep -Eq 'p=(quarantine|reject)'

policies: ops/rendered.yaml
	kubeconform -strict -kubernetes-version 1.27.0 $<
	conftest test --policy ops/policy $<
	$(TOFU) fmt -check -diff

mail/out/offers.html: mail/offers.mjml mail/picks.yaml
	python3 mail/compose.py --max-products 9 --skip-sold-out \
	    --campaign week-$$(date +%V) mail/picks.yaml $< | npx mjml --stdin --stdout > $@

apply-migrations: rehearse lock-hazards
	@read -p "Change the tables on $(STAGE)? " answer && test "$$answer" = yes
	migrate -path db/migrations -database "$$(pass show shop/$(STAGE)/dsn)" up

dmarc-reports:
	mbsync --config mail/mbsyncrc postmaster:Reports
	for message in mail/inbox/new/*; do munpack -q -f -C mail/reports $$(realpath $$message); done

web/src/countries.json:
	curl -fsS https://post.example.org/open/address-formats.json \
	    | jq 'map(select(.zone <= 2) | {code, name, postcode_pattern})' > $@

web/dist/site.css: web/styles/site.scss web/fonts/body.woff2 web/node_modules/.stamp
	cd web && npx sass --style=compressed --no-source-map styles/site.scss dist/site.css
	cd web && npx postcss --use autoprefixer --replace dist/site.css

forget-binaries:
	go clean -testcache
	$(RM) -r bin cover.out

# Spread over the morning, or the shop falls over when everybody clicks at once.
weekly-mailshot: mail/out/offers.html mail/bounces.csv junk-score sender-records
	python3 mail/send.py --list opted-in --except mail/bounces.csv \
	    --per-minute 545 --reply-to 'Customer care <care@example.com>' $<

bin/shopd: $(GO_FILES) internal/pay/client.gen.go vendor/modules.txt
	CGO_ENABLED=0 go build -mod=vendor -trimpath \
	    -ldflags '-s -w -X main.commit=$(COMMIT)' -o $@ ./cmd/shopd

# Marketing edits the wording in their own tool, and we only take it over.
mail/wording.json:
	curl -fsS --netrc 'https://copy.example.com/spaces/888/entries?type=letter&state=approved' \
	    | jq 'map({key: .slug, value: .fields}) | from_entries' > $@

# If the new pods do not come up, go back and wake Chidi Bakshi.
roll-out: ops/change.plan ops/rendered.yaml policies
	$(TOFU) apply $(abspath $<)
	$(KUBE) apply --server-side -f ops/rendered.yaml
	$(KUBE) rollout status deployment/shop --timeout=7m \
	    || { $(KUBE) rollout undo deployment/shop; exit 1; }

relay-templates: plain-parts not-clipped
	for name in receipt dispatched; do \
	    curl --fail --netrc -X PUT -F html=@mail/out/$$name.html -F text=@mail/out/$$name.txt \
	        https://relay.example.com/v3/$(STAGE)/templates/$$name || exit 1; \
	done

expire-baskets:
	$(SQL) -c "delete from baskets where touched < now() - interval '23 days'"
	$(SQL) -c 'vacuum analyze baskets, basket_lines'

# The basket must work with the keyboard alone.
click-through: web/dist/app.js web/dist/site.css
	cd web && npx tsc --noEmit
	cd web && npx playwright test --project=webkit --retries=2 --grep-invert @slow
	cd web && npx pa11y-ci --threshold 0

empty-dist:
	$(RM) -r web/dist web/test-results web/node_modules/.cache

empty-outbox:
	$(RM) -r mail/out mail/bounces.csv
	find mail/reports mail/inbox -type f -mtime +83 -delete

page-weight: web/dist/app.js
	@size=$$(du -k $<.br | cut -f1); \
	test $$size -le $(BUNDLE_KB) || { echo "$$size kB is too much for a phone"; exit 1; }

web/dist/app.js: $(wildcard web/src/*.ts) web/node_modules/.stamp
	cd web && npx esbuild src/main.ts --bundle --minify --sourcemap \
	    --target=es2019 --define:BUILD_ID='"$(COMMIT)"' --outfile=dist/app.js
	brotli --force --keep $@

db/seed/demo.sql: db/seed/invent.py db/seed/postcodes.csv
	python3 $< --products 847 --orders 5800 --returns-share 0.05 > $@

# Without a plain part, some providers file us under junk.
plain-parts: mail/out/receipt.html mail/out/dispatched.html
	for letter in $^; do \
	    w3m -dump -cols 67 -o display_link_number=1 $$letter > $${letter%.html}.txt; \
	done

to-cdn: web/dist/site.css thumbnails page-weight
	aws s3 sync web/dist $(BUCKET)/$(COMMIT) --exclude '*.map' \
	    --cache-control 'public, max-age=2592000, immutable'

ops/change.plan: providers $(wildcard ops/$(STAGE)/*.tf)
	$(TOFU) plan -input=false -lock-timeout=102s -out=$(abspath $@)

push-image: bin/shopd handlers
	docker buildx build --push --tag $(REGISTRY)/shopd:$(COMMIT) --file cmd/shopd/Dockerfile bin
	cosign sign --yes $(REGISTRY)/shopd:$(COMMIT)

# Two baskets once got the last teapot, so the race detector stays on.
handlers: vendor/modules.txt
	go vet ./...
	go test -race -shuffle=on -timeout 5m -coverprofile=cover.out ./...
	@go tool cover -func=cover.out | awk '/^total/ {print; exit $$3 + 0 < $(MIN_COVERAGE)}'

reap-previews:
	$(KUBE) delete deployment,service,ingress --selector preview=merged
	-$(KUBE) delete pod --field-selector status.phase=Failed

# Beyond about 100 kB, webmail cuts the letter off, and the unsubscribe link with it.
not-clipped: mail/out/offers.html mail/out/receipt.html
	@for letter in $^; do \
	    test $$(wc -c < $$letter) -lt 96000 || { echo "$$letter is too long"; exit 1; }; \
	done
	grep -q 'unsubscribe' $<

internal/pay/client.gen.go: api/payments.yaml api/codegen.yaml
	oapi-codegen -config api/codegen.yaml -include-tags charges,refunds $< > $@
	gofmt -s -w $@

mail/out/receipt.html: mail/receipt.mjml mail/footer.mjml mail/wording.json
	@mkdir -p $(@D)
	npx mustache mail/wording.json $< | npx mjml --stdin --stdout --config.minify=true > $@

thumbnails: $(wildcard web/photos/*.jpg)
	for width in 240 720 1280; do \
	    vipsthumbnail $^ --size $$width -o "../dist/img/%s-$$width.webp[Q=71,strip]"; \
	done

# The payment provider changes this without notice, so we keep a copy.
api/payments.yaml:
	curl -fsSL -H 'Accept: application/yaml' \
	    https://pay.example.com/spec/2023-05-01 -o $@

mail/bounces.csv:
	curl -fsS --netrc -G https://relay.example.com/v3/suppressions \
	    -d kind=hard,complaint -d since=$$(date -d '30 days ago' +%F) -o $@
	@echo "$$(wc -l < $@) addresses must not be written to again"

mail/out/dispatched.html: mail/dispatched.mjml mail/footer.mjml mail/carriers.json
	npx mustache mail/carriers.json $< \
	    | sed 's/@return_days@/14/' \
	    | npx mjml --stdin --stdout --config.validationLevel=strict > $@

web/node_modules/.stamp: web/package.json web/package-lock.json
	npm --prefix web ci $(NPM_FLAGS)
	@touch $@

christmas-rush: bin/shopd
	$< --listen :8470 --fake-payments & pid=$$!; \
	k6 run --vus 570 --duration 4m load/checkout.js; status=$$?; \
	kill $$pid; exit $$status

vendor/modules.txt: go.mod go.sum
	go mod download
	go mod verify
	go mod vendor

# The search box is the first thing to suffer when an index goes missing.
query-plans: db/hot-queries.sql
	$(SQL) -c 'set random_page_cost = 1.4' -f $< > db/plans.txt
	! grep -E 'Seq Scan on (products|orders)' db/plans.txt

ops/rendered.yaml: ops/chart/charts ops/$(STAGE)/values.yaml
	helm template storefront ops/chart --values ops/$(STAGE)/values.yaml \
	    --set image.tag=$(COMMIT) --set replicas=$(if $(filter production,$(STAGE)),4,1) > $@

ops/chart/charts: ops/chart/Chart.lock
	helm repo add --force-update platform https://charts.example.com/stable
	helm dependency build ops/chart

db/seed/postcodes.csv:
	curl -fsS https://post.example.org/open/districts.csv.gz | gunzip | iconv -f latin1 -t utf8 > $@

# Every migration must go down as well as up, on data of real size.
rehearse: db/nightly.dump
	pg_restore --clean --if-exists --no-owner --jobs 5 --dbname '$(DB_URL)' $<
	migrate -path db/migrations -database '$(DB_URL)' up
	migrate -path db/migrations -database '$(DB_URL)' down 1
	$(SQL) -f db/invariants.sql

# Served from our own domain, so that visitors' addresses stay with us.
web/fonts/body.woff2:
	mkdir -p $(@D)
	wget -q -O $@ 'https://type.example.com/licensed/71007/text-regular.woff2'

# Taken from the replica, with customers' details already scrambled.
db/nightly.dump:
	scp -C backup@replica-2.example.com:masked/latest.dump $@.part
	mv $@.part $@

junk-score: mail/out/offers.html
	swaks --to nobody@example.com --from news@example.com --dump-mail \
	    --add-header 'Content-Type: text/html' --body @$< > mail/out/trial.eml
	spamassassin --local --exit-code --cf 'required_score 3.3' < mail/out/trial.eml

lock-hazards: db/schema.sql
	squawk --exclude=prefer-text-field $$(git diff --name-only origin/main -- db/migrations)
	git diff --exit-code $<

providers:
	$(TOFU) init -input=false -lockfile=readonly -backend-config=key=$(STAGE).tfstate

db/schema.sql: $(wildcard db/migrations/*.up.sql)
	pg_dump '$(DB_URL)' --schema-only --no-owner --no-privileges \
	    | sed -e '/^--/d' -e '/^SET /d' | cat -s > $@

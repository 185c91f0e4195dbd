# Builds the tide table printer
include config.mk
-include $(OBJECTS:.o=.d)

VERSION := 2.6.1
PREFIX ?= /usr/local
CFLAGS = -O2 -Wall -DVERSION=\"$(VERSION)\"
SOURCES := main.c harmonics.c \
           calendar.c
OBJECTS := $(SOURCES:%.c=build/%.o)
export TZ = UTC

ifeq ($(DEBUG),1)
CFLAGS += -g3
else
LDFLAGS += -s
endif

.PHONY: all check install clean
all: build/tides ## Build everything

build/tides: $(OBJECTS)
	$(CC) $(LDFLAGS) -o $@ $^ -lm

build/%.o: %.c | build
	$(CC) $(CFLAGS) -MMD -c $< -o $@

build: ; mkdir -p $@

check: TOLERANCE = 0.05
check: build/tides
	@for port in dover brest; do \
	  $< --port $$port --days 14 | compare $(TOLERANCE); \
	done
ifdef SLOW
	$< --days 3650
endif
	$(call announce,checked)

# Packagers set DESTDIR
install: all
	install -m 755 build/tides $(DESTDIR)$(PREFIX)/bin

clean::
	-rm -r build

define announce
@echo "tides:  $(1)"
endef
$(info Building $(VERSION))

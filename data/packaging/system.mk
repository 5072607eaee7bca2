# Installing, Debian packages, portable archives and the bootable images.
# docs/install.md and docs/images.md describe the targets.

PREFIX ?= /usr/local
ARCHITECTURE ?= $(shell dpkg --print-architecture)
# The manual page is made from this program's --help. A cross build names a native one here.
HELP_FROM ?= $(BUILD)/warpway

INSTALLED = $(DESTDIR)$(PREFIX)
INSTALLED_UNIT = $(INSTALLED)/lib/systemd/system/warpway-kiosk.service
GAME_DATA := $(filter-out data/generators data/packaging,$(wildcard data/*))
SYSTEM_SCRIPTS = $(shell grep -rl "^.!/bin/sh" data/packaging)
C_FILES += data/packaging/image/splash.c

.PHONY: install uninstall deb debs portable portables image image-pi64 image-pi32 images vm \
	test-system test-system-full test-pi system-full-inputs pi-inputs bench-boot

$(BUILD)/warpway.1: data/packaging/manual.sh data/packaging/warpway.1.in $(HELP_FROM)
	@mkdir -p $(@D)
	data/packaging/manual.sh $(HELP_FROM) >$@

# Only files that were installed are ever removed: with PREFIX=~/.local, the user's own levels are
# in share/warpway too.
DATA_FILES = cd data && find $(notdir $(GAME_DATA)) -type f
MANIFEST = $(INSTALLED)/share/doc/warpway/data-files.txt
REMOVE_DATA = [ ! -d "$(INSTALLED)/share/warpway" ] || { \
	{ cat "$(MANIFEST)" 2>/dev/null; $(DATA_FILES); } | \
	(cd "$(INSTALLED)/share/warpway" && xargs rm -f); \
	find "$(INSTALLED)/share/warpway" -depth -type d -empty -delete; }; \
	rm -rf "$(INSTALLED)/share/doc/warpway"
COPY_OUT = tar -c --mode=u=rwX,go=rX
COPY_IN = tar -x -p --no-same-owner -C

install: $(BUILD)/warpway $(BUILD)/warpway.1
	$(REMOVE_DATA)
	install -D $(BUILD)/warpway "$(INSTALLED)/bin/warpway"
	install -D -m 644 $(BUILD)/warpway.1 "$(INSTALLED)/share/man/man1/warpway.1"
	install -d "$(INSTALLED)/share/warpway" "$(INSTALLED)/share/doc/warpway"
	$(COPY_OUT) -C data $(notdir $(GAME_DATA)) | $(COPY_IN) "$(INSTALLED)/share/warpway"
	$(COPY_OUT) --exclude="*.gif" README.md docs | $(COPY_IN) "$(INSTALLED)/share/doc/warpway"
	($(DATA_FILES)) | sort >"$(MANIFEST)" && chmod 644 "$(MANIFEST)"
	install -D -m 644 data/packaging/warpway-kiosk.service.in "$(INSTALLED_UNIT)"
	sed -i 's|@PREFIX@|$(PREFIX)|' "$(INSTALLED_UNIT)"

uninstall:
	$(REMOVE_DATA)
	rm -f "$(INSTALLED)/bin/warpway" "$(INSTALLED)/share/man/man1/warpway.1" "$(INSTALLED_UNIT)"

deb:
	+@JOBS='$(JOBS)' data/packaging/debian/build.sh $(BUILD) $(ARCHITECTURE)

debs:
	+@set -e; for one in amd64 arm64 armhf; do $(SUBMAKE) deb ARCHITECTURE=$$one; done

portable:
	+@JOBS='$(JOBS)' data/packaging/portable/build.sh $(BUILD) '$(ARCHITECTURE)' $(GAME_DATA)

portables:
	+@set -e; for one in amd64 arm64 armv6 i386; do $(SUBMAKE) portable ARCHITECTURE=$$one; done

tests/guest/test_portable.py.run: portable

image:
	@$(NEED) build image
	+@$(SUBMAKE) all $(BUILD)/splash
	@data/packaging/image/build.sh $(BUILD) pc $(GAME_DATA)
ifeq ($(origin FROM),command line)
	@data/packaging/image/pc/upgrade.sh '$(FROM)' $(BUILD)/warpway.img $(BUILD)/warpway-upgraded.img
endif

image-pi64 image-pi32: image-%:
	@$(NEED) build image-$*
	+@JOBS='$(JOBS)' data/packaging/image/build.sh $(BUILD) $* $(GAME_DATA)

images:
	+@set -e; for one in image image-pi64 image-pi32; do $(SUBMAKE) $$one; done

$(BUILD)/splash: LDLIBS = $(call libraries_of,libpng)
$(BUILD)/splash: $(BUILD)/data/packaging/image/splash.o
	$(LINK)

vm: image
	@$(NEED) vm
	data/packaging/image/vm.sh $(BUILD)/warpway.img

SYSTEM_RUNS = $(addsuffix .run,$(wildcard tests/system/test_*.py))
SLOW_SYSTEM_RUNS = $(addsuffix .run,$(wildcard tests/system/slow_*.py))
PI_RUNS = tests/system/pi_boots.py.run
$(SYSTEM_RUNS) $(SLOW_SYSTEM_RUNS): guest-kernel

test-system:
	@$(NEED) build test test-system
	+@$(SUBMAKE) images
	+@$(SUBMAKE) deb
	+@$(SUBMAKE) portable
	+@$(RUN_SUITES) $(SYSTEM_RUNS)

test-system-full: system-full-inputs
	+@$(RUN_SUITES) $(SLOW_SYSTEM_RUNS)

system-full-inputs:
	@$(NEED) build test test-system test-system-full
	+@$(SUBMAKE) image
	+@$(SUBMAKE) debs
	+@$(SUBMAKE) portables
	+@$(SUBMAKE) $(BUILD)/keen-scorer

test-pi: pi-inputs
	+@$(RUN_SUITES) $(PI_RUNS)

pi-inputs:
	@$(NEED) build test test-pi
	+@$(SUBMAKE) image-pi64
	+@$(SUBMAKE) image-pi32

bench-boot: image
	@$(NEED) test
	WARPWAY=$(abspath $(BUILD)/warpway) PYTHONPATH=tests:tests/guest \
		$(PYTHON) -B tests/system/boot_time.py $(BUILD)/warpway.img

$(BUILD)/keen-scorer: $(BUILD)/tests/system/keen_scorer.o $(BUILD)/libwarpway.a
	$(LINK)

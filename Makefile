# make        builds build/warpway, and installs nothing
# make run    installs what is missing, builds, and plays
# make test   installs what is missing, and runs the tests that a commit should pass
# docs/developing.md lists the other targets.

BUILD ?= build
CFLAGS ?= -O2 -g
# Where the program looks for its data when there is none beside it.
DATA_FOLDER = $(CURDIR)/data
PKG_CONFIG ?= pkg-config
PYTHON ?= /usr/bin/python3
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
SUBMAKE = $(MAKE) --no-print-directory $(JOBS)
NEED = data/packaging/install-packages.sh

# STATIC=yes is for 'make portable'. Each NAME_static.c then takes the place of NAME.c.
STATIC =
LIBRARIES = libdrm libevdev expat yajl libpng zlib libzstd jansson inih $(if $(STATIC),,alsa) libxmp
WARNINGS = -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wvla -Wundef -Wwrite-strings -Wpointer-arith
SANITIZERS = -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all

includes_of = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
libraries_of = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)
# The window is optional. It needs SDL2's headers to build, and loads the library when it opens.
WINDOW_FLAGS := $(if $(STATIC),,$(shell $(PKG_CONFIG) --exists sdl2 2>/dev/null && echo -DHAVE_SDL2) \
	$(call includes_of,sdl2))
BASE_FLAGS := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -pthread -Iinclude \
	$(call includes_of,$(LIBRARIES)) $(call includes_of,libseat) $(WINDOW_FLAGS)
LDLIBS := $(call libraries_of,$(LIBRARIES)) -lm -ldl -pthread

MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
IS_X86 := $(filter x86_64-% i386-% i486-% i586-% i686-%,$(MACHINE))
HAS_VFP := $(filter arm%hf -mfloat-abi=softfp,$(MACHINE) $(CFLAGS))
FOREIGN_SOURCES := $(if $(IS_X86),,%_sse2.c %_ssse3.c %_avx2.c) \
	$(if $(HAS_VFP)$(filter aarch64-%,$(MACHINE)),,%_neon.c)
STATIC_SOURCES := $(sort $(shell find src -name '*_static.c'))
REPLACED_SOURCES := $(if $(STATIC),$(STATIC_SOURCES:_static.c=.c),$(STATIC_SOURCES))
SOURCES := $(filter-out $(FOREIGN_SOURCES) $(REPLACED_SOURCES),$(sort $(shell find src -name '*.c')))
UNIT_SUITES := $(wildcard tests/unit/test_*.c)
UNIT_SUPPORT := $(filter-out $(UNIT_SUITES),$(wildcard tests/unit/*.c))
PEER_SOURCES := $(wildcard tests/bench/peers/*.c)
C_FILES := $(sort $(shell find include src tests data/generators -name '*.[ch]'))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))
CLI_SOURCES := $(filter-out src/cli/games.c,$(filter src/cli/%,$(SOURCES)))
CLI_OBJECTS := $(call objects_of,$(CLI_SOURCES))
UNIT_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(UNIT_SUITES))

.PHONY: all run test test-unit test-sanitized test-cli test-guest test-arm lint format \
	bench-peers bench-prices bench-difficulty bench-raid bench-racing bench-circuits bench-guest fuzz art pictures clean libraries-are-there
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/warpway

# Only these files may use these instructions: the program asks the processor before calling them.
$(BUILD)/%_sse2.o: FILE_FLAGS = -msse2
$(BUILD)/%_ssse3.o: FILE_FLAGS = -mssse3
$(BUILD)/%_avx2.o: FILE_FLAGS = -mavx2
$(BUILD)/%_neon.o: FILE_FLAGS = $(if $(HAS_VFP),-march=armv7-a -mfpu=neon)
$(BUILD)/src/engine/blit/simd.o $(BUILD)/src/engine/scale/scaler.o: FILE_FLAGS = $(if $(HAS_VFP),-DHAVE_NEON)
# On a damaged JPEG, stb_image's sums overflow and its shifts run out of range, which only spoils pixels.
$(BUILD)/src/engine/blit/stb.o: FILE_FLAGS = -fwrapv -fno-sanitize=shift
$(BUILD)/tests/unit/%.o: FILE_FLAGS = $(call includes_of,check) -DSOURCE_ROOT='"$(CURDIR)"'
$(BUILD)/tests/doubles/%.o: FILE_FLAGS = $(call includes_of,check)
$(BUILD)/tests/bench/peers/%.o: FILE_FLAGS = $(call includes_of,pixman-1)
$(BUILD)/src/tools/bench/machine.o: FILE_FLAGS = -DBUILD_FLAGS='"$(CFLAGS)"'
$(BUILD)/src/app/session/data_folder.o: FILE_FLAGS = -DDATA_FOLDER='"$(DATA_FOLDER)"'

# libseat is loaded at run time, and stb_image is only a header, so a cross build makes do with this
# machine's headers.
libraries-are-there:
	@$(PKG_CONFIG) --exists $(LIBRARIES) && \
		$(CC) $(BASE_FLAGS) $(CPPFLAGS) -include libseat.h -include stb/stb_image.h -E - \
			</dev/null >/dev/null || { \
		echo "Building needs pkg-config and the development files of: $(LIBRARIES) libseat stb"; \
		echo "On Debian or Ubuntu, '$(NEED) build' installs them."; exit 1; } >&2

$(BUILD)/%.o: %.c Makefile | libraries-are-there
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(BASE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(FILE_FLAGS) -MMD -MP -c $< -o $@

# The controller mappings in the distribution's SDL2, if it has one, are built in.
SDL_LIBRARY ?= $(firstword $(wildcard /usr/lib/*/libSDL2-2.0.so.0 /usr/lib*/libSDL2-2.0.so.0))
$(BUILD)/packaged_pads.inc: data/packaging/list-pads.sh $(SDL_LIBRARY)
	@mkdir -p $(@D)
	@$^ >$@
$(BUILD)/src/platform/input/packaged.o: $(BUILD)/packaged_pads.inc
$(BUILD)/src/platform/input/packaged.o: FILE_FLAGS = -I$(BUILD)

$(BUILD)/libwarpway.a: $(call objects_of,$(filter-out $(CLI_SOURCES),$(SOURCES)))
	@rm -f $@
	@$(AR) qcs $@ $^

LINK = @echo "LINK $@"; $(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(filter %.a,$^) -o $@ $(LDLIBS)

$(BUILD)/warpway: $(CLI_OBJECTS) $(BUILD)/libwarpway.a
	$(LINK)

# The toy game is a third in the list, which takes the place of the library's.
TOY_OBJECTS = $(call objects_of,$(wildcard tests/toy/*.c))
$(BUILD)/warpway-toy: $(TOY_OBJECTS) $(CLI_OBJECTS) $(BUILD)/libwarpway.a | $(BUILD)/toy-data
	$(LINK)
$(BUILD)/tests/unit/test_toy: $(TOY_OBJECTS) | $(BUILD)/toy-data
$(BUILD)/tests/unit/test_toy.o: FILE_FLAGS += -DTOY_DATA='"$(abspath $(BUILD))/toy-data"'
$(BUILD)/toy-data:
	@mkdir -p $@ && ln -s $(CURDIR)/data/* $@ && ln -s $(CURDIR)/tests/toy/data $@/toy

# These suites play on fake DRM devices, by a fake clock.
CARD_SUITES = $(filter $(BUILD)/tests/unit/test_card_%,$(UNIT_PROGRAMS))
$(CARD_SUITES): $(call objects_of,$(wildcard tests/doubles/*.c))
$(CARD_SUITES): LDLIBS += -Wl,--wrap=clock_gettime,--wrap=ppoll,--wrap=poll

$(UNIT_PROGRAMS): %: %.o $(call objects_of,$(UNIT_SUPPORT)) $(BUILD)/libwarpway.a
	$(LINK) $(call libraries_of,check)

$(BUILD)/peers: $(call objects_of,$(PEER_SOURCES)) $(BUILD)/libwarpway.a
	$(LINK) $(call libraries_of,sdl2 pixman-1) -lyuv

$(BUILD)/measure-%: $(BUILD)/tests/bench/%.o $(BUILD)/libwarpway.a
	$(LINK)

run:
	@$(NEED) build
	+@$(SUBMAKE) all
	@data/packaging/first-run.sh $(BUILD)

# Suites run side by side, the longest first. Each one's output is printed in one piece.
RUN_SUITES = $(SUBMAKE) --output-sync=target
test:
	@$(NEED) build test
	+@$(RUN_SUITES) tests/guest/test_both_games.py.run run-cli run-unit

.PHONY: test-full test-slow test-attract test-guest-full run-unit run-cli run-guest guest-kernel
test-full: test-slow test test-sanitized test-guest test-system test-arm test-cross

# These share one pool of jobs, since each suite keeps only one core busy.
test-slow: system-full-inputs pi-inputs
	@$(NEED) test modules
	+@$(RUN_SUITES) $(PI_RUNS) $(SLOW_SYSTEM_RUNS) $(SLOW_GUEST_RUNS) test-attract

# Blocks in malloc's cache would count as in use. The threshold is the one that main sets.
test-attract: $(BUILD)/measure-attract
	GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.mmap_threshold=32768 $<

SLOW_GUEST_RUNS = $(addsuffix .run,$(wildcard tests/guest/slow_*.py))
test-guest-full:
	@$(NEED) build test modules
	+@$(RUN_SUITES) $(SLOW_GUEST_RUNS)

test-unit test-cli test-guest: test-%:
	+@$(RUN_SUITES) run-$*

test-sanitized:
	@$(NEED) build test
	+@$(RUN_SUITES) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZERS)' run-unit

run-unit: $(addsuffix .run,$(UNIT_PROGRAMS))
run-cli: $(addsuffix .run,$(wildcard tests/cli/test_*.py))
GUEST_RUNS = $(addsuffix .run,$(wildcard tests/guest/test_*.py))
run-guest: $(GUEST_RUNS)

$(BUILD)/tests/unit/%.run: $(BUILD)/tests/unit/%
	@$<

tests/%.py.run: $(BUILD)/warpway
	WARPWAY=$(abspath $(BUILD)/warpway) PYTHONPATH=tests:$(@D):tests/guest \
		$(PYTHON) -B -m unittest -v $(basename $(*F))
tests/cli/test_toy.py.run: $(BUILD)/warpway-toy

# Fetched once, before any guests start side by side.
$(GUEST_RUNS) $(SLOW_GUEST_RUNS): guest-kernel
guest-kernel:
	@PYTHONPATH=tests:tests/guest $(PYTHON) -B -c 'import kernel; kernel.cached_kernel()'

# Takes the build's folder, the compiler's prefix and the folder of that machine's libraries.
cross_make = PKG_CONFIG_LIBDIR=/usr/lib/$(3)/pkgconfig:/usr/share/pkgconfig \
	$(SUBMAKE) BUILD=$(BUILD)/$(1) CC=$(2)-gcc AR=$(2)-ar
SAME = tests/cli/same-everywhere.sh $(BUILD)/warpway
ARMV6 = -marm -march=armv6 -mfpu=vfp
NO_NEON = qemu-arm -cpu cortex-a15,neon=off

.PHONY: test-cross test-emulated
test-emulated: all $(UNIT_PROGRAMS)
	@echo $(UNIT_PROGRAMS) | xargs -n 1 -P $(shell nproc) $(EMULATOR)

test-arm:
	@$(NEED) build cross
	+@$(SUBMAKE) all
	+@$(call cross_make,aarch64,aarch64-linux-gnu,aarch64-linux-gnu) \
		EMULATOR='qemu-aarch64 -cpu cortex-a53' test-emulated
	$(SAME) neon qemu-aarch64 -cpu cortex-a53 $(BUILD)/aarch64/warpway

# Our own code is built for ARMv6, as Raspberry Pi OS would. Debian's libraries still need ARMv7.
test-cross:
	@$(NEED) build cross-armhf cross-i386
	+@$(SUBMAKE) all
	+@$(call cross_make,armhf,arm-linux-gnueabihf,arm-linux-gnueabihf) \
		CFLAGS='$(CFLAGS) $(ARMV6)' EMULATOR='qemu-arm -cpu cortex-a7' test-emulated
	$(SAME) neon qemu-arm -cpu cortex-a7 $(BUILD)/armhf/warpway
	$(SAME) scalar $(NO_NEON) $(BUILD)/armhf/warpway
	+@$(call cross_make,i386,i686-linux-gnu,i386-linux-gnu) EMULATOR=qemu-i386 test-emulated
	$(SAME) ssse3 qemu-i386 -cpu n270 $(BUILD)/i386/warpway
	$(SAME) sse2 qemu-i386 -cpu coreduo $(BUILD)/i386/warpway
	$(SAME) scalar qemu-i386 -cpu pentium2 $(BUILD)/i386/warpway

$(BUILD)/count-plugin.so: tests/bench/count_plugin.c
	$(CC) $(WARNINGS) $(CFLAGS) -shared -fPIC $< -o $@

.PHONY: bench-instructions
bench-instructions:
	@$(NEED) build instructions cross cross-armhf
	+@$(SUBMAKE) all $(BUILD)/count-plugin.so
	+@$(call cross_make,aarch64,aarch64-linux-gnu,aarch64-linux-gnu) all
	+@$(call cross_make,armhf,arm-linux-gnueabihf,arm-linux-gnueabihf) CFLAGS='$(CFLAGS) $(ARMV6)' all
	$(PYTHON) -B tests/bench/instructions.py $(BUILD) $(SIMD)

LINT_FLAGS = $(BASE_FLAGS) $(call includes_of,check pixman-1) -DSOURCE_ROOT='"."' \
	-DTOY_DATA='""' -DBUILD_FLAGS='""' -DDATA_FOLDER='""' -I$(BUILD) $(if $(IS_X86),-mavx2)

lint:
	@$(NEED) build test peers lint
	clang-format --dry-run --Werror $(C_FILES)
	+@$(SUBMAKE) lint-c
	$(PYTHON) -m flake8 data tests
	shellcheck .ci/run $(SYSTEM_SCRIPTS) tests/*/*.sh
	$(PYTHON) -m mypy data/generators tests/lint
	$(PYTHON) -B tests/lint/modules.py $(BUILD)/strict

.PHONY: lint-c
lint-c: $(BUILD)/packaged_pads.inc
	@echo "clang-tidy"
	@echo $(SOURCES) $(STATIC_SOURCES) $(filter tests/%.c,$(C_FILES)) | xargs -n 4 -P $(shell nproc) \
		sh -c 'clang-tidy --quiet "$$@" -- $$0' "$(subst ",\",$(subst ',,$(LINT_FLAGS)))"
	@echo "each public header on its own"
	@set -e; for header in $(filter-out %/neon.h %/sse2.h %/avx2.h,$(filter include/%,$(C_FILES))); do \
		$(CC) -std=c11 -Iinclude $(WARNINGS) -Werror -fsyntax-only -x c $$header; done
	+@$(SUBMAKE) BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' all \
		$(patsubst %.c,$(BUILD)/strict/%.o,$(STATIC_SOURCES))

.PHONY: golden
golden: $(BUILD)/warpway $(BUILD)/tests/unit/test_golden_menus
	RENEW_GOLDEN=1 $(BUILD)/tests/unit/test_golden_menus
	cp tests/golden/wide-editor.png docs/pictures/editor.png
	RENEW_GOLDEN=1 WARPWAY=$(abspath $<) PYTHONPATH=tests:tests/cli $(PYTHON) -B -m unittest test_golden

format:
	clang-format -i $(C_FILES)

bench-peers:
	@$(NEED) build peers
	+@$(SUBMAKE) $(BUILD)/peers
	$(BUILD)/peers $(SIMD)

bench-growth bench-prices bench-difficulty bench-raid bench-racing bench-circuits: bench-%: $(BUILD)/measure-%
	$<

bench-pads: $(BUILD)/measure-pads
	$< $(DATABASE)

.PHONY: bench-gate bench-growth bench-pads bench-start
bench-gate: $(BUILD)/warpway
	tests/bench/gate.sh $<

bench-start: $(BUILD)/warpway $(BUILD)/measure-loading
	tests/bench/start.sh $<
	$(BUILD)/measure-loading

$(BUILD)/fuzz-maps: $(call objects_of,tests/fuzz/maps.c \
		$(filter src/base/% src/world/% src/levels/% src/engine/blit/% src/engine/terrain/%, \
			$(filter-out src/base/file.c,$(SOURCES))))
	$(LINK) -fsanitize=fuzzer

# stb_image is held to small images, since a large one takes seconds under the sanitizers.
FUZZ_SECONDS ?= 900
fuzz:
	@$(NEED) build test fuzz
	+@$(SUBMAKE) BUILD=$(BUILD)/fuzz CC=clang WARNINGS= \
		CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link -DFUZZING -DSTBI_MAX_DIMENSIONS=256' \
		$(BUILD)/fuzz/fuzz-maps
	PYTHONPATH=tests $(PYTHON) -B tests/fuzz/run.py $(BUILD)/fuzz $(FUZZ_SECONDS)

bench-guest: $(BUILD)/warpway
	@$(NEED) test modules
	WARPWAY=$(abspath $<) PYTHONPATH=tests:tests/guest $(PYTHON) -B tests/bench/slow_machine.py $(PARTS)

# The generators of Rally's tracks call the game's own road builder.
$(BUILD)/road-builder.so: data/generators/rally_tracks/builder.c src/levels/road/paving.c src/levels/road/tracing.c \
		$(filter src/base/% src/world/% src/levels/validate/% src/levels/course/%,$(SOURCES))
	@mkdir -p $(@D)
	@$(CC) $(BASE_FLAGS) $(WARNINGS) $(CFLAGS) -shared -fPIC $(filter %.c,$^) -o $@ $(LDLIBS)

GENERATORS ?= raid_sprites raid_levels rally_tracks rally_tracks.kits rally_tracks.built starters rally_sprites sounds
art: $(BUILD)/road-builder.so
	cd data/generators && for name in $(GENERATORS); do \
		ROAD_BUILDER=$(abspath $<) $(PYTHON) -B -m $$name || exit; done

pictures: $(BUILD)/warpway
	$(PYTHON) -B data/generators/pictures.py $<
	$(PYTHON) -B data/generators/wiring.py

clean:
	rm -rf $(BUILD)

include data/packaging/system.mk
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)

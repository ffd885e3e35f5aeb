# `make run` and `make test` install what a fresh Debian or Ubuntu lacks. Elsewhere, use cargo directly.

export PATH := $(HOME)/.cargo/bin:$(PATH)

TARGET := $(or $(CARGO_TARGET_DIR),target)

BUILD_PACKAGES := ca-certificates curl gcc libc6-dev
# Mesa, the libraries that winit opens at run time, and fonts for rare signs and Chinese.
RUN_PACKAGES := $(BUILD_PACKAGES) libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libgles2 libglx-mesa0 \
	libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 libxkbcommon-x11-0 \
	libwayland-client0 libwayland-egl1 fontconfig-config fonts-dejavu-core fonts-wqy-microhei
TEST_PACKAGES := $(RUN_PACKAGES) g++ libglu1-mesa-dev freeglut3-dev libgl-dev libegl-dev libx11-dev xvfb xdotool glslang-tools \
	assimp-testmodels bubblewrap cmake libglew-dev python3-opengl binutils pkg-config mesa-vulkan-drivers

# Mesa offers more than it is asked for. Its cache spares the tests most of their time, which is LLVM's. It knows a shader
# by its text alone, but ours differ between core and ES in their first line, so neither host can vouch for the other.
# Tests draw small pictures, so LLVM takes longer to optimise a shader than that saves.
SHADER_CACHE := $(abspath $(TARGET)/shader-cache)
TEST_ENV := LANGUAGE=en GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=false MESA_SHADER_CACHE_DIR="$(SHADER_CACHE)" MESA_GL_VERSION_OVERRIDE=3.3 \
	MESA_GLSL_VERSION_OVERRIDE=330 MESA_GLES_VERSION_OVERRIDE=3.0

# llvmpipe forgives much, so a quick share of the pixel tests also runs on other drivers.
OTHER_DRIVERS := GALLIUM_DRIVER=softpipe GALLIUM_DRIVER=zink mesa_glthread=true
QUICK_SHARE := hosts::the_driver_is borders:: formats:: invariance:: repeats:: per_object:: interruptions:: fragments::logic_ops fragments::whatever \
	framebuffers::depths_and framebuffers::blits_stretch lighting::directional texturing::wrap pixels::depths_and

BENCH_PACKAGES := $(RUN_PACKAGES) python3 freeglut3-dev libglu1-mesa-dev xvfb xauth xscreensaver-gl xscreensaver-gl-extra \
	openarena dsda-doom freedoom glmark2-x11
RELEASE := $(TARGET)/release
LAUNCH := $(RELEASE)/glclassic run

export PREFIX ?= /usr/local

.PHONY: run build install check quick test bench conformance faults marks docs

# Opens the gallery, or with no display draws it to files.
run:
	@.ci/install $(RUN_PACKAGES)
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" != Linux ]; then \
		cargo run --locked; \
	else \
		cargo run --locked -- render --all --out target/gallery && \
		echo "There is no display, so the gallery was drawn to $(CURDIR)/target/gallery"; \
	fi

# Leaves target/release/glclassic.
build:
	@.ci/install $(BUILD_PACKAGES)
	cargo build --locked --release

# Under sudo it takes what `make build` has left, so that root builds nothing.
install: $(if $(SUDO_USER),,build)
	@$(if $(DESTDIR),,.ci/install --no-rust $(RUN_PACKAGES) g++ bubblewrap)
	@build/install $(RELEASE) "$$PREFIX"

# The inner loop, once `make test` has installed what it needs.
check:
	cargo fmt --all --check
	cargo clippy --locked --workspace --lib -- -D warnings

quick:
	$(TEST_ENV) cargo test --locked --workspace --test driver -- $(ONLY)

test:
	@.ci/install --lints $(TEST_PACKAGES)
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo check --locked --package glclassic --no-default-features --lib --example embedded
	cargo check --locked --package glclassic-capi
	$(TEST_ENV) cargo test --locked --workspace --tests --no-fail-fast
	$(TEST_ENV) cargo test --locked --workspace --doc
	for driver in $(OTHER_DRIVERS); do \
		env $(TEST_ENV) LIBGL_ALWAYS_SOFTWARE=1 $$driver cargo test --locked --workspace --tests -- $(QUICK_SHARE) || exit; \
	done

# The figures of docs/performance.md. Nothing else should run meanwhile.
bench: build
	@.ci/install $(BENCH_PACKAGES)
	for part in --submit ""; do \
		for frames in plain mixed habits; do \
			benches/c/compare $$part --rounds 7 --source benches/c/$$frames.c -- $(LAUNCH) -- || exit; \
		done; \
		benches/c/programs $$part -- $(LAUNCH) -- && benches/c/games $$part -- $(LAUNCH) -- || exit; \
	done
	benches/c/costs -- $(LAUNCH) --
	benches/c/growth benches/c/plain.c benches/c/mixed.c -- $(LAUNCH) --

# The figures of docs/compatibility.md. Each case's verdict is left in target/.
conformance: build
	@.ci/install $(RUN_PACKAGES) python3 piglit xvfb xauth
	for api in core gles; do for list in cases extensions; do \
		echo "$$api:"; \
		tests/piglit/run --cases tests/piglit/$$list.tsv --out target/$$list.$$api.tsv -- $(LAUNCH) --api $$api -- || exit; \
	done; done

# An hour of wild calls, and five minutes more under valgrind.
faults:
	@.ci/install $(TEST_PACKAGES) valgrind
	$(TEST_ENV) tests/faults 60
	$(TEST_ENV) tests/faults 5 --valgrind

# The figures of docs/marking.md: every labelled program of tests/marking.
marks:
	@.ci/install $(TEST_PACKAGES)
	$(TEST_ENV) cargo test --locked --workspace --test app -- --ignored --nocapture marking::corpus

# The list of chapters, with its thumbnails.
docs: build
	@.ci/install $(RUN_PACKAGES) python3-pil
	docs/make_chapters $(RELEASE)/glclassic
